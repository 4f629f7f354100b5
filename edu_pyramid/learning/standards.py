"""What a child's stages say about each Common Core standard that the game touches."""

from collections.abc import Sequence
from enum import StrEnum

from edu_pyramid.learning.pairs import pairs_of
from edu_pyramid.learning.stages import Finding, Findings, Stage


class Attainment(StrEnum):
    UNKNOWN = "unknown"
    NOT_YET = "not_yet"
    PARTLY = "partly"
    MET = "met"


#: For each standard: the totals that bear on it, whether it is about taking away, and the stage
#: that each of their pairs must reach.
STANDARDS = {
    "K.OA.A.3": ((5, 6, 7, 8, 9), False, Stage.WORKS_IT_OUT),
    "K.OA.A.4": ((10,), False, Stage.WORKS_IT_OUT),
    "K.OA.A.5": ((5,), False, Stage.BY_HEART),
    "1.OA.B.4": ((10,), True, Stage.WORKS_IT_OUT),
    "1.OA.C.6": ((5, 6, 7, 8, 9, 10), False, Stage.BY_HEART),
}


def attainments(findings: Findings) -> dict[str, Attainment]:
    judged = {}
    for name, (totals, is_take_away, needed) in STANDARDS.items():
        found = [findings.get(pair, Finding()) for total in totals for pair in pairs_of(total)]
        judged[name] = _attainment(
            [each.take_away if is_take_away else each.stage for each in found], needed
        )
    return judged


def _attainment(stages: Sequence[Stage], needed: Stage) -> Attainment:
    reached = sum(not needed.is_above(stage) for stage in stages)
    if reached:
        return Attainment.MET if reached == len(stages) else Attainment.PARTLY
    return Attainment.UNKNOWN if set(stages) == {Stage.UNKNOWN} else Attainment.NOT_YET
