"""What one game or round shows about each pair, small enough to keep beside it."""

from collections import Counter
from collections.abc import Sequence
from math import log
from statistics import median
from typing import Literal, NamedTuple, TypedDict

from edu_pyramid.learning.observing import Observation, Outcome, observe
from edu_pyramid.learning.pairs import pairs_of, smaller
from edu_pyramid.learning.rounds import Answer
from edu_pyramid.solitaire.deal import Deal
from edu_pyramid.solitaire.events import Event

#: Raise it whenever the same play would give different evidence. Kept copies are then rebuilt.
VERSION = 1
#: No time counts as more than three times the game's median: the child looked away.
_LONGEST = 1.1
#: A quicker tap than this says nothing more.
_SHORTEST_MS = 200


class Counts(NamedTuple):
    """How the meetings with one pair went: a field for each `Outcome`, in its order."""

    right: int = 0
    with_sheet: int = 0
    asked: int = 0
    wrong: int = 0
    overlooked: int = 0


class Evidence(TypedDict):
    total: int
    kind: Literal["game", "round"]
    #: The `Counts` of each of `pairs_of(total)`.
    counts: list[list[int]]
    #: Unaided right answers, by the number that they began with (index 0 is the number 1):
    #: how many were timed, and the sum of the logarithms of their times.
    timed: list[int]
    log_ms: list[float]
    #: The mean time of right first tries at pairs, the sheet in sight or not; 0 with none.
    answer_ms: int
    mix_ups: list[list[int]]
    hints: int
    sheet: bool
    ms: int


class Tally(NamedTuple):
    """For reports. First tries are at pairs: not lone tens, nor what a hint or the hand showed."""

    first_tries: int
    first_tries_right: int
    hints: int


def from_game(deal: Deal, events: Sequence[Event]) -> Evidence:
    """Raises `EventError` for an illegal event."""
    observations, mix_ups = observe(deal, events)
    evidence = _summarise(deal.variant.total, observations, mix_ups)
    evidence["hints"] = sum("hint" in event for event in events)
    evidence["sheet"] = any(event.get("sheet") and event.get("pairs") != [] for event in events)
    evidence["ms"] = sum(event["ms"] for event in events)
    return evidence


def from_round(total: int, answers: Sequence[Answer]) -> Evidence:
    observations, mix_ups = [], []
    for answer in answers:
        given = answer["given"]
        if given + answer["answer"] != total:
            observations.append(Observation(given, Outcome.WRONG))
            mix_ups.append([given, answer["answer"]])
        elif smaller(given, total):
            observations.append(Observation(given, Outcome.RIGHT, answer["ms"]))
    evidence = _summarise(total, observations, mix_ups)
    evidence["kind"] = "round"
    evidence["ms"] = sum(answer["ms"] for answer in answers)
    return evidence


def overall(evidence: Evidence) -> Counts:
    """The counts of all the pairs together."""
    return Counts(*map(sum, zip(*evidence["counts"], strict=True)))


def tally(evidence: Evidence) -> Tally:
    counts = overall(evidence)
    right = counts.right + counts.with_sheet
    return Tally(right + counts.wrong, right, evidence["hints"])


def _summarise(total: int, observations: list[Observation], mix_ups: list[list[int]]) -> Evidence:
    met = Counter((smaller(each.number, total), each.outcome) for each in observations)
    times = [
        (each.number, log(max(each.ms * each.scale, _SHORTEST_MS)))
        for each in observations
        if each.ms is not None and each.outcome is Outcome.RIGHT
    ]
    longest = median(time for _, time in times) + _LONGEST if times else 0
    timed, log_ms = [0] * total, [0.0] * total
    for number, time in times:
        timed[number - 1] += 1
        log_ms[number - 1] += min(time, longest)
    answers = [each.ms for each in observations if each.ms is not None and each.number != total]
    return Evidence(
        total=total,
        kind="game",
        counts=[[met[pair.low, outcome] for outcome in Outcome] for pair in pairs_of(total)],
        timed=timed,
        log_ms=[round(time, 2) for time in log_ms],
        answer_ms=sum(answers) // len(answers) if answers else 0,
        mix_ups=mix_ups,
        hints=0,
        sheet=False,
        ms=0,
    )
