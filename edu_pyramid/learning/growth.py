"""Seconds a pair and right first tries over time, always comparing like with like.

A *task* is one pair in one setting: on the table or as a question, with help in sight or without.
A task is only ever compared with itself, so losing the frames, or being asked harder pairs, does
not look like a setback.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from math import exp, log, sqrt
from statistics import fmean
from typing import NamedTuple

from edu_pyramid.learning.evidence import Counts, Played
from edu_pyramid.learning.pairs import smaller

#: "Then" and "now" are each a quarter of the days played, within these bounds, and at most half.
_FEWEST_DAYS, _USUAL_DAYS, _MOST_DAYS = 2, 5, 10
#: The fewest tries behind any figure that is shown.
_ENOUGH = 8
#: A change is claimed when it is this many standard errors, and also big enough to matter.
_SURE, _LEAST_QUICKENING, _LEAST_GAIN = 2.5, log(1.15), 0.06
#: How one answer's log time scatters, and how a good or a bad day moves all of that day's.
_SCATTER, _DAILY_SCATTER = 0.42, 0.1
_PASSES = 20
_MS = log(1000)

#: A pair's smaller number, the kind of play, and whether help was in sight.
_Task = tuple[int, str, bool]
#: For each task: a number of tries, and the sum of their values.
_Sums = Mapping[_Task, Sequence[float]]


class Average(NamedTuple):
    """A child's speed and accuracy. Each is None where there was too little play to say."""

    seconds: float | None = None
    #: The share of first tries that were right.
    right: float | None = None


class Change(NamedTuple):
    then: Average
    now: Average
    then_day: date
    now_day: date
    #: 1 where the evidence shows a change for the better, -1 for the worse, and otherwise 0.
    speed: int
    accuracy: int


class _Tries:
    """Some play, added up by task."""

    def __init__(self, pieces: Iterable[Played]) -> None:
        self.times: dict[_Task, list[float]] = defaultdict(lambda: [0, 0])
        self.rights: dict[_Task, list[float]] = defaultdict(lambda: [0, 0])
        for piece in pieces:
            evidence, kind = piece.evidence, piece.evidence["kind"]
            for low, row in enumerate(evidence["counts"], 1):
                counts = Counts(*row)
                _add(self.rights, (low, kind, False), counts.right + counts.wrong, counts.right)
                _add(
                    self.rights, (low, kind, True), counts.aided + counts.wrong_aided, counts.aided
                )
            for is_aided, times in ((False, evidence["timed"]), (True, evidence["timed_aided"])):
                for number, count, log_ms in times:
                    if low := smaller(int(number), evidence["total"]):
                        _add(self.times, (low, kind, is_aided), count, log_ms - count * _MS)


def _add(sums: dict[_Task, list[float]], task: _Task, count: float, value: float) -> None:
    if count:
        each = sums[task]
        each[0], each[1] = each[0] + count, each[1] + value


def average_of(pieces: Iterable[Played]) -> Average:
    """Plain averages, for play that is compared with nothing."""
    tries = _Tries(pieces)
    [time], [right] = _adjusted([tries.times]), _adjusted([tries.rights])
    return Average(None if time is None else exp(time), right)


def change_in(pieces: Sequence[Played]) -> Change | None:
    """From the first days of one total's play to its last. None where too little is alike."""
    days = sorted({piece.day for piece in pieces})
    count = min(len(days) // 2, max(_USUAL_DAYS, min(len(days) // 4, _MOST_DAYS)))
    if count < _FEWEST_DAYS:
        return None
    then = _Tries(piece for piece in pieces if piece.day <= days[count - 1])
    now = _Tries(piece for piece in pieces if piece.day >= days[-count])
    rights = _compare(then.rights, now.rights, _variance_of_share)
    if rights is None:
        return None
    accuracy = _verdict(rights[1] - rights[0], rights[2], _LEAST_GAIN)
    times = _compare(then.times, now.times, lambda _count, _sum: _SCATTER**2)
    speed = 0
    if times:
        variance = times[2] + 2 * _DAILY_SCATTER**2 / count
        speed = _verdict(times[0] - times[1], variance, _LEAST_QUICKENING)
    before, after = (exp(times[0]), exp(times[1])) if times else (None, None)
    averages = Average(before, rights[0]), Average(after, rights[1])
    return Change(*averages, days[(count - 1) // 2], days[-1], speed, accuracy)


def _variance_of_share(count: float, right: float) -> float:
    share = (right + 0.5) / (count + 1)
    return share * (1 - share)


def _compare(
    then: _Sums, now: _Sums, variance_of: Callable[[float, float], float]
) -> tuple[float, float, float] | None:
    """The two means over the same mix of tasks, and the variance of their difference."""
    before = after = variance = whole = 0.0
    for task in then.keys() & now.keys():
        (old_count, old), (new_count, new) = then[task], now[task]
        weight = old_count * new_count / (old_count + new_count)
        whole += weight
        before, after = before + weight * old / old_count, after + weight * new / new_count
        variance += weight * variance_of(old_count + new_count, old + new)
    return (before / whole, after / whole, variance / whole**2) if 2 * whole >= _ENOUGH else None


def _verdict(gain: float, variance: float, least: float) -> int:
    is_plain = abs(gain) >= max(least, _SURE * sqrt(variance))
    return (1 if gain > 0 else -1) if is_plain else 0


def averages_over(periods: Sequence[Iterable[Played]], now: Average) -> list[Average]:
    """Each period's play of one total, as if all had held the same mix of tasks.

    Any mix would do. The one is taken that makes the latest periods agree with `now`.
    """
    tries = [_Tries(pieces) for pieces in periods]
    times = _ending_at(_adjusted([each.times for each in tries]), now.seconds and log(now.seconds))
    rights = _ending_at(_adjusted([each.rights for each in tries]), now.right)
    return [
        Average(
            None if time is None else exp(time), None if right is None else min(1, max(0, right))
        )
        for time, right in zip(times, rights, strict=True)
    ]


def _ending_at(averages: list[float | None], now: float | None) -> list[float | None]:
    known = [average for average in averages if average is not None]
    shift = now - fmean(known[-max(1, len(known) // 4) :]) if known and now is not None else 0
    return [None if average is None else average + shift for average in averages]


def _adjusted(periods: Sequence[_Sums]) -> list[float | None]:
    """Each period's average, taking every value as that average plus its task's hardness."""
    by_task: dict[_Task, list[tuple[int, float, float]]] = defaultdict(list)
    for index, sums in enumerate(periods):
        for task, (count, value) in sums.items():
            by_task[task].append((index, count, value))
    counts = [sum(count for count, _value in sums.values()) for sums in periods]
    overall = sum(value for sums in periods for _count, value in sums.values()) / (sum(counts) or 1)
    # All start equal, so a difference that a change of task could explain is put down to that.
    averages = [overall] * len(periods)
    for _pass in range(_PASSES if len(periods) > 1 else 0):
        totals = [0.0] * len(periods)
        for cells in by_task.values():
            beyond = sum(value - count * averages[index] for index, count, value in cells)
            hardness = beyond / sum(count for _index, count, _value in cells)
            for index, count, value in cells:
                totals[index] += value - count * hardness
        averages = [total / (count or 1) for total, count in zip(totals, counts, strict=True)]
    return [average if n >= _ENOUGH else None for average, n in zip(averages, counts, strict=True)]
