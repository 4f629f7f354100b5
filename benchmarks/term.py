"""Simulated children of each kind go down the whole path for twelve weeks.

The learning benchmark prints this.
"""

from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import groupby, pairwise
from random import Random
from statistics import mean
from typing import NamedTuple

from edu_pyramid.learning.evidence import tally
from edu_pyramid.learning.finds import FINDS, collect
from edu_pyramid.learning.path import MAIN_STEP, STEP_NUMBERS
from edu_pyramid.learning.simulation import Kind, SimulatedChild, make_child
from edu_pyramid.learning.simulation.days import Activity, GamePlayed, Learner, SharedDeals
from edu_pyramid.learning.simulation.kinds import able_to_learn
from edu_pyramid.learning.stages import all_by_heart
from edu_pyramid.learning.standing import Standing

WEEKS, DAYS_A_WEEK, MS_A_DAY = 12, 5, 10 * 60_000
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


def days_with_a_new_find(days: list[Day]) -> float:
    """As a share of the days played."""
    clears = [game.played.day for day in days for game in day.games if game.played.cleared]
    finds = [collect(each for each in clears if each <= day.after.today).finds for day in days]
    return mean(before < now <= FINDS for before, now in pairwise([0, *finds]))


def _week_by_week(terms: list[list[Day]]) -> tuple[str, str]:
    right, tries, cleared, games = Counter(), Counter(), Counter(), Counter()
    for day in (day for days in terms for day in days):
        for activity in day.activities:
            counts = tally(activity.played.evidence)
            right[day.week] += counts.first_tries_right
            tries[day.week] += counts.first_tries
        cleared[day.week] += sum(bool(game.played.cleared) for game in day.games)
        games[day.week] += len(day.games)
    first_tries, clears = (
        " ".join(f"{100 * part[week] / whole[week]:3.0f}" for week in range(WEEKS))
        for part, whole in ((right, tries), (cleared, games))
    )
    return first_tries, clears


def _print_kind(name: str, terms: list[list[Day]]) -> None:
    first_tries, clears = _week_by_week(terms)
    later = [
        game.played.cleared
        for days in terms
        for day in days
        for game in day.games
        if STEP_NUMBERS[game.played.step or "five"] >= STEP_NUMBERS[MAIN_STEP]
    ]
    print(f"{name}\n  % right  {first_tries}\n  % clears {clears}")
    print(
        f"  cleared past the first steps: {f'{mean(later):.0%}' if later else 'none played'};",
        f"most losses running: {max(map(longest_run_of_losses, terms))};",
        f"most days on one step: {max(map(longest_stay, terms))};",
        f"days to all of ten by heart: {[days_to_by_heart(days) for days in terms]};",
        f"days with a new find: {min(map(days_with_a_new_find, terms)):.0%} at least;",
        f"ends on {[days[-1].after.step.key for days in terms]}",
    )


def print_term(children: int, seed: int) -> None:
    deals = SharedDeals()
    for kind in Kind:
        made = (make_child(kind, Random(f"{seed} {kind} {n}")) for n in range(children))
        _print_kind(kind, [list(term_of(able_to_learn(child), deals)) for child in made])
    for kind in (Kind.COUNTS_ON, Kind.GUESSER, Kind.TAPPER):
        made = (make_child(kind, Random(f"{seed} {kind} {n}")) for n in range(children))
        _print_kind(f"{kind}, and never learns", [list(term_of(child, deals)) for child in made])
