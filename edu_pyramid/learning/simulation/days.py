"""A simulated child's days on the path, in the order that their home page leads them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import groupby
from random import Random
from typing import NamedTuple

from edu_pyramid.learning.evidence import Played, from_game, from_lesson, from_round
from edu_pyramid.learning.fluency import RECENT, assess_total, recent_by_total
from edu_pyramid.learning.lessons import Topic
from edu_pyramid.learning.path import REMEMBERED
from edu_pyramid.learning.rounds import Answer
from edu_pyramid.learning.simulation.child import SimulatedChild
from edu_pyramid.learning.stages import Findings
from edu_pyramid.learning.standing import Standing
from edu_pyramid.solitaire.deal import Deal
from edu_pyramid.solitaire.events import Event
from edu_pyramid.solitaire.progress import replay_events


class GamePlayed(NamedTuple):
    played: Played
    deal: Deal
    level: str
    frames: tuple[int, ...]
    events: list[Event]


class RoundPlayed(NamedTuple):
    played: Played
    answers: list[Answer]
    taps: Sequence[int] = ()


class LessonTaken(NamedTuple):
    played: Played
    topic: Topic
    answers: list[Answer]


Activity = GamePlayed | RoundPlayed | LessonTaken


class SharedDeals:
    """Dealing is slow, so simulated children with the same needs share a stock of deals."""

    def __init__(self, most: int = 24) -> None:
        self._most = most
        self._deals: dict[str, Deal] = {}

    def dealer(self) -> Callable[[Standing], Deal]:
        """A dealer for one child, who gets each deal of a kind before any comes round again."""
        had: Counter[str] = Counter()

        def deal(standing: Standing) -> Deal:
            need = f"{standing.step} {standing.level} {standing.pairs}"
            had[need] += 1
            key = f"{need} {had[need] % self._most}"
            if key not in self._deals:
                self._deals[key] = standing.deal(1, Random(key))
            return self._deals[key]

        return deal


@dataclass
class Learner:
    child: SimulatedChild
    history: list[Played] = field(default_factory=list)
    #: Stands in for the dealer, where many children share their deals to save time.
    dealer: Callable[[Standing], Deal] | None = None
    #: As in the store, a total is judged again only when it has new play.
    _judged: dict[int, tuple[list[Played], Findings]] = field(default_factory=dict)

    def standing(self, day: date) -> Standing:
        """The standing on a day, worked out from only as much history as the store would read."""
        read: dict[object, int] = defaultdict(int)
        kept = []
        for piece in reversed(self.history):
            kind, total = piece.evidence["kind"], piece.evidence["total"]
            read[kind] += 1
            read[kind, total] += 1
            if read[kind] <= REMEMBERED or read[kind, total] <= RECENT:
                kept.append(piece)
        findings: Findings = {}
        for total, pieces in recent_by_total(kept[::-1]).items():
            if total not in self._judged or self._judged[total][0] != pieces:
                self._judged[total] = pieces, assess_total(total, pieces)
            findings |= self._judged[total][1]
        return Standing(kept[::-1], day, kept_findings=findings)

    def play_on(self, day: date) -> Iterator[Activity]:
        """One thing after another, until the caller stops asking."""
        while True:
            for activity in self._next(self.standing(day)):
                self.history.append(activity.played)
                yield activity

    def _next(self, standing: Standing) -> Iterator[Activity]:
        day = standing.today
        if questions := standing.questions:
            taps = [self.child.tap() for _ in range(2 if len(questions) > 2 else 1)]
            for total, asked in groupby(questions, key=lambda question: question.total):
                answers = [
                    self.child.answer(total, q.given, minus=q.minus, is_sum=q.sum) for q in asked
                ]
                yield RoundPlayed(Played(from_round(total, answers, taps), day), answers, taps)
        elif topic := standing.lesson:
            yield _lesson(topic, self.child.take_lesson(*topic), day)
        else:
            yield self._game(standing)

    def _game(self, standing: Standing) -> GamePlayed:
        deal = standing.first_deal(1) or (
            self.dealer(standing) if self.dealer else standing.deal(1, self.child.random)
        )
        helped = standing.helped_pairs(deal.variant.total)
        nudged, guarded = standing.level == "sure", standing.is_guarded
        events = self.child.play(deal, helped, helped, nudged=nudged, guarded=guarded)
        cleared = replay_events(deal, events).table.score == 0
        played = Played(from_game(deal, events, helped), standing.today, standing.step_key, cleared)
        return GamePlayed(played, deal, standing.level, helped, events)


def _lesson(topic: Topic, answers: list[Answer], day: date) -> LessonTaken:
    return LessonTaken(Played(from_lesson(*topic, answers), day), topic, answers)
