"""Whether a child's times look like remembering a pair, or like counting it out.

Remembering takes about as long for every pair. Counting adds time in a pattern that depends on
the way of counting. Each story of the form "these pairs are remembered, and the rest are counted
in this way" is weighed by how well it explains the times. Times are held as logarithms of seconds.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import comb, exp, log
from typing import NamedTuple

from edu_pyramid.learning.evidence import Evidence
from edu_pyramid.learning.pairs import Pair, pair_with

Weighted = Sequence[tuple[float, Evidence]]


class _Way(NamedTuple):
    """What working a pair out adds to the time of remembering one."""

    #: Counts on from the larger number. Otherwise from the number that was met first.
    from_larger: bool
    #: Seconds for each count.
    seconds: float = 0
    #: Shares of the child's own pace: to begin, and for each count.
    to_begin: float = 0
    share: float = 0


_WAYS = (
    *(_Way(True, seconds) for seconds in (0.45, 0.75, 1.3)),
    *(_Way(False, seconds) for seconds in (0.35, 0.8)),
    _Way(True, to_begin=0.4, share=0.25),
    _Way(False, to_begin=0.2, share=0.2),
    _Way(True, to_begin=0.7),
    _Way(True, to_begin=1.8),
)
#: Before any play is seen: the shares of children who remember every pair, and none.
_KNOW_ALL, _KNOW_NONE = 0.25, 0.3
#: One answer's usual scatter, which counts as much as this many of the child's own answers.
_SCATTER, _SCATTER_WEIGHT = 0.38, 10
#: How far a number's true time strays from any story. It is more for a pair that is counted among
#: remembered ones, since each of those may have a way of its own.
_STRAY_ALIKE, _STRAY_APART = 0.09, 0.17
#: A lone ten needs no sum, so it shows the child's pace. On the table, a remembered pair takes
#: between these multiples of it.
_LEAST_LONE_TENS, _MOST_LONE_TENS = log(1.0), log(1.7)
#: A remembered answer to a question takes between these times, or as long as a slower lone ten.
_QUICKEST, _SLOWEST = log(0.9), log(2.6)
#: On the table, where no lone ten has been timed.
_SLOWEST_TAKE = log(6)
#: How sharply a pace beyond those bounds is doubted.
_LEEWAY = 0.25
_MS = log(1000)


class Recall(NamedTuple):
    #: The chance that the pair is remembered.
    chance: float
    #: Its time, as a multiple of the child's own pace.
    slowness: float


class _Time(NamedTuple):
    """The answers that began with one number."""

    pair: Pair
    number: int
    mean: float
    variance: float


class _Setting(NamedTuple):
    """Games or rounds. They are timed apart, since a game has cards to search."""

    times: list[_Time]
    least: float
    most: float
    leeway: float


def recall(total: int, pieces: Weighted, slips: Mapping[Pair, float]) -> dict[Pair, Recall]:
    """How likely each timed pair of `slips` is to be remembered, and not counted.

    `slips` holds each pair's log odds of counting, going by the child's mistakes.
    """
    games = _times(total, [each for each in pieces if each[1]["kind"] == "game"])
    rounds = _times(total, [each for each in pieces if each[1]["kind"] == "round"])
    lone = next((time for time in games if time.number == total), None)
    settings = [
        setting._replace(times=times)
        for setting in _settings(games, rounds, lone)
        if (times := [time for time in setting.times if time.pair in slips])
    ]
    if not settings:
        return {}
    ranked = _quickest_first(settings, slips)
    stories = list(_stories(settings, ranked, slips))
    best = max(score for score, _known, _paces in stories)
    weights = [(exp(score - best), known) for score, known, _paces in stories]
    whole = sum(weight for weight, _known in weights)
    paces = max(stories)[2]
    return {
        pair: Recall(
            sum(weight for weight, known in weights if position < known) / whole,
            exp(_lag(pair, settings, paces)),
        )
        for position, pair in enumerate(ranked)
    }


def _times(total: int, pieces: Weighted) -> list[_Time]:
    counts: dict[int, float] = defaultdict(float)
    sums: dict[int, float] = defaultdict(float)
    freedom, squares = float(_SCATTER_WEIGHT), _SCATTER_WEIGHT * _SCATTER**2
    for weight, piece in pieces:
        for number, ms, aided, cards in piece["times"]:
            if not aided:
                counts[number] += weight
                sums[number] += weight * log(max(ms, 200) * (11 / (cards + 5) if cards else 1))
    return [
        _Time(pair_with(number, total), number, sums[number] / n - _MS, squares / freedom / n)
        for number, n in counts.items()
    ]


def _settings(games: list[_Time], rounds: list[_Time], lone: _Time | None) -> list[_Setting]:
    if lone is None:
        return [
            _Setting(games, _QUICKEST, _SLOWEST_TAKE, _LEEWAY),
            _Setting(rounds, _QUICKEST, _SLOWEST, _LEEWAY),
        ]
    leeway = (_LEEWAY**2 + lone.variance) ** 0.5
    return [
        _Setting(games, lone.mean + _LEAST_LONE_TENS, lone.mean + _MOST_LONE_TENS, leeway),
        _Setting(rounds, min(_QUICKEST, lone.mean), max(_SLOWEST, lone.mean + _LEEWAY), leeway),
    ]


def _mean(times: Sequence[_Time]) -> float:
    return sum(time.mean / time.variance for time in times) / sum(1 / t.variance for t in times)


def _lag(pair: Pair, settings: Sequence[_Setting], paces: Sequence[float]) -> float:
    """How much longer than the pace a pair takes, over both settings."""
    return _mean(
        [
            _Time(pair, time.number, time.mean - pace, time.variance)
            for setting, pace in zip(settings, paces, strict=True)
            for time in setting.times
            if time.pair == pair
        ]
    )


def _quickest_first(settings: Sequence[_Setting], slips: Mapping[Pair, float]) -> list[Pair]:
    means = [_mean(setting.times) for setting in settings]
    timed = {time.pair for setting in settings for time in setting.times}
    return sorted(timed, key=lambda pair: (_lag(pair, settings, means) + slips[pair] / 30, pair))


def _stories(
    settings: Sequence[_Setting], ranked: list[Pair], slips: Mapping[Pair, float]
) -> Iterator[tuple[float, int, list[float]]]:
    """Each story's log chance, how many of the quickest pairs it has remembered, and its paces."""
    count = len(ranked)
    for known in range(count + 1):
        ways = _WAYS[:1] if known == count else _WAYS
        share = {0: _KNOW_NONE, count: _KNOW_ALL}.get(known) or (
            (1 - _KNOW_ALL - _KNOW_NONE) / (count - 1) / comb(count, known)
        )
        before = log(share / len(ways)) + sum(slips[pair] for pair in ranked[known:])
        remembered = set(ranked[:known])
        splits = [_Split(setting, remembered) for setting in settings]
        for way in ways:
            fits = [split.fit(way) for split in splits]
            yield before + sum(fit for fit, _pace in fits), known, [pace for _fit, pace in fits]


class _Split:
    """One setting's times, parted into the remembered and the counted."""

    def __init__(self, setting: _Setting, remembered: set[Pair]) -> None:
        self.setting = setting
        #: For each counted number: its mean, its weight, and its counts from the first and larger.
        self.counted: list[tuple[float, float, tuple[int, int]]] = []
        self.weight = self.sum = self.squares = self.sharpness = 0.0
        for pair, number, mean, variance in setting.times:
            is_known = pair in remembered
            stray = _STRAY_ALIKE if is_known or not remembered else _STRAY_APART
            weight = 1 / (variance + stray**2)
            self.sharpness += log(weight) / 2
            if is_known:
                self.weight += weight
                self.sum += weight * mean
                self.squares += weight * mean * mean
            else:
                self.counted.append((mean, weight, (pair.total - number, pair.low)))

    def fit(self, way: _Way) -> tuple[float, float]:
        """The log chance of the times if the rest are counted in this way, and the pace then."""
        from_larger, seconds, to_begin, share = way
        # A count's share of the pace depends on the pace, so that is guessed first.
        guess = exp(self.sum / self.weight) if self.weight else self._pace_of_counter(way)
        each = share + seconds / guess
        whole, total, squares = self.weight, self.sum, self.squares
        for mean, weight, counts in self.counted:
            rest = mean - log(1 + to_begin + each * counts[from_larger])
            whole, total, squares = (
                whole + weight,
                total + weight * rest,
                squares + weight * rest**2,
            )
        pace, setting = total / whole, self.setting
        beyond = max(0, setting.least - pace, pace - setting.most)
        misfit = squares - total * pace + beyond**2 / (setting.leeway**2 + 1 / whole)
        return self.sharpness - (misfit + log(whole)) / 2, pace

    def _pace_of_counter(self, way: _Way) -> float:
        whole = sum(weight for _mean, weight, _counts in self.counted)
        time = sum(weight * exp(mean) for mean, weight, _counts in self.counted) / whole
        counts = sum(weight * n[way.from_larger] for _mean, weight, n in self.counted) / whole
        return max(time / 8, time - way.seconds * counts)
