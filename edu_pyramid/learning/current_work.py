"""What a child is working on now. Every page for an adult reads this, so they all agree."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from edu_pyramid.learning import measures
from edu_pyramid.learning.evidence import TAKING_AWAY, THREE_NUMBERS, tally
from edu_pyramid.learning.growth import Growth
from edu_pyramid.learning.lessons import Topic
from edu_pyramid.learning.needs import hardest_pair, pair_to_practise
from edu_pyramid.learning.pairs import Pair, pair_with, pairs_of
from edu_pyramid.learning.stages import Findings, Stage, all_at_goal, pairs_at
from edu_pyramid.learning.standing import Standing
from edu_pyramid.learning.sums import at_goal_across_ten
from edu_pyramid.solitaire.cards import TEENS, TOTALS

#: A day asks only a question or two of each of these totals, so their figures are taken together.
PAST_TEN = tuple(total for total in TOTALS if total > 10)
#: Until there are this many tries past ten, the figures stay with ten.
_FEWEST_TRIES = 10
_PAIRS_AT_A_GLANCE = 5


class Skill(StrEnum):
    #: All the pairs of one total, as for ten.
    PAIRS = "pairs"
    TEN_AND_MORE = "ten_and_more"
    THREE_NUMBERS = "three_numbers"
    MAKING_TEN = "making_ten"
    DOUBLES = "doubles"
    TAKING_AWAY = "taking_away"


class Focus(NamedTuple):
    skill: Skill
    #: An example of it.
    pair: Pair


def focus_on(pair: Pair) -> Focus:
    if pair.total not in TEENS:
        return Focus(Skill.PAIRS, pair)
    if not pair.crosses_ten:
        return Focus(Skill.TEN_AND_MORE, pair)
    return Focus(Skill.DOUBLES if pair.low == pair.high else Skill.MAKING_TEN, pair)


def _focus_of(topic: Topic) -> Focus:
    if topic.low == THREE_NUMBERS:
        return Focus(Skill.THREE_NUMBERS, pairs_of(topic.total)[0])
    if topic.low == TAKING_AWAY:
        return Focus(Skill.TAKING_AWAY, pairs_of(topic.total)[-1])
    return focus_on(pair_with(topic.low, topic.total))


@dataclass(frozen=True)
class CurrentWork:
    standing: Standing
    #: "Then" is the eve of this day, or else the child's start.
    since: date | None = None

    @property
    def findings(self) -> Findings:
        return self.standing.findings

    @property
    def untimed(self) -> bool:
        return self.standing.untimed

    @cached_property
    def _latest_other_total(self) -> int | None:
        """Five is left out, since a beginner plays it before ten."""
        games = (each.evidence for each in reversed(self.standing.history))
        totals = (each["total"] for each in games if each["kind"] == "game")
        return next((total for total in totals if total not in (5, 10)), None)

    @cached_property
    def is_past_ten(self) -> bool:
        """Whether the child has finished with ten, and has begun something else."""
        climb = self.standing.climb
        return climb.is_begun and bool(climb.met or self._latest_other_total)

    @cached_property
    def focus(self) -> Focus | None:
        """None before the child is past ten, and once they have reached the top."""
        climb = self.standing.climb
        if climb.in_hand:
            return _focus_of(climb.in_hand[-1])
        if climb.met:
            is_at_top = not climb.next_topic and all_at_goal(PAST_TEN[-1], self.findings)
            taught = [topic for topic in climb.met if topic in climb.taught]
            return None if is_at_top else _focus_of(taught[-1])
        if self.is_past_ten and (total := self._latest_other_total):
            return Focus(Skill.PAIRS, pairs_of(total)[0])
        return None

    @property
    def coming(self) -> Focus | None:
        """What the next lesson past ten is on."""
        return _focus_of(topic) if (topic := self.standing.climb.next_topic) else None

    @property
    def waits_for(self) -> list[Pair]:
        """The pairs that come before that lesson: those that are set, and those it leans on."""
        standing = self.standing
        return list(dict.fromkeys([*standing.set_pairs_to_learn, *standing.climb.waits_for]))

    @property
    def to_practise(self) -> Focus | None:
        """What an adult can best help with, past ten. What a sum leans on comes before the sum."""
        if not self.is_past_ten:
            return None
        has_lost_ten = pairs_at(Stage.NOT_YET, self.findings, 10)
        lost = hardest_pair(self.findings, 10) if has_lost_ten else None
        climb = self.standing.climb
        if pair := lost or next(iter([*climb.to_blame, *climb.failing]), None):
            return focus_on(pair)
        if self.focus and self.focus.skill is Skill.PAIRS:
            pair = pair_to_practise(self.findings, self.focus.pair.total)
            return focus_on(pair) if pair else None
        return self.focus

    @cached_property
    def main_total(self) -> int:
        return measures.main_total(self.standing.history)

    @property
    def pairs_at_a_glance(self) -> Sequence[Pair]:
        """Past ten, these are the facts in hand, made up with the latest that were met.

        Twenty is played as a whole, so it shows first the pairs that are still to be learned.
        """
        climb = self.standing.climb
        if not climb.met:
            return pairs_of(self.focus.pair.total if self.focus else self.main_total)
        if self.focus and self.focus.skill is Skill.PAIRS:
            found = {pair: climb.found(pair) for pair in pairs_of(self.focus.pair.total)}
            neediest = sorted(
                found,
                key=lambda pair: (found[pair].is_at_goal, found[pair].stage is not Stage.NOT_YET),
            )
            return sorted(neediest[:_PAIRS_AT_A_GLANCE])
        in_hand = {_focus_of(topic).pair for topic in climb.in_hand}
        chosen = sorted(climb.facts, key=lambda pair: pair in in_hand)[-_PAIRS_AT_A_GLANCE:]
        return [pair for pair in climb.facts if pair in chosen]

    @property
    def at_goal_across_ten(self) -> int:
        return at_goal_across_ten(self.findings)

    @property
    def missed_past_ten(self) -> list[Pair]:
        return [
            pair for total in PAST_TEN for pair in pairs_at(Stage.NOT_YET, self.findings, total)
        ]

    def growth_on(self, *totals: int) -> Growth:
        return Growth(
            self.standing.history,
            totals,
            untimed=self.untimed,
            since=self.since,
            known=self.findings,
        )

    @cached_property
    def growth_on_main_total(self) -> Growth:
        return self.growth_on(self.main_total)

    @cached_property
    def growth(self) -> Growth:
        """What the figures for "now" are of."""
        past_ten = (
            each.evidence
            for each in self.standing.history
            if each.evidence["total"] in PAST_TEN and each.evidence["kind"] != "lesson"
        )
        tries = accumulate(tally(each).first_tries for each in past_ten)
        if self.is_past_ten and any(so_far >= _FEWEST_TRIES for so_far in tries):
            return self.growth_on(*PAST_TEN)
        return self.growth_on_main_total

    @property
    def growths(self) -> list[Growth]:
        """On ten, and on whatever else is being worked on."""
        found = [self.growth_on_main_total]
        if self.growth.is_of_several_totals and self.main_total not in PAST_TEN:
            found.append(self.growth)
        if self.focus and self.focus.pair.total not in (self.main_total, *PAST_TEN):
            found.append(self.growth_on(self.focus.pair.total))
        return found
