"""The addition table from 1 + 1 to 10 + 10, and how far a child or a class has filled it."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from edu_pyramid.learning.pairs import Pair
from edu_pyramid.learning.stages import Finding, Findings, Reason, Stage, stage_of
from edu_pyramid.solitaire.cards import TOTALS

#: A row for each larger number, with ten at the top. 8 + 5 and 5 + 8 are one fact.
TABLE = tuple(tuple(Pair(low, high) for low in range(1, high + 1)) for high in range(10, 0, -1))
ACROSS_TEN = tuple(pair for row in TABLE for pair in row if pair.crosses_ten)


class Mark(StrEnum):
    """What a picture shows for a fact: its stage, or something more exact. The best comes first."""

    BY_HEART = "by_heart"
    #: "Works it out", as quickly as making ten takes. Across ten, that is the goal.
    MAKES_TEN = "makes_ten"
    WORKS_IT_OUT = "works_it_out"
    #: "Too early to tell", and never missed. A child passes over five to nine on one such answer.
    RIGHT_SO_FAR = "right_so_far"
    NOT_YET = "not_yet"
    UNKNOWN = "unknown"
    #: No pyramid has its total, so the app knows nothing of it.
    NOT_ASKED = "not_asked"


class Count(NamedTuple):
    """Of a class's children, for one fact."""

    #: Those who work it out or know it by heart.
    have_it: int
    #: Those who have played it enough to tell.
    judged: int


def is_asked(pair: Pair) -> bool:
    return pair.total in TOTALS


def mark_of(pair: Pair, findings: Findings) -> Mark:
    if not is_asked(pair):
        return Mark.NOT_ASKED
    found = findings.get(pair, Finding())
    if found.reason is Reason.MAKES_TEN:
        return Mark.MAKES_TEN
    is_faultless = pair.total != 10 and 0 < found.counts.good == found.seen
    return Mark.RIGHT_SO_FAR if found.stage is Stage.UNKNOWN and is_faultless else Mark(found.stage)


def marks_in_table(findings: Findings) -> list[Mark]:
    """Those that a key to the table must explain."""
    shown = {mark_of(pair, findings) for row in TABLE for pair in row}
    return [mark for mark in Mark if mark in shown]


def at_goal_across_ten(findings: Findings) -> int:
    return sum(findings.get(pair, Finding()).is_at_goal for pair in ACROSS_TEN)


def count_of(pair: Pair, children: Sequence[Findings]) -> Count:
    stages = [stage_of(pair, findings) for findings in children]
    return Count(
        sum(stage.is_worked_out for stage in stages),
        sum(stage is not Stage.UNKNOWN for stage in stages),
    )
