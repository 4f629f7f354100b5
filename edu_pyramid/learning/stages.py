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

    def rank(self) -> int:
        return _RANKS[self]

    def is_above(self, other: "Stage") -> bool:
        return _RANKS[self] > _RANKS[other]

    @property
    def is_worked_out(self) -> bool:
        """Whether the child can at least work the pair out."""
        return self in (Stage.WORKS_IT_OUT, Stage.BY_HEART)


_RANKS = {stage: rank for rank, stage in enumerate(Stage)}


class Reason(StrEnum):
    TOO_LITTLE = "too_little"
    MISTAKES = "mistakes"
    OVERLOOKED = "overlooked"
    ASKS = "asks"
    #: Much slower than a tap that needs no sum.
    SLOW = "slow"
    #: Slow, and no such tap has been timed, so it may be the hand.
    SLOW_OR_HAND = "slow_or_hand"
    SLOWER_THAN_OTHERS = "slower_than_others"
    #: Quick, but so short to count that it would be, and the longer pairs are counted.
    SHORT_COUNT = "short_count"
    #: The very latest tries were mostly slow or wrong.
    LATELY = "lately"
    #: One or two misses, among few tries from bare numerals.
    SLIPPED = "slipped"
    #: Too few right answers from bare numerals.
    UNCONFIRMED = "unconfirmed"
    ONE_DAY = "one_day"
    #: Across ten: right, and in no more time than making ten takes. That is the goal there.
    MAKES_TEN = "makes_ten"
    BY_HEART = "by_heart"


_UNSURE = (Reason.TOO_LITTLE, Reason.UNCONFIRMED, Reason.ONE_DAY, Reason.SLIPPED)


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
        return not (self.is_unsure or self.is_at_goal)

    @property
    def is_at_goal(self) -> bool:
        """Whether the pair is by heart, or crosses ten and is worked out quickly."""
        return self.reason in (Reason.BY_HEART, Reason.MAKES_TEN)

    @property
    def is_unsure(self) -> bool:
        """Whether a few more answers could settle it."""
        return self.reason in _UNSURE


Findings = dict[Pair, Finding]


def stage_of(pair: Pair, findings: Findings) -> Stage:
    return findings.get(pair, Finding()).stage


def pairs_at(stage: Stage, findings: Findings, total: int) -> list[Pair]:
    return [pair for pair in pairs_of(total) if stage_of(pair, findings) is stage]


def all_by_heart(total: int, findings: Findings) -> bool:
    return all(stage_of(pair, findings) is Stage.BY_HEART for pair in pairs_of(total))


def all_at_goal(total: int, findings: Findings) -> bool:
    return all(findings.get(pair, Finding()).is_at_goal for pair in pairs_of(total))


def badge_level(finding: Finding) -> int:
    """How far a pair's badge has grown: 0 not made yet, 1 made, 2 works it out, 3 by heart."""
    made = 1 if finding.counts.good + finding.counts.asked else 0
    return {Stage.WORKS_IT_OUT: 2, Stage.BY_HEART: 3}.get(finding.stage, made)
