"""Where a child stands, and so what they should do next and with how much help."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from random import Random

from edu_pyramid.learning import fluency, lessons, levels, mixed_questions, path, reviews, welcome
from edu_pyramid.learning.climb import Climb
from edu_pyramid.learning.evidence import Played, from_game
from edu_pyramid.learning.pairs import Pair, pairs_of, smaller_total
from edu_pyramid.learning.path import FIRST_STEPS, PATH, STEPS, Step
from edu_pyramid.learning.stages import Finding, Findings, Stage, all_by_heart, pairs_at
from edu_pyramid.solitaire.deal import Deal, Variant
from edu_pyramid.solitaire.dealer import make_deal


@dataclass(frozen=True)
class Standing:
    #: The latest play, oldest first.
    history: Sequence[Played]
    today: date
    #: The key of a step that someone has set. None follows the path.
    set_step: str | None = None
    #: The child is judged without timing.
    untimed: bool = False
    #: The pairs that a teacher has set, by their smaller numbers. They make ten.
    set_pairs: Sequence[int] = ()
    #: What the history shows, where that has been worked out already.
    kept_findings: Findings | None = None
    #: The set step is one played before, so a teen's deck holds only what has been taught.
    is_played_again: bool = False

    @property
    def on_path(self) -> bool:
        return self.set_step is None

    @cached_property
    def findings(self) -> Findings:
        return self.kept_findings or fluency.assess(self.history, untimed=self.untimed)

    @cached_property
    def position(self) -> path.Position:
        return path.position_of(self.history, self.findings, untimed=self.untimed)

    @cached_property
    def climb(self) -> Climb:
        """It says what has been met past ten, and chooses the play only while `is_climbing`."""
        return Climb(self.history, self.findings, self.today)

    @cached_property
    def set_pairs_to_learn(self) -> list[Pair]:
        known = pairs_at(Stage.BY_HEART, self.findings, 10)
        return [pair for pair in pairs_of(10) if pair.low in self.set_pairs and pair not in known]

    @cached_property
    def is_climbing(self) -> bool:
        """At the path's end, unless a set step holds the child back, or set pairs do."""
        is_at_the_end = path.is_at_the_end(PATH[self.position.number].key)
        return is_at_the_end and self.on_path and not self.set_pairs_to_learn

    @property
    def _revisits_the_climb(self) -> bool:
        return self.is_played_again and STEPS[self.set_step or ""].total in self.climb.totals

    @cached_property
    def step(self) -> Step:
        if self.set_step and self._revisits_the_climb:
            return self.climb.step_for(STEPS[self.set_step].total)
        if self.set_step:
            return STEPS[self.set_step]
        if self.is_climbing:
            return self.climb.step
        step = PATH[self.position.number]
        if self.set_pairs:
            return step if step.total == 10 else STEPS["rows3"]
        total = smaller_total(step.total)
        if total and self._needs_a_rest and not all_by_heart(total, self.findings):
            return Step("", 3, total, "sure")
        return step

    @property
    def step_key(self) -> str | None:
        """For a game that moves the child along the path."""
        return (self.on_path and self.step.key) or None

    @property
    def _needs_a_rest(self) -> bool:
        """Every third game of a child who is stuck is a small one, with smaller numbers."""
        games = [piece for piece in self.history if piece.evidence["kind"] == "game"]
        return self.position.is_stuck and all(game.step for game in games[-2:])

    @property
    def level(self) -> str:
        return levels.level_for(self.step, self.history) if self.step_key else self.step.level

    @property
    def is_guarded(self) -> bool:
        return self.is_being_placed or (self.on_path and levels.is_guarded(self.history))

    @cached_property
    def pairs(self) -> Sequence[Pair]:
        """Those in the next deck. A new child's has all, so that it can place them."""
        if self.is_climbing or self._revisits_the_climb:
            return self.climb.pairs_in_deck(self.step.total)
        if self._set_in_step and self.step.rows == 3 and self.step.total <= 10:
            return (
                self._set_in_step
                if len(self._set_in_step) > 1
                else sorted({*self._set_in_step, pairs_of(self.step.total)[0]})
            )
        if self.on_path and self.step.key in FIRST_STEPS and not self.is_being_placed:
            return lessons.open_pairs(self.step.total, self.history, self.findings)
        return pairs_of(self.step.total)

    @property
    def _set_in_step(self) -> list[Pair]:
        """The step's pairs that have the smaller numbers of the set ones."""
        return [pair for pair in pairs_of(self.step.total) if pair.low in self.set_pairs]

    def deal(self, piles: int, random: Random, *, full_deck: bool = False) -> Deal:
        step = self.step
        lows = [pair.low for pair in (pairs_of(step.total) if full_deck else self.pairs)]
        to_blame = self.climb.to_blame if self.is_climbing else ()
        wanted = [pair.low for pair in to_blame if pair.total == step.total]
        if not wanted and (step.total == 10 or not self.is_climbing):
            wanted = [pair.low for pair in self._set_in_step]
        focus = [low for low in wanted or path.focus(step.total, self.findings) if low in lows]
        variant = Variant(piles, step.rows, step.total)
        return make_deal(variant, self.level, random, focus, sorted(lows))

    def after(self, deal: Deal) -> "Standing":
        """For dealing further ahead. Past ten, the total changes from one game to the next."""
        if not self.is_climbing:
            return self
        game = Played(from_game(deal, []), self.today, self.step_key)
        return replace(self, history=[*self.history, game], kept_findings=self.findings)

    def helped_pairs(self, total: int) -> tuple[int, ...]:
        return levels.helped_pairs(total, self.findings)

    @cached_property
    def is_being_placed(self) -> bool:
        is_free = self.on_path and not self.set_pairs
        return is_free and path.is_being_placed(self.position.number, self.history)

    def first_deal(self, piles: int) -> Deal | None:
        """The welcome, for a child who has not begun any pyramid."""
        has_played = any(piece.evidence["kind"] == "game" for piece in self.history)
        return welcome.first_deal(piles) if self.is_being_placed and not has_played else None

    @property
    def questions(self) -> list[reviews.Question]:
        """Those that open today's play. There are none once the day has had a round or a lesson.

        A child's first day has none either, since play comes before any test.
        """
        todays = {piece.evidence["kind"] for piece in self.history if piece.day == self.today}
        is_first_day = all(piece.day == self.today for piece in self.history)
        if todays - {"game"} or self.is_being_placed or (is_first_day and self.on_path):
            return []
        if self.is_climbing:
            return mixed_questions.of_the_day(self.climb)
        # A pair is not asked before its lesson.
        met = [pair for pair in self.pairs if lessons.is_met(pair, self.history, self.findings)]
        has_made_any = any(self.findings.get(pair, Finding()).counts.good for pair in self.pairs)
        pairs = met if self.step.key in FIRST_STEPS or not (met or has_made_any) else self.pairs
        return reviews.opening_questions(
            self._set_in_step or pairs, self.history, self.findings, self.today
        )

    @property
    def lesson(self) -> lessons.Topic | None:
        if self.is_being_placed:
            return None
        if self.is_climbing:
            return self.climb.lesson
        if self._set_in_step:
            return lessons.lesson_among(self._set_in_step, self.history, self.findings, self.today)
        return lessons.lesson_due(self.step, self.history, self.findings, self.today)
