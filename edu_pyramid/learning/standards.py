"""What a child's stages say about each Common Core standard that the game touches."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from edu_pyramid.learning.facts import SMALL_PAIRS, TEN_AND_MORE
from edu_pyramid.learning.pairs import Pair, pairs_of
from edu_pyramid.learning.stages import Finding, Findings, Stage
from edu_pyramid.learning.sums import ACROSS_TEN


class Attainment(StrEnum):
    UNKNOWN = "unknown"
    NOT_YET = "not_yet"
    PARTLY = "partly"
    MET = "met"


class Requirement(NamedTuple):
    """Every one of these pairs must reach this stage."""

    pairs: tuple[Pair, ...]
    stage: Stage
    #: In take-away questions, and not in adding.
    is_take_away: bool = False


def _making(*totals: int) -> tuple[Pair, ...]:
    return tuple(pair for total in totals for pair in pairs_of(total))


def _both_ways(pairs: tuple[Pair, ...], stage: Stage) -> tuple[Requirement, ...]:
    return Requirement(pairs, stage), Requirement(pairs, stage, is_take_away=True)


_UP_TO_TEN = SMALL_PAIRS + pairs_of(10)
STANDARDS = {
    "K.OA.A.3": (Requirement(_UP_TO_TEN, Stage.WORKS_IT_OUT),),
    "K.OA.A.4": (Requirement(_making(10), Stage.WORKS_IT_OUT),),
    "K.OA.A.5": _both_ways(_making(5), Stage.BY_HEART),
    "1.OA.B.4": (Requirement(_making(10), Stage.WORKS_IT_OUT, is_take_away=True),),
    # It asks for adding and subtracting within 20, by making ten, and for fluency within 10.
    "1.OA.C.6": (
        *_both_ways(_UP_TO_TEN, Stage.BY_HEART),
        *_both_ways(ACROSS_TEN, Stage.WORKS_IT_OUT),
    ),
    "K.NBT.A.1": (Requirement(TEN_AND_MORE, Stage.WORKS_IT_OUT),),
}


def attainments(findings: Findings) -> dict[str, Attainment]:
    return {name: _attainment(required, findings) for name, required in STANDARDS.items()}


def _stages(required: Requirement, findings: Findings) -> list[Stage]:
    found = [findings.get(pair, Finding()) for pair in required.pairs]
    return [each.take_away if required.is_take_away else each.stage for each in found]


def _attainment(required: Sequence[Requirement], findings: Findings) -> Attainment:
    seen = [(stage, each.stage) for each in required for stage in _stages(each, findings)]
    reached = [not needed.is_above(stage) for stage, needed in seen]
    if any(reached):
        return Attainment.MET if all(reached) else Attainment.PARTLY
    is_unseen = all(stage is Stage.UNKNOWN for stage, _needed in seen)
    return Attainment.UNKNOWN if is_unseen else Attainment.NOT_YET
