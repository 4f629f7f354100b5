"""What can be said of a pair. `fluency.py` does the judging."""

from enum import StrEnum
from typing import NamedTuple

from edu_pyramid.learning.evidence import Counts
from edu_pyramid.learning.pairs import Pair, pairs_of


class Stage(StrEnum):
    UNKNOWN = "unknown"
    NOT_YET = "not_yet"
    WORKS_IT_OUT = "works_it_out"
    BY_HEART = "by_heart"

    def is_above(self, other: "Stage") -> bool:
        return list(Stage).index(self) > list(Stage).index(other)

    @property
    def is_worked_out(self) -> bool:
        """Whether the child can at least work the pair out."""
        return self in (Stage.WORKS_IT_OUT, Stage.BY_HEART)


class Reason(StrEnum):
    TOO_LITTLE = "too_little"
    MISTAKES = "mistakes"
    OVERLOOKED = "overlooked"
    SLOW = "slow"
    ASKS = "asks"
    #: It goes well, but has not been shown enough from bare numerals, on more than one day.
    UNCONFIRMED = "unconfirmed"
    BY_HEART = "by_heart"


class Finding(NamedTuple):
    stage: Stage = Stage.UNKNOWN
    reason: Reason = Reason.TOO_LITTLE
    #: Plain counts, over the games and rounds that were read.
    counts: Counts = Counts()
    #: Time taken as a multiple of the child's own pace, where it was measured.
    slowness: float | None = None
    #: The last few tries went well, with help or without.
    steady: bool = False
    #: Questions like 10 − 7 are judged apart.
    take_away: Stage = Stage.UNKNOWN
    #: No time was looked at.
    untimed: bool = False

    @property
    def seen(self) -> int:
        return sum(self.counts)

    @property
    def is_trouble(self) -> bool:
        """Whether the pair needs work. Having too little evidence does not count as that."""
        return self.reason not in (Reason.TOO_LITTLE, Reason.UNCONFIRMED, Reason.BY_HEART)


Findings = dict[Pair, Finding]


def stage_of(pair: Pair, findings: Findings) -> Stage:
    return findings.get(pair, Finding()).stage


def pairs_at(stage: Stage, findings: Findings, total: int) -> list[Pair]:
    return [pair for pair in pairs_of(total) if stage_of(pair, findings) is stage]


def all_by_heart(total: int, findings: Findings) -> bool:
    return all(stage_of(pair, findings) is Stage.BY_HEART for pair in pairs_of(total))


def badge_level(finding: Finding) -> int:
    """How far a pair's badge has grown: 0 not made yet, 1 made, 2 works it out, 3 by heart."""
    made = 1 if finding.counts.good + finding.counts.asked else 0
    return {Stage.WORKS_IT_OUT: 2, Stage.BY_HEART: 3}.get(finding.stage, made)
