"""Simulated children answer six questions and make two taps a day, and are judged weekly."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import pairwise
from statistics import mean
from typing import NamedTuple

from edu_pyramid.learning.evidence import Played, from_round
from edu_pyramid.learning.fluency import assess
from edu_pyramid.learning.pairs import Pair
from edu_pyramid.learning.simulation import Mix, SimulatedChild, Way
from edu_pyramid.learning.stages import Stage

WEEKS, DAYS_A_WEEK, QUESTIONS, TAPS = 4, 5, 6, 2
_MONDAY = date(2026, 1, 5)
KNOW_ALL = (Mix.FLUENT, Mix.DISTRACTED, Mix.SLOW_HAND)


class Shares(NamedTuple):
    #: Of all pairs that have a true stage; of those that are not by heart; and of weeks.
    right: float
    flattered: float
    false_falls: float


def weeks_of(child: SimulatedChild, total: int = 10) -> Iterator[list[Played]]:
    """The whole history at the end of each week."""
    history = []
    for week in range(WEEKS):
        answers = child.quick_round(total, questions=DAYS_A_WEEK * QUESTIONS)
        for day in range(DAYS_A_WEEK):
            todays, taps = (
                answers[day * QUESTIONS :][:QUESTIONS],
                [child.tap() for _ in range(TAPS)],
            )
            history.append(
                Played(from_round(total, todays, taps), _MONDAY + timedelta(day, weeks=week))
            )
        yield history


def shares_for(children: list[SimulatedChild], total: int = 10) -> Shares:
    """No child changes, so any fall from a worked-out stage is false."""
    right, flattered, falls = [], [], []
    for child in children:
        weekly = [
            {pair: found.stage for pair, found in assess(each).items() if pair.total == total}
            for each in weeks_of(child, total)
        ]
        for stages in weekly:
            known = [(stage, truth) for p, stage in stages.items() if (truth := child.stage(p))]
            right += [stage is truth for stage, truth in known]
            flattered += [s is Stage.BY_HEART for s, truth in known if truth is not Stage.BY_HEART]
        falls += [
            any(stage.is_worked_out and stage.is_above(now[pair]) for pair, stage in then.items())
            for then, now in pairwise(weekly)
        ]
    return Shares(mean(right), mean(flattered or [0]), mean(falls))


def notices_forgetting(child: SimulatedChild, pair: Pair, way: Way) -> bool:
    """The child knows all for three weeks, and then falls back on that way for one pair."""
    weeks = weeks_of(child, pair.total)
    for _week in range(WEEKS - 1):
        next(weeks)
    child.known.remove(pair)
    child.way = way
    return assess(next(weeks))[pair].stage is not Stage.BY_HEART
