"""Simulated children of each kind go down the whole path for a school year of 30 weeks."""

import argparse
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from itertools import groupby, pairwise
from random import Random
from statistics import mean
from typing import NamedTuple

from edu_pyramid.learning.evidence import tally
from edu_pyramid.learning.facts import ORDER, TEENS_LESSON, needed_for
from edu_pyramid.learning.finds import collect
from edu_pyramid.learning.lessons import Topic
from edu_pyramid.learning.path import MAIN_STEP, STEP_NUMBERS
from edu_pyramid.learning.simulation import Kind, SimulatedChild, make_child
from edu_pyramid.learning.simulation.days import (
    Activity,
    GamePlayed,
    Learner,
    LessonTaken,
    SharedDeals,
)
from edu_pyramid.learning.simulation.kinds import able_to_learn, knowing_up_to_ten
from edu_pyramid.learning.stages import Stage, all_by_heart
from edu_pyramid.learning.standing import Standing

WEEKS, DAYS_A_WEEK, MS_A_DAY = 30, 5, 10 * 60_000
#: Animations, and the ending, take time that no event holds.
_BETWEEN_MS = 25_000
_MONDAY = date(2026, 1, 5)


class Day(NamedTuple):
    week: int
    activities: list[Activity]
    after: Standing

    @property
    def games(self) -> list[GamePlayed]:
        return [each for each in self.activities if isinstance(each, GamePlayed)]


def term_of(child: SimulatedChild, deals: SharedDeals, weeks: int = WEEKS) -> Iterator[Day]:
    learner = Learner(child, dealer=deals.dealer())
    for week in range(weeks):
        for weekday in range(DAYS_A_WEEK):
            day, activities, ms = _MONDAY + timedelta(weekday, weeks=week), [], 0
            for activity in learner.play_on(day):
                activities.append(activity)
                ms += activity.played.evidence["ms"] + _BETWEEN_MS
                if ms >= MS_A_DAY:
                    break
            yield Day(week, activities, learner.standing(day))


def longest_run_of_losses(days: list[Day]) -> int:
    results = (game.played.cleared for day in days for game in day.games)
    return max((len(list(run)) for cleared, run in groupby(results) if not cleared), default=0)


def longest_stay(days: list[Day]) -> int:
    """In days of play: the longest run on which every game had the same step and deck."""
    dealt = [{(game.played.step, game.deal.pairs) for game in day.games} for day in days]
    runs = groupby(dealt, key=lambda kinds: min(kinds) if len(kinds) == 1 else None)
    return max((len(list(run)) for kind, run in runs if kind), default=0)


def days_to_by_heart(days: list[Day]) -> int | None:
    return next((n for n, day in enumerate(days, 1) if all_by_heart(10, day.after.findings)), None)


def first_lessons(days: list[Day]) -> dict[Topic, int]:
    """The day of play on which each lesson past ten was first given."""
    first: dict[Topic, int] = {}
    for number, day in enumerate(days, 1):
        for each in day.activities:
            if isinstance(each, LessonTaken) and each.topic in ORDER:
                first.setdefault(each.topic, number)
    return first


def days_from_ten_to_teens(days: list[Day]) -> int | None:
    """Below 0 for a child who met the teens before ten was by heart."""
    teens, ten = first_lessons(days).get(TEENS_LESSON), days_to_by_heart(days)
    return teens - ten if teens and ten else None


def weeks_of_new_work(days: list[Day]) -> float:
    given = first_lessons(days).values()
    return (max(given) - min(given) + 1) / DAYS_A_WEEK if given else 0


def share_with_ten_by_heart(days: list[Day]) -> float | None:
    """Of the days after it first was."""
    later = days[days_to_by_heart(days) or len(days) :]
    return mean(all_by_heart(10, day.after.findings) for day in later) if later else None


def days_with_news(days: list[Day]) -> tuple[int, int]:
    """Those with a new find or a first lesson, and those with either or a find made shiny."""
    clears = [game.played.day for day in days for game in day.games if game.played.cleared]
    had = [collect(each for each in clears if each <= day.after.today) for day in days]
    taught = set(first_lessons(days).values())
    new, or_shiny = (
        sum(
            before < now or number in taught
            for number, (before, now) in enumerate(pairwise([0, *counts]), 1)
        )
        for counts in ([each.found for each in had], [each.finds for each in had])
    )
    return new, or_shiny


def _hurried(child: SimulatedChild, days: Iterator[Day], hurried: list[Topic]) -> Iterator[Day]:
    """Notes each first lesson that leans on a pair which the child really cannot work out."""
    met: set[Topic] = set()
    for day in days:
        for topic in first_lessons([day]).keys() - met:
            met.add(topic)
            if any(child.stage(pair) is Stage.NOT_YET for pair in needed_for(topic)):
                hurried.append(topic)
        yield day


def _print_kind(name: str, children: list[SimulatedChild], deals: SharedDeals) -> None:
    hurried: list[Topic] = []
    terms = [list(_hurried(child, term_of(child, deals), hurried)) for child in children]
    every_day = [day for days in terms for day in days]
    tries = [tally(each.played.evidence) for day in every_day for each in day.activities]
    right = sum(each.first_tries_right for each in tries) / sum(each.first_tries for each in tries)
    later = [
        game.played.cleared
        for day in every_day
        for game in day.games
        if STEP_NUMBERS[game.played.step or "five"] >= STEP_NUMBERS[MAIN_STEP]
    ]

    def each(measure: Callable[[list[Day]], object]) -> list[object]:
        values = map(measure, terms)
        return [round(value, 2) if isinstance(value, float) else value for value in values]

    print(
        f"{name}: {right:.0%} of first tries right",
        f"cleared past the first steps: {f'{mean(later):.0%}' if later else 'none played'}",
        f"most losses running: {each(longest_run_of_losses)}",
        f"most days on one step: {each(longest_stay)}",
        f"days to all of ten by heart: {each(days_to_by_heart)}",
        f"share of later days with ten by heart: {each(share_with_ten_by_heart)}",
        f"days from then to the teens: {each(days_from_ten_to_teens)}",
        f"lessons past ten, of {len(ORDER)}: {each(lambda days: len(first_lessons(days)))}",
        f"weeks from the first of those to the last: {each(weeks_of_new_work)}",
        f"lessons that came too soon: {len(hurried)}",
        f"days with something new, and counting shiny finds: {each(days_with_news)}",
        sep="\n  ",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2030)
    parser.add_argument("--children", type=int, default=3, help="of each kind")
    parser.add_argument("--only", default="", help="a part of the names of the kinds to run")
    options, deals = parser.parse_args(), SharedDeals()
    makers: dict[str, Callable[[Random], SimulatedChild]] = {
        "knows up to ten, and learns": lambda random: able_to_learn(knowing_up_to_ten(random)),
        "knows up to ten, and never learns": knowing_up_to_ten,
    }
    for kind in Kind:
        makers[kind] = lambda random, kind=kind: able_to_learn(make_child(kind, random))
    for kind in (Kind.COUNTS_ON, Kind.GUESSER, Kind.TAPPER):
        makers[f"{kind}, and never learns"] = lambda random, kind=kind: make_child(kind, random)
    for name, make in makers.items():
        if options.only in name:
            seeds = (f"{options.seed} {name} {number}" for number in range(options.children))
            _print_kind(name, [make(Random(seed)) for seed in seeds], deals)


if __name__ == "__main__":
    main()
