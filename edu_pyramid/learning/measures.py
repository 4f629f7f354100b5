"""Plain counts and medians of like play: how often a child is right, and how long it takes.

Questions, bare cards and helped cards are different tasks, so no figure ever mixes them.
"""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from enum import StrEnum
from itertools import groupby
from operator import attrgetter
from statistics import median
from typing import NamedTuple

from edu_pyramid.learning.evidence import Counts, Evidence, Played, overall

#: "Then" and "now" each take in whole days until they hold this many tries.
_ENOUGH_TRIES = 50
#: Neither reaches across a holiday to find them.
_REACH = timedelta(days=14)
#: Fewer questions than this, such as those that place a new child, do not outweigh the cards.
_FEWEST_QUESTIONS = 10
#: Nor do questions after which there have been this many tries on cards, on later days.
_LEFT_BEHIND_AFTER = 30
#: Whether a child is playing with frames goes by about two games.
_TRIES_TO_TELL_FRAMES = 20


class Task(StrEnum):
    """A kind of like play."""

    QUESTIONS = "questions"
    BARE_CARDS = "bare_cards"
    #: The pair's ten frames, or its line of the cheat sheet, were in sight.
    HELPED_CARDS = "helped_cards"

    @property
    def kind(self) -> str:
        return "round" if self is Task.QUESTIONS else "game"

    @property
    def is_helped(self) -> bool:
        return self is Task.HELPED_CARDS


class Measure(NamedTuple):
    """One task's first tries, in some games or rounds."""

    task: Task
    #: Oldest first. Each holds at least one of the tries.
    pieces: Sequence[Played]
    right: int
    tries: int
    #: The median of the right tries that were timed.
    seconds: float | None

    @property
    def share(self) -> float:
        return self.right / self.tries

    @property
    def first(self) -> date:
        return self.pieces[0].day

    @property
    def last(self) -> date:
        return self.pieces[-1].day


def right_and_tries(counts: Counts, *, helped: bool) -> tuple[int, int]:
    right, wrong = (counts.aided, counts.wrong_aided) if helped else (counts.right, counts.wrong)
    return right, right + wrong


def timed(evidence: Evidence, *, helped: bool) -> list[tuple[int, int, int]]:
    """Each timed right try at a pair: its first number, its ms, and the cards in reach."""
    total = evidence["total"]
    return [
        (number, ms, cards)
        for number, ms, aided, cards in evidence["times"]
        if aided == helped and 0 < number < total
    ]


def main_total(history: Sequence[Played]) -> int:
    """The total whose pairs a report follows: ten, unless the child has played only others."""
    for kind in ("game", "round"):
        totals = [each.evidence["total"] for each in history if each.evidence["kind"] == kind]
        if totals:
            return 10 if 10 in totals else totals[-1]
    return 10


def _tries(piece: Played, task: Task) -> int:
    if piece.evidence["kind"] != task.kind:
        return 0
    return right_and_tries(overall(piece.evidence), helped=task.is_helped)[1]


def measure(pieces: Iterable[Played], task: Task) -> Measure | None:
    """From play oldest first. None where it holds no try at the task."""
    held, right, tries, times = [], 0, 0, []
    kind, helped = task.kind, task.is_helped
    for piece in pieces:
        if piece.evidence["kind"] == kind:
            its_right, its_tries = right_and_tries(overall(piece.evidence), helped=helped)
            if its_tries:
                held.append(piece)
                right, tries = right + its_right, tries + its_tries
                times += [ms for _number, ms, _cards in timed(piece.evidence, helped=helped)]
    seconds = round(median(times) / 1000, 1) if times else None
    return Measure(task, held, right, tries, seconds) if held else None


def _enough_days(pieces: Iterable[Played], task: Task) -> list[Played]:
    """Whole days of a task, in the order given, until they hold enough tries."""
    taken: list[Played] = []
    tries = 0
    for day, of_day in groupby(pieces, attrgetter("day")):
        if tries >= _ENOUGH_TRIES or (taken and abs(day - taken[0].day) > _REACH):
            break
        for piece in of_day:
            if count := _tries(piece, task):
                taken.append(piece)
                tries += count
    return taken


def earliest(pieces: Sequence[Played], task: Task) -> Measure | None:
    return measure(_enough_days(pieces, task), task)


def latest(pieces: Sequence[Played], task: Task) -> Measure | None:
    return measure(reversed(_enough_days(reversed(pieces), task)), task)


def task_on_cards(pieces: Sequence[Played]) -> Task | None:
    """Whether the last of these games were mostly played with help or without."""
    bare = helped = 0
    for piece in reversed(pieces):
        bare += _tries(piece, Task.BARE_CARDS)
        helped += _tries(piece, Task.HELPED_CARDS)
        if bare + helped >= _TRIES_TO_TELL_FRAMES:
            break
    if not bare + helped:
        return None
    return Task.HELPED_CARDS if helped > bare else Task.BARE_CARDS


def current(pieces: Sequence[Played]) -> list[Measure]:
    """How the latest days went. The first is "now", and any second is the other kind of play."""
    tried = (each.day for each in reversed(pieces) if any(_tries(each, task) for task in Task))
    if (last := next(tried, None)) is None:
        return []
    recent = [each for each in pieces if last - each.day <= _REACH]
    task = task_on_cards(recent)
    questions, cards = latest(recent, Task.QUESTIONS), latest(recent, task) if task else None
    if questions and cards:
        is_few = questions.tries < min(_FEWEST_QUESTIONS, cards.tries)
        later = [each for each in recent if each.day > questions.last]
        is_stale = sum(_tries(each, task) for each in later for task in Task) >= _LEFT_BEHIND_AFTER
        if is_few or is_stale:
            return [cards, questions]
    return [each for each in (questions, cards) if each]
