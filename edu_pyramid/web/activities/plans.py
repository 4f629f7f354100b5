"""What a player should play next, and with how much help."""

from dataclasses import dataclass
from random import Random
from typing import Any

from edu_pyramid.learning import fading, path
from edu_pyramid.learning.fluency import Findings
from edu_pyramid.solitaire.cards import TOTALS
from edu_pyramid.solitaire.deal import Variant
from edu_pyramid.solitaire.dealer import make_deal
from edu_pyramid.store.play.games import Dealt
from edu_pyramid.store.play.players import Player
from edu_pyramid.store.progress import standing


@dataclass(frozen=True)
class Plan:
    step: path.Step
    #: The path chose the step, so its games move the child along.
    on_path: bool
    findings: Findings

    def deal(self, piles: int) -> Dealt:
        step = self.step
        variant = Variant(piles, step.rows, step.total)
        deal = make_deal(variant, step.level, Random(), path.focus(step.total, self.findings))
        return Dealt(deal, step.level, step.key if self.on_path else None)

    def fading(self) -> dict[int, dict[str, Any]]:
        return {total: fading.sheet_for(total, self.findings)._asdict() for total in TOTALS}


def plan_for(player: Player, step: str | None) -> Plan:
    """With no step set, the path chooses one."""
    place = standing.of(player)
    return Plan(path.STEPS[step] if step else place.next_step, not step, place.findings)
