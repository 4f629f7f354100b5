"""How long each pair takes, against the child's own pace. Times are held as logarithms."""

from collections.abc import Collection, Sequence
from math import log
from operator import mul

from edu_pyramid.learning.evidence import Evidence
from edu_pyramid.learning.pairs import Pair, pairs_of

#: Pairs within this of the quickest set the pace together, so that one lucky pair does not.
_NEAR_QUICKEST = log(1.35)
#: A child who counts every pair has no quick one, so the pace is at most this many lone tens...
_LONE_TENS = log(1.6)
#: ...or, in Quick tens, this long, unless the child is slower than that with a lone ten.
_RECALL = log(3000)
#: Counting on from the smaller number takes longer than from the larger. Recall does not.
_LOPSIDED = log(1.3)
#: Weighted answers that are needed to set a pace.
_ENOUGH = 1.5

Weighted = Sequence[tuple[float, Evidence]]


class _Times:
    """Weighted times, by the number that an answer began with."""

    def __init__(self, total: int, pieces: Weighted, kind: str) -> None:
        weights = [weight for weight, piece in pieces if piece["kind"] == kind]
        chosen = [piece for _, piece in pieces if piece["kind"] == kind]
        self._counts = _weigh(weights, [piece["timed"] for piece in chosen]) or [0] * total
        self._sums = _weigh(weights, [piece["log_ms"] for piece in chosen]) or [0] * total

    def count(self, *numbers: int) -> float:
        return sum([self._counts[number - 1] for number in set(numbers)])

    def mean(self, *numbers: int) -> float:
        return sum([self._sums[number - 1] for number in set(numbers)]) / self.count(*numbers)


def _weigh(weights: Sequence[float], rows: Sequence[Sequence[float]]) -> list[float]:
    return [sum(map(mul, weights, column)) for column in zip(*rows, strict=True)]


def slowness(total: int, pieces: Weighted, accurate: Collection[Pair]) -> dict[Pair, float]:
    """The logarithm of each timed pair's time over the pace. Only `accurate` pairs set the pace."""
    games, rounds = _Times(total, pieces, "game"), _Times(total, pieces, "round")
    has_tens = games.count(total) >= _ENOUGH
    ceilings = {
        games: games.mean(total) + _LONE_TENS if has_tens else None,
        rounds: max(_RECALL, games.mean(total)) if has_tens else _RECALL,
    }
    sums: dict[Pair, float] = {}
    counts: dict[Pair, float] = {}
    for times, ceiling in ceilings.items():
        means = {pair: times.mean(*pair) for pair in pairs_of(total) if times.count(*pair)}
        pace = _pace(times, {p: mean for p, mean in means.items() if p in accurate}, ceiling)
        for pair, mean in means.items():
            count = times.count(*pair)
            sums[pair] = sums.get(pair, 0) + (0 if pace is None else count * (mean - pace))
            counts[pair] = counts.get(pair, 0) + count
    return {pair: sums[pair] / counts[pair] for pair in sums}


def _pace(times: _Times, means: dict[Pair, float], ceiling: float | None) -> float | None:
    means = {pair: mean for pair, mean in means.items() if times.count(*pair) >= _ENOUGH}
    if not means:
        return ceiling
    near = min(means.values()) + _NEAR_QUICKEST
    quick = [pair for pair, mean in means.items() if mean <= near]
    pace = times.mean(*(number for pair in quick for number in pair))
    # Where even the quickest pairs are counted, the pace is that of their short way round.
    lopsided = [pair for pair in quick if pair.high >= 2 * pair.low]
    lows, highs = [pair.low for pair in lopsided], [pair.high for pair in lopsided]
    if min(times.count(*lows), times.count(*highs)) >= 2 * _ENOUGH:
        gap = times.mean(*lows) - times.mean(*highs)
        if gap > _LOPSIDED:
            pace -= gap
    return pace if ceiling is None else min(pace, ceiling)
