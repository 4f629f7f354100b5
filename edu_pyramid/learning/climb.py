"""The climb past ten: what a child has in hand, and so their next lesson and their next game.

Nothing here is stored. The lessons taken say what has been met, and the findings how it goes.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from edu_pyramid.learning import lessons, path
from edu_pyramid.learning.evidence import TAKING_AWAY, THREE_NUMBERS, Played
from edu_pyramid.learning.facts import (
    ORDER,
    SMALL_PAIRS,
    SMALL_TOTALS,
    TEENS_LESSON,
    TEN_AND_MORE,
    TWENTY_LESSON,
    fact_of,
    leans_on,
    needed_for,
)
from edu_pyramid.learning.lessons import Topic
from edu_pyramid.learning.pairs import Pair, pairs_of
from edu_pyramid.learning.path import MAIN_STEP, PLANNING_STEP, STEPS, Step
from edu_pyramid.learning.stages import Finding, Findings, Stage, all_by_heart, pairs_at
from edu_pyramid.solitaire.cards import TEENS, deck_of_pairs
from edu_pyramid.solitaire.deal import ROWS, pyramid_size

#: A new lesson waits while this many earlier ones are still being practised.
_MOST_IN_HAND = 2
#: A fact that is right but still counted is practised for this many days, and then left to reviews.
_DAYS_IF_SLOW = 9
_DAYS_OF_TAKING_AWAY = 3
#: A child who works ten out, and never has it by heart, first has this many days on six to nine.
_DAYS_BELOW_TEN = 30
#: A guesser has lucky weeks, so a pair is leaned on only with this many right tries to each miss.
_RIGHT_A_MISS = 3
#: A small deck's pyramid takes at most this share of its cards.
_MOST_OF_DECK = 10 / 16


@dataclass(frozen=True)
class Climb:
    #: Oldest first, lessons included.
    history: Sequence[Played]
    findings: Findings
    today: date

    def found(self, pair: Pair) -> Finding:
        return self.findings.get(pair, Finding())

    def is_ready(self, pair: Pair) -> bool:
        """Whether a lesson may lean on a pair. One that was never missed is passed over."""
        found = self.found(pair)
        good, missed = found.counts.good, found.counts.misses
        if found.stage is Stage.UNKNOWN:
            return good > 0 and not missed
        return found.is_at_goal or (found.stage.is_worked_out and good >= _RIGHT_A_MISS * missed)

    def is_missed(self, pair: Pair) -> bool:
        return bool(self.found(pair).seen) and not self.is_ready(pair)

    @cached_property
    def taught(self) -> dict[Topic, list[Played]]:
        return lessons.by_topic(self.history)

    @cached_property
    def _games(self) -> list[Played]:
        return [piece for piece in self.history if piece.step]

    @cached_property
    def is_begun(self) -> bool:
        return all_by_heart(10, self.findings) or any(
            path.is_at_the_end(game.step) for game in self._games
        )

    @cached_property
    def _plays_twenty(self) -> bool:
        return any(game.evidence["total"] == 20 for game in self._games)

    @cached_property
    def _may_pass_ten(self) -> bool:
        if all_by_heart(10, self.findings) or TEENS_LESSON in self.taught or self._plays_twenty:
            return True
        days = {each.day for each in self.history if each.evidence["total"] in SMALL_TOTALS[1:]}
        return len(days) >= _DAYS_BELOW_TEN and all(map(self.is_ready, SMALL_PAIRS))

    @cached_property
    def met(self) -> list[Topic]:
        """The lessons that were taken, and those that the child turned out not to need."""
        if not (self.is_begun and TEENS_LESSON in self.taught):
            return []

        def is_known(topic: Topic) -> bool:
            fact = fact_of(topic)
            return bool(fact and self.found(fact).is_at_goal)

        return [topic for topic in ORDER if topic in self.taught or is_known(topic)]

    @cached_property
    def facts(self) -> list[Pair]:
        """The pairs of 11 to 18 that have been met."""
        return [*TEN_AND_MORE, *filter(None, map(fact_of, self.met))] if self.met else []

    @cached_property
    def in_hand(self) -> list[Topic]:
        """What is being practised now, in the order of the lessons."""
        return [topic for topic in self.met if topic in self.taught and not self._is_done(topic)]

    def _is_done(self, topic: Topic) -> bool:
        days = (self.today - self.taught[topic][0].day).days
        if fact := fact_of(topic):
            found = self.found(fact)
            return found.is_at_goal or (found.stage.is_worked_out and days >= _DAYS_IF_SLOW)
        is_practised = topic.low != TAKING_AWAY or days >= _DAYS_OF_TAKING_AWAY
        return is_practised and not self._went_badly(topic)

    def _went_badly(self, topic: Topic) -> bool:
        """A lesson that no stage follows up is given again until it is passed, or given thrice."""
        taken = self.taught[topic]
        return len(taken) < lessons.WAYS and not any(each.evidence["passed"] for each in taken)

    @cached_property
    def next_topic(self) -> Topic | None:
        return next((topic for topic in ORDER if topic not in self.met), None)

    @cached_property
    def waits_for(self) -> list[Pair]:
        """The pairs that the next lesson needs, and that are not worked out yet."""
        needed = needed_for(self.next_topic) if self.next_topic else ()
        return [pair for pair in needed if not self.is_ready(pair)]

    @cached_property
    def failing(self) -> list[Pair]:
        """The facts across ten whose latest tries went badly."""

        def is_failing(found: Finding) -> bool:
            return found.stage is Stage.NOT_YET or (found.counts.mistakes > 1 and not found.steady)

        return [pair for pair in self.facts if pair.crosses_ten and is_failing(self.found(pair))]

    @cached_property
    def to_blame(self) -> list[Pair]:
        """The shaky pairs that hold the child back: 2 + 3, where 8 + 5 fails because of it."""
        under = [each for pair in self.failing for each in leans_on(pair)]
        shaky = [pair for pair in under if self.is_missed(pair) or not self._holds(pair)]
        return list(dict.fromkeys([*shaky, *filter(self.is_missed, self.waits_for)]))

    def _holds(self, pair: Pair) -> bool:
        found = self.found(pair)
        return found.steady or not found.counts.mistakes

    @cached_property
    def shaky(self) -> list[Pair]:
        """The pairs below ten that come back: those to blame, those missed, then those counted."""
        to_blame = [pair for pair in self.to_blame if pair.total < 10]
        counted = [pair for pair in SMALL_PAIRS if self.found(pair).is_trouble]
        return list(dict.fromkeys([*to_blame, *filter(self.is_missed, SMALL_PAIRS), *counted]))

    @property
    def total(self) -> int | None:
        """The total that is being worked on now, if the child is past ten."""
        topics = [each for each in (*self.met, *self.in_hand) if each.low != THREE_NUMBERS]
        return topics[-1].total if topics else None

    @cached_property
    def lesson(self) -> Topic | None:
        """At most one in a day. What the child stands on is mended before anything new."""
        if any(pieces[-1].day == self.today for pieces in self.taught.values()):
            return None
        not_yet = [pair for pair in SMALL_PAIRS if self.found(pair).stage is Stage.NOT_YET]
        footing = [*pairs_at(Stage.NOT_YET, self.findings, 10), *self.to_blame]
        unexplained = [
            pair for pair in self.failing if set(leans_on(pair)).isdisjoint(self.to_blame)
        ]
        unpassed = [topic for topic in self.in_hand if not fact_of(topic)]
        return (
            self._again(footing)
            or self._again(unexplained)
            or lessons.longest_rested(filter(self._went_badly, unpassed), self.taught, self.today)
            or self._new_lesson()
            or self._again(not_yet)
        )

    def _again(self, pairs: Sequence[Pair]) -> Topic | None:
        return lessons.to_teach_again(pairs, self.taught, self.findings, self.today)

    def _new_lesson(self) -> Topic | None:
        has_room = len(self.in_hand) < _MOST_IN_HAND and not self.waits_for
        return self.next_topic if has_room and self._may_pass_ten else None

    def pairs_in_deck(self, total: int) -> Sequence[Pair]:
        """A teen's deck holds only the facts that have been met."""
        return [pair for pair in pairs_of(total) if total not in TEENS or pair in self.facts]

    @cached_property
    def totals(self) -> list[int]:
        """Those past ten that have pyramids, in the order in which they opened."""
        teens = dict.fromkeys(pair.total for pair in self.facts if pair.crosses_ten)
        return [*teens, *([20] if TWENTY_LESSON in self.met or self._plays_twenty else [])]

    @cached_property
    def step(self) -> Step:
        """Every second game is on what is in hand. Between those, ten takes turns with the rest."""
        played = {game.evidence["total"]: index for index, game in enumerate(self._games)}

        def stalest(totals: Sequence[int]) -> int:
            return min(totals, key=lambda total: played.get(total, -1))

        new = [each.total for each in reversed(self.in_hand) if self._is_played(each)]
        last = self._games[-1].evidence["total"] if self._games else None
        if total := self._just_taught():
            return self.step_for(total)
        if new and last not in new:
            return self.step_for(stalest(new))
        small = list(dict.fromkeys(pair.total for pair in self.shaky))[:2]
        earlier = [total for total in self.totals if total not in new]
        # With nothing in hand, the totals that were met earlier take its turns.
        if earlier and not new and last not in earlier:
            return self.step_for(stalest(earlier))
        strands = [[10], *([small] if small else []), *([earlier] if earlier and new else [])]
        waited_longest = min(strands, key=lambda each: max(played.get(t, -1) for t in each))
        return self.step_for(stalest(waited_longest))

    def _is_played(self, topic: Topic) -> bool:
        return topic.total in self.totals and topic.low != THREE_NUMBERS

    def _just_taught(self) -> int | None:
        """A lesson's own pyramid comes straight after it."""
        evidence = self.history[-1].evidence if self.history else None
        if not evidence or "taught" not in evidence or self.history[-1].day != self.today:
            return None
        return evidence["total"] if evidence["total"] in (*SMALL_TOTALS, 10, *self.totals) else None

    def step_for(self, total: int) -> Step:
        if total == 10:
            is_lost = pairs_at(Stage.NOT_YET, self.findings, 10)
            return STEPS[MAIN_STEP if is_lost else PLANNING_STEP]
        step = STEPS[f"total{total}"]
        cards = len(deck_of_pairs(total, [pair.low for pair in self.pairs_in_deck(total)]))
        rows = max(each for each in ROWS if pyramid_size(each) <= _MOST_OF_DECK * cards)
        return step._replace(rows=min(rows, step.rows))
