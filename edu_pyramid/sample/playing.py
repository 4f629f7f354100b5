"""Fill a player's record with weeks of simulated play."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cache
from itertools import islice
from random import Random
from statistics import fmean

from edu_pyramid.learning import evidence, fluency, path
from edu_pyramid.learning.fading import sheet_for
from edu_pyramid.learning.path import Played, Step
from edu_pyramid.learning.simulation import SimulatedChild
from edu_pyramid.sample.routine import Routine
from edu_pyramid.solitaire import spotter
from edu_pyramid.solitaire.deal import Variant
from edu_pyramid.solitaire.dealer import make_deal
from edu_pyramid.solitaire.yardstick import Yardstick
from edu_pyramid.store.database import new_public_id
from edu_pyramid.store.play import game_events, games, rounds
from edu_pyramid.store.play.games import Dealt
from edu_pyramid.store.play.players import Player
from edu_pyramid.store.progress import badges

#: The chances of leaving a game, of trying a deal again, and of ending with Quick tens.
_ABANDONS, _RETRIES, _QUICK_TENS = 0.07, 0.5, 0.2
#: Fewer than for a real game's usual score, which would double the wait for the demo.
_PLAYS = 50
_BREATHER = timedelta(seconds=20)
_ROUND = timedelta(minutes=1)

_Need = tuple[Step, tuple[int, ...]]


def play(
    player: Player, child: SimulatedChild, routine: Routine, weeks: int, until: datetime
) -> None:
    """Follow the path from its start. It deals as it writes, so call it before the app serves."""
    run = _Run(player, child, until)
    for start in routine.sittings(weeks, until, child.random):
        run.sit_down(start, child.random.randint(1, routine.most_games))


@cache
def _deal(need: _Need, number: int) -> tuple[Dealt, Yardstick]:
    """Dealing is slow, so children with the same needs share their deals."""
    step, focus = need
    random = Random(f"{step.key} {focus} {number}")
    deal = make_deal(Variant(1, step.rows, step.total), step.level, random, focus)
    usual = fmean(islice(spotter.scores(deal, random), _PLAYS))
    # The dealer has proved that every deal of the path can be cleared.
    return Dealt(deal, step.level, step.key), Yardstick(par=0, usual=usual)


@dataclass
class _Run:
    player: Player
    child: SimulatedChild
    clock: datetime
    history: list[Played] = field(default_factory=list)
    findings: fluency.Findings = field(default_factory=dict)
    deals_had: Counter[_Need] = field(default_factory=Counter)

    def sit_down(self, start: datetime, game_count: int) -> None:
        self.clock = start
        for _ in range(game_count):
            step = path.next_step(self.history[-path.REMEMBERED :], self.findings)
            need = step, path.focus(step.total, self.findings)
            self.deals_had[need] += 1
            dealt, yardstick = _deal(need, self.deals_had[need])
            if not self._clears(dealt, yardstick) and self._happens(_RETRIES):
                self._clears(dealt, yardstick)
        if self._happens(_QUICK_TENS):
            answers = self.child.quick_round()
            rounds.save(self.player, new_public_id(), 10, answers, self.clock + _ROUND)
            self._learn_from(Played(None, False, evidence.from_round(10, answers)))
        badges.grow_badges(self.player, self.findings)

    def _clears(self, dealt: Dealt, yardstick: Yardstick) -> bool:
        """Play a deal once."""
        events = self.child.play(dealt.deal, sheet_for(dealt.deal.variant.total, self.findings))
        if self._happens(_ABANDONS):
            events = events[: len(events) // 2]
        game = games.start(self.player, dealt, started_at=self.clock)
        self.clock += timedelta(milliseconds=sum(event["ms"] for event in events))
        game_events.add_to(game, events, self.clock)
        game.par, game.usual = yardstick
        game.arrived_at = self.clock
        game.evidence = shown = game.evidence or evidence.from_game(dealt.deal, events)
        game.evidence_version = evidence.VERSION
        self.clock += _BREATHER
        self._learn_from(Played(dealt.step, game.score == 0, shown))
        return game.score == 0

    def _learn_from(self, played: Played) -> None:
        self.history.append(played)
        self.findings = fluency.assess([each.evidence for each in self.history])

    def _happens(self, chance: float) -> bool:
        return self.child.random.random() < chance
