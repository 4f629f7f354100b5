"""The cheat sheet fades as the child needs it less."""

from enum import StrEnum
from typing import NamedTuple

from edu_pyramid.learning.fluency import Finding, Findings, Status
from edu_pyramid.learning.pairs import pairs_of

#: Right answers, with the sheet or without, after which the ten frames give way to numerals.
_PAST_FRAMES = 6


class Stage(StrEnum):
    FRAMES = "frames"
    NUMERALS = "numerals"
    FOLDED = "folded"
    CLOSED = "closed"


class Sheet(NamedTuple):
    stage: Stage
    #: The pairs in sight, each by its smaller number.
    pairs: tuple[int, ...]


def sheet_for(total: int, findings: Findings) -> Sheet:
    """A pair folds away once it is steady: while in sight, it could never be shown fluent."""
    found = {pair.low: findings.get(pair, Finding()) for pair in pairs_of(total)}
    in_sight = tuple(
        low for low, each in found.items() if not (each.steady or each.status is Status.FLUENT)
    )
    if not in_sight:
        return Sheet(Stage.CLOSED, ())
    if len(in_sight) < len(found):
        return Sheet(Stage.FOLDED, in_sight)
    right = sum(each.right + each.with_sheet for each in found.values())
    mostly_right = 2 * right > sum(each.seen for each in found.values())
    is_past_frames = right >= _PAST_FRAMES and mostly_right
    return Sheet(Stage.NUMERALS if is_past_frames else Stage.FRAMES, in_sight)
