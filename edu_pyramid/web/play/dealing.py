"""The deals that suit a player's standing, and the help that goes with them."""

import threading
from contextlib import AbstractContextManager, nullcontext
from random import Random
from time import monotonic

from edu_pyramid.learning.pairs import lows_of
from edu_pyramid.learning.standing import Standing
from edu_pyramid.store.classes import class_sessions
from edu_pyramid.store.play.games import Dealt, knows_how_to_play
from edu_pyramid.store.play.players import Player
from edu_pyramid.web.common import visitor
from edu_pyramid.web.play.settings import Settings
from edu_pyramid.web.play.types import DealInHand, Fading, Hand

_SLOW_LEVELS = ("tricky", "even")
#: Some deals are slow to find. A page that gets fewer than it wanted asks again.
_HAND_SECONDS = 0.1
_searching = threading.Lock()


def queue(level: object) -> AbstractContextManager[object]:
    """Slow deals are searched for one at a time, since each search slows every other request.

    Commit before it, so that no connection or write lock is held in the queue.
    """
    return _searching if level in _SLOW_LEVELS else nullcontext()


def deal(standing: Standing, settings: Settings, *, full_deck: bool = False) -> Dealt:
    with queue(standing.level):
        cards = standing.deal(settings.piles, Random(), full_deck=full_deck)
    return Dealt(cards, standing.level, standing.step_key)


def hand(player: Player, standing: Standing, settings: Settings, wanted: int) -> Hand:
    """All of a class's shared deals, from the one that this child has reached, or else new ones."""
    shared, who = settings.shared_deals, visitor.current()
    if shared and who.class_session and who.pupil:
        reached = class_sessions.finished(who.class_session, who.pupil) % len(shared)
        return Hand(
            [DealInHand(**each) for each in (*shared[reached:], *shared[:reached])], "", True
        )
    first = standing.first_deal(settings.piles)
    # A game together is no part of the standing, so the welcome would be dealt again and again.
    if first and knows_how_to_play(player, None):
        first = None
    deals: list[DealInHand] = []
    if first and wanted:
        deals.append(DealInHand(**Dealt(first, standing.level, standing.step_key).to_json()))
    deadline, ahead = monotonic() + _HAND_SECONDS, standing
    while len(deals) < wanted and not (deals and monotonic() > deadline):
        dealt = deal(ahead, settings)
        deals.append(DealInHand(**dealt.to_json()))
        ahead = ahead.after(dealt.deal)
    dealt_for = f"welcome {settings.piles}" if first else _suited_to(standing, settings)
    return Hand(deals, dealt_for, False)


def _suited_to(standing: Standing, settings: Settings) -> str:
    # Past ten the totals take turns, so a deal for any of them is worth keeping.
    if standing.is_climbing:
        return f"climb {settings.piles}"
    suited_to = standing.step.key, standing.on_path, settings.piles, len(standing.pairs)
    return " ".join(map(str, (*suited_to, *settings.pairs)))


def frames(standing: Standing, settings: Settings, total: int) -> list[int]:
    """The pairs whose cards begin with ten frames."""
    return list(lows_of(total) if settings.frames_pinned else standing.helped_pairs(total))


def fading(standing: Standing, settings: Settings, total: int) -> Fading:
    pairs, framed = standing.helped_pairs(total), frames(standing, settings, total)
    if pairs == lows_of(total):
        return Fading("frames", pairs, framed)
    return Fading("folded" if pairs else "closed", pairs, framed)
