"""What a player's standing means for the table: its next deal, and its help."""

from random import Random
from typing import Any

from edu_pyramid.learning.pairs import lows_of
from edu_pyramid.learning.standing import Standing
from edu_pyramid.solitaire.cards import TOTALS
from edu_pyramid.store.database import db
from edu_pyramid.store.play.games import Dealt
from edu_pyramid.store.play.players import Player
from edu_pyramid.store.progress import standing
from edu_pyramid.web.common import dates, dealing
from edu_pyramid.web.common.whats_next import Settings


def plan_for(player: Player, settings: Settings) -> Standing:
    plan = standing.of(player, dates.zone(), settings.step, settings.pairs)
    # Dealing must not hold the write lock.
    db.session.commit()
    return plan


def deal(plan: Standing, settings: Settings, *, full_deck: bool = False) -> Dealt:
    with dealing.turn(plan.level):
        cards = plan.deal(settings.piles, Random(), full_deck=full_deck)
    frames = _framed(plan, settings, plan.step.total)
    return Dealt(cards, plan.level, plan.step_key, frames)


def fading(plan: Standing, settings: Settings) -> dict[int, dict[str, Any]]:
    """For each total: the pairs on the sheet, and those whose cards have frames."""
    shown = {}
    for total in TOTALS:
        pairs = plan.helped_pairs(total)
        stage = "frames" if pairs == lows_of(total) else "folded" if pairs else "closed"
        shown[total] = {"stage": stage, "pairs": pairs, "frames": _framed(plan, settings, total)}
    return shown


def _framed(plan: Standing, settings: Settings, total: int) -> list[int]:
    return list(lows_of(total) if settings.frames_pinned else plan.helped_pairs(total))
