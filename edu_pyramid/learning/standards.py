"""What a child's stages say about each Common Core standard that the game touches."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from edu_pyramid.learning.pairs import pairs_of
from edu_pyramid.learning.stages import Finding, Findings, Stage


class Attainment(StrEnum):
    UNKNOWN = "unknown"
    NOT_YET = "not_yet"
    PARTLY = "partly"
    MET = "met"


class Need(NamedTuple):
    """Every pair of these totals must reach this stage."""

    totals: tuple[int, ...]
    stage: Stage
    #: In take-away questions, and not in adding.
    is_take_away: bool = False


def _both_ways(totals: tuple[int, ...], stage: Stage) -> tuple[Need, ...]:
    return Need(totals, stage), Need(totals, stage, is_take_away=True)


_UP_TO_TEN = (5, 6, 7, 8, 9, 10)
STANDARDS = {
    "K.OA.A.3": (Need(_UP_TO_TEN, Stage.WORKS_IT_OUT),),
    "K.OA.A.4": (Need((10,), Stage.WORKS_IT_OUT),),
    "K.OA.A.5": _both_ways((5,), Stage.BY_HEART),
    "1.OA.B.4": (Need((10,), Stage.WORKS_IT_OUT, is_take_away=True),),
    # It asks for adding and subtracting within 20, but for fluency only within 10.
    "1.OA.C.6": _both_ways(_UP_TO_TEN, Stage.BY_HEART) + _both_ways((20,), Stage.WORKS_IT_OUT),
}


def attainments(findings: Findings) -> dict[str, Attainment]:
    return {name: _attainment(needs, findings) for name, needs in STANDARDS.items()}


def _stages(need: Need, findings: Findings) -> list[Stage]:
    found = [findings.get(pair, Finding()) for total in need.totals for pair in pairs_of(total)]
    return [each.take_away if need.is_take_away else each.stage for each in found]


def _attainment(needs: Sequence[Need], findings: Findings) -> Attainment:
    seen = [(stage, need.stage) for need in needs for stage in _stages(need, findings)]
    reached = [not needed.is_above(stage) for stage, needed in seen]
    if any(reached):
        return Attainment.MET if all(reached) else Attainment.PARTLY
    is_unseen = all(stage is Stage.UNKNOWN for stage, _needed in seen)
    return Attainment.UNKNOWN if is_unseen else Attainment.NOT_YET
