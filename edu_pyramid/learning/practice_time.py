"""How much of a log's time was practice, and not a child who had wandered off."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

#: An event or an answer counts for no longer than this. The rest of its time was idle.
LONGEST_STEP_MS = 60_000


def practised(durations: Iterable[int]) -> int:
    return sum(min(ms, LONGEST_STEP_MS) for ms in durations)


def idle_spans(durations: Sequence[int]) -> list[list[int]]:
    """Where each idle stretch starts and ends, in milliseconds from the log's beginning."""
    return [
        [end - ms + LONGEST_STEP_MS, end]
        for ms, end in zip(durations, accumulate(durations), strict=True)
        if ms > LONGEST_STEP_MS
    ]


def practised_between(start: int, end: int, idle: Iterable[Sequence[int]]) -> int:
    """The practice in one part of a log, given the log's `idle_spans`."""
    return end - start - sum(max(0, min(end, last) - max(start, first)) for first, last in idle)
