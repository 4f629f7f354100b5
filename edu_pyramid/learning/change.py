"""The one test of whether a child has changed between two stretches of like play.

The day's questions lean toward what a child finds hard, so each pair is compared only with itself.
"""

from collections import defaultdict
from collections.abc import Iterable
from math import log, sqrt
from statistics import fmean, median
from typing import NamedTuple

from edu_pyramid.learning.evidence import Counts, added_up
from edu_pyramid.learning.measures import Measure, right_and_tries, timed
from edu_pyramid.learning.pairs import Pair, pair_with, pairs_of

#: The fewest tries, then and now, at the same pairs.
_FEWEST_ALIKE = 8
#: A change is claimed when it is this many standard errors, and also big enough to matter.
_SURE, _LEAST_QUICKENING, _LEAST_GAIN = 2.5, log(1.15), 0.06
#: How one answer's log time scatters, and how a good or a bad day moves all of that day's.
_SCATTER, _DAILY_SCATTER = 0.42, 0.1
#: No time counts as more than three times its pair's median, or less than a third of it.
_FURTHEST = log(3)
#: Deciding and tapping take about as long as looking at this many cards.
_FIXED_COST = 5


class Change(NamedTuple):
    then: Measure
    now: Measure
    #: 1 where the play shows a change for the better, -1 for the worse, and otherwise 0.
    speed: int
    accuracy: int

    @property
    def is_claimed(self) -> bool:
        return bool(self.speed or self.accuracy)

    @property
    def is_better(self) -> bool:
        """Being right matters more: guessing is quick, and counting in its place is slow."""
        return (self.accuracy or self.speed) > 0

    @property
    def is_worse(self) -> bool:
        return (self.accuracy or self.speed) < 0


class _Shift(NamedTuple):
    """How far the mean of one pair's tries moved."""

    old_count: int
    new_count: int
    gain: float
    #: Of a single try.
    variance: float


def between(then: Measure, now: Measure) -> Change | None:
    """None where too few of the same pairs were tried at both times."""
    accuracy = _verdict(_shifts_in_accuracy(then, now), _LEAST_GAIN)
    if accuracy is None:
        return None
    speed = 0
    if then.seconds is not None and now.seconds is not None:
        luck_of_days = sum(_DAILY_SCATTER**2 / _days_in(each) for each in (then, now))
        speed = _verdict(_shifts_in_speed(then, now), _LEAST_QUICKENING, luck_of_days) or 0
        speed = _if_plain(speed, then.seconds - now.seconds)
    return Change(then, now, speed, _if_plain(accuracy, now.share - then.share))


def _if_plain(verdict: int, gain: float) -> int:
    """Nothing is claimed that the figures beside it would contradict."""
    return verdict if verdict * gain > 0 else 0


def _days_in(measure: Measure) -> int:
    return len({piece.day for piece in measure.pieces})


def _verdict(shifts: Iterable[_Shift], least: float, more_variance: float = 0) -> int | None:
    gain = variance = whole = 0.0
    for shift in shifts:
        weight = shift.old_count * shift.new_count / (shift.old_count + shift.new_count)
        whole += weight
        gain += weight * shift.gain
        variance += weight * shift.variance
    if 2 * whole < _FEWEST_ALIKE:
        return None
    error = sqrt(variance / whole**2 + more_variance)
    is_clear = abs(gain / whole) >= max(least, _SURE * error)
    return (1 if gain > 0 else -1) if is_clear else 0


def _counts_by_pair(measure: Measure) -> dict[Pair, Counts]:
    rows = defaultdict(list)
    for piece in measure.pieces:
        pairs = pairs_of(piece.evidence["total"])
        for pair, row in zip(pairs, piece.evidence["counts"], strict=True):
            rows[pair].append(row)
    return {pair: added_up(each) for pair, each in rows.items()}


def _shifts_in_accuracy(then: Measure, now: Measure) -> Iterable[_Shift]:
    before, after = _counts_by_pair(then), _counts_by_pair(now)
    for pair in sorted(before.keys() & after.keys()):
        old_right, old_count = right_and_tries(before[pair], helped=then.task.is_helped)
        new_right, new_count = right_and_tries(after[pair], helped=now.task.is_helped)
        if old_count and new_count:
            share = (old_right + new_right + 0.5) / (old_count + new_count + 1)
            gain = new_right / new_count - old_right / old_count
            yield _Shift(old_count, new_count, gain, share * (1 - share))


def _log_times_by_pair(measure: Measure) -> dict[Pair, list[float]]:
    by_pair = defaultdict(list)
    for piece in measure.pieces:
        for number, ms, cards in timed(piece.evidence, helped=measure.task.is_helped):
            pair = pair_with(number, piece.evidence["total"])
            by_pair[pair].append(log(max(ms, 1) / (cards + _FIXED_COST)))
    return by_pair


def _steady_mean(times: list[float]) -> float:
    usual = median(times)
    return fmean(min(max(time, usual - _FURTHEST), usual + _FURTHEST) for time in times)


def _shifts_in_speed(then: Measure, now: Measure) -> Iterable[_Shift]:
    before, after = _log_times_by_pair(then), _log_times_by_pair(now)
    for pair in sorted(before.keys() & after.keys()):
        old, new = before[pair], after[pair]
        yield _Shift(len(old), len(new), _steady_mean(old) - _steady_mean(new), _SCATTER**2)
