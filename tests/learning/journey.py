"""A simulated child's way along the path, with the step, the deal and the sheet on automatic."""

from collections.abc import Iterator
from typing import NamedTuple

from edu_pyramid.learning.evidence import from_game
from edu_pyramid.learning.fading import Sheet, sheet_for
from edu_pyramid.learning.fluency import assess
from edu_pyramid.learning.path import REMEMBERED, Played, Step, focus, next_step
from edu_pyramid.learning.simulation import SimulatedChild
from edu_pyramid.solitaire.deal import Deal, Variant
from edu_pyramid.solitaire.dealer import make_deal
from edu_pyramid.solitaire.events import Event
from edu_pyramid.solitaire.progress import replay_events


class Stop(NamedTuple):
    step: Step
    sheet: Sheet
    deal: Deal
    events: list[Event]


def journey(child: SimulatedChild, piles: int = 1) -> Iterator[Stop]:
    """Game after game, without end."""
    history: list[Played] = []
    while True:
        findings = assess([played.evidence for played in history])
        step = next_step(history[-REMEMBERED:], findings)
        sheet = sheet_for(step.total, findings)
        variant = Variant(piles, step.rows, step.total)
        deal = make_deal(variant, step.level, child.random, focus(step.total, findings))
        events = child.play(deal, sheet)
        cleared = replay_events(deal, events).table.score == 0
        history.append(Played(step.key, cleared, from_game(deal, events)))
        yield Stop(step, sheet, deal, events)
