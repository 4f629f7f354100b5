"""What one game, round or lesson shows about each pair, small enough to keep beside it."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from datetime import date
from typing import Literal, NamedTuple, NotRequired, TypedDict

from edu_pyramid.learning.observing import Observation, Outcome, observe
from edu_pyramid.learning.pairs import lows_of, smaller
from edu_pyramid.learning.practice_time import idle_spans, practised
from edu_pyramid.learning.rounds import Answer, is_right
from edu_pyramid.solitaire.deal import Deal
from edu_pyramid.solitaire.events import Event

#: Raise it whenever the same play would give different evidence. Kept copies are then rebuilt.
VERSION = 3
#: In place of a pair's smaller number, for a lesson that is about no one pair: counting a frame,
#: finding the ten among three numbers, and taking away back through ten.
COUNTING, THREE_NUMBERS, TAKING_AWAY = 0, -1, -2
#: A lesson is passed with this many right answers, if they outnumber the wrong ones.
RIGHT_TO_PASS = 2


class Counts(NamedTuple):
    """How the meetings with one pair went: a field for each `Outcome`, in its order."""

    right: int = 0
    aided: int = 0
    asked: int = 0
    wrong: int = 0
    wrong_aided: int = 0
    overlooked: int = 0

    @property
    def good(self) -> int:
        return self.right + self.aided

    @property
    def mistakes(self) -> int:
        return self.wrong + self.wrong_aided

    @property
    def misses(self) -> int:
        """Having to ask counts against a pair as a mistake does."""
        return self.mistakes + self.asked


class Timed(NamedTuple):
    """One right first try, during which nothing else happened."""

    #: The number that the child began with. For a lone ten it is the total.
    number: int
    ms: int
    #: 1 if help was in sight.
    aided: int
    #: How many cards were in reach, or 0 for a question.
    cards: int


class Evidence(TypedDict):
    total: int
    kind: Literal["game", "round", "lesson"]
    #: The `Counts` of each of `pairs_of(total)`. Take-away questions are left out.
    counts: list[list[int]]
    #: Each is a `Timed`, in the order of play.
    times: list[list[int]]
    mix_ups: list[list[int]]
    #: The hints that the child asked for. Help that the game gave by itself is left out.
    hints: int
    sheet: bool
    #: The time practised, without idle time.
    ms: int
    #: In a game that had any: its `idle_spans`, by which each sitting's practice is found.
    idle: NotRequired[list[list[int]]]
    #: In a game: lone tens taken, lone tens passed by, and whether the deck had every pair.
    lone: NotRequired[list[int]]
    full_deck: NotRequired[bool]
    #: In a round, for each take-away question: its pair's smaller number, 1 if right, and ms.
    take_aways: NotRequired[list[list[int]]]
    #: In a round: the milliseconds of each plain tap.
    taps: NotRequired[list[int]]
    #: In a lesson: its pair's smaller number or its stand-in, and whether its questions went well.
    taught: NotRequired[int]
    passed: NotRequired[bool]


class Played(NamedTuple):
    """One piece of a child's history."""

    evidence: Evidence
    day: date
    #: The step's key, where the path chose this game.
    step: str | None = None
    #: True or False for a finished game; None for any other play.
    cleared: bool | None = None


class Tally(NamedTuple):
    """For reports. First tries are at pairs: not lone tens, nor what a hint or the hand showed."""

    first_tries: int
    first_tries_right: int
    hints: int


def from_game(deal: Deal, events: Sequence[Event], frames: Collection[int] = ()) -> Evidence:
    """`frames` names the pairs whose cards began with ten frames. Raises `EventError`."""
    total = deal.variant.total
    observations, mix_ups, hints = observe(deal, events, frames)
    lone = Counter(each.outcome for each in observations if not smaller(each.number, total))
    evidence = _summarise(total, observations, mix_ups)
    evidence["hints"] = hints
    evidence["sheet"] = any(event.get("sheet") and event.get("pairs") != [] for event in events)
    durations = [event["ms"] for event in events]
    evidence["ms"] = practised(durations)
    if idle := idle_spans(durations):
        evidence["idle"] = idle
    evidence["lone"] = [lone[Outcome.RIGHT], lone[Outcome.OVERLOOKED]]
    evidence["full_deck"] = deal.pairs == lows_of(total)
    return evidence


def from_round(total: int, answers: Sequence[Answer], taps: Sequence[int] = ()) -> Evidence:
    observations, mix_ups, take_aways = [], [], []
    for answer in answers:
        given, helped = answer["given"], answer.get("helped", False)
        low, was_right = smaller(given, total), is_right(answer, total)
        if answer.get("minus"):
            if low and not (helped and was_right):
                take_aways.append([low, int(was_right), answer["ms"]])
        elif not was_right:
            observations.append(
                Observation(given, Outcome.WRONG_AIDED if helped else Outcome.WRONG)
            )
            if not answer.get("sum"):
                mix_ups.append([given, answer["answer"]])
        elif low:
            outcome = Outcome.AIDED if helped else Outcome.RIGHT
            observations.append(Observation(given, outcome, answer["ms"]))
    evidence = _summarise(total, observations, mix_ups)
    evidence["kind"] = "round"
    evidence["ms"] = practised(answer["ms"] for answer in answers)
    evidence["take_aways"] = take_aways
    evidence["taps"] = list(taps)
    return evidence


def from_lesson(total: int, low: int, answers: Sequence[Answer]) -> Evidence:
    """A lesson has just shown its answers, so it says nothing about what is known."""
    right = sum(
        each["answer"] == each["given"] if low == COUNTING else is_right(each, total)
        for each in answers
    )
    evidence = _summarise(total, [], [])
    evidence["kind"] = "lesson"
    evidence["ms"] = practised(answer["ms"] for answer in answers)
    evidence["taught"] = low
    evidence["passed"] = right >= RIGHT_TO_PASS and 2 * right > len(answers)
    return evidence


def added_up(rows: Iterable[Sequence[int]]) -> Counts:
    return Counts(*map(sum, zip(*rows, strict=True)))


def times_of(evidence: Evidence) -> list[Timed]:
    return [Timed(*each) for each in evidence["times"]]


def overall(evidence: Evidence) -> Counts:
    """The counts of all the pairs together."""
    return added_up(evidence["counts"])


def tally(evidence: Evidence) -> Tally:
    counts, take_aways = overall(evidence), evidence.get("take_aways", [])
    right = counts.good + sum(was_right for _low, was_right, _ms in take_aways)
    return Tally(counts.good + counts.mistakes + len(take_aways), right, evidence["hints"])


def _summarise(total: int, observations: list[Observation], mix_ups: list[list[int]]) -> Evidence:
    met = Counter((smaller(each.number, total), each.outcome) for each in observations)
    return Evidence(
        total=total,
        kind="game",
        counts=[[met[low, outcome] for outcome in Outcome] for low in lows_of(total)],
        times=[
            [each.number, each.ms, int(each.outcome is Outcome.AIDED), each.cards]
            for each in observations
            if each.ms is not None
        ],
        mix_ups=mix_ups,
        hints=0,
        sheet=False,
        ms=0,
    )
