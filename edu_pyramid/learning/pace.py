"""How long each pair takes, against the child's own pace. Times are held as logarithms."""

from collections.abc import Mapping, Sequence
from math import log
from operator import mul

from edu_pyramid.learning.evidence import Evidence
from edu_pyramid.learning.pairs import Pair, pairs_of

#: Pairs within this of the quickest set the pace together, so that one lucky pair does not.
_NEAR_QUICKEST = log(1.4)
#: A child whose quickest pair takes 2.6 times as long as a lone ten, which needs no sum, is
#: counting every pair. Their pairs are then held against 1.3 times the lone ten.
_ALL_COUNTED, _RECALLED = log(2.6), log(1.3)
#: Quick tens has no lone tens, so this stands in unless the child's games show a slower one.
_TAP = log(1800)
#: A difference between a pair's two orders that chance explains.
_CHANCE = log(1.25)
#: Up to 4% of wrong tries are only slips. A pair with 25% or more is guessed, so sets no pace.
_SLIPS, _GUESSED = 0.04, 0.25
#: Each wrong try in a hundred beyond slips lowers `_ALL_COUNTED` by about this many per cent.
_MISCOUNT_WEIGHT = 5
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


def slowness(total: int, pieces: Weighted, wrong: Mapping[Pair, float]) -> dict[Pair, float]:
    """The logarithm of each timed pair's time over the pace, given its share of wrong tries."""
    games, rounds = _Times(total, pieces, "game"), _Times(total, pieces, "round")
    has_tens = games.count(total) >= _ENOUGH
    lone_ten = games.mean(total) if has_tens else None
    sums: dict[Pair, float] = {}
    counts: dict[Pair, float] = {}
    for times, no_sum in ((games, lone_ten), (rounds, max(_TAP, lone_ten or 0))):
        means = {pair: times.mean(*pair) for pair in pairs_of(total) if times.count(*pair)}
        pace = _pace(times, means, wrong, no_sum)
        for pair, mean in means.items():
            count = times.count(*pair)
            sums[pair] = sums.get(pair, 0) + (0 if pace is None else count * (mean - pace))
            counts[pair] = counts.get(pair, 0) + count
    return {pair: sums[pair] / counts[pair] for pair in sums}


def _pace(
    times: _Times, means: dict[Pair, float], wrong: Mapping[Pair, float], no_sum: float | None
) -> float | None:
    means = {
        pair: mean
        for pair, mean in means.items()
        if times.count(*pair) >= _ENOUGH and wrong[pair] < _GUESSED
    }
    if not means:
        return None if no_sum is None else no_sum + _RECALLED
    pace = min(means.values())
    for _ in range(2):
        quick = [pair for pair, mean in means.items() if mean <= pace + _NEAR_QUICKEST]
        pace = times.mean(*(number for pair in quick for number in pair))
    miscounts = max(0, sum(wrong[pair] for pair in quick) / len(quick) - _SLIPS)
    signs_of_counting = _lopsidedness(times, quick) + _MISCOUNT_WEIGHT * miscounts
    if no_sum is not None and pace - no_sum + signs_of_counting > _ALL_COUNTED:
        return min(pace - _NEAR_QUICKEST, no_sum + _RECALLED)
    return pace


def _lopsidedness(times: _Times, pairs: list[Pair]) -> float:
    """Counting on takes longer from the smaller number than from the larger. Recall does not."""
    uneven = [pair for pair in pairs if pair.high >= 2 * pair.low]
    lows, highs = [pair.low for pair in uneven], [pair.high for pair in uneven]
    if min(times.count(*lows), times.count(*highs)) < _ENOUGH:
        return 0
    return max(0, times.mean(*lows) - times.mean(*highs) - _CHANCE)
