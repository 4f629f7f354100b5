"""A first game's guided opening: a true claim, a bluff that is called, and a call of one's own.

It is the friendly game by its usual rules, with the child in seat 0 and two robots. Only the first
cards and the robots' answers are set, so that each player comes out of it with two pebbles.
"""

from collections.abc import Sequence
from random import Random

from edu_pyramid.bluff.events import Event
from edu_pyramid.bluff.house import FRIENDLY, ROWS
from edu_pyramid.bluff.rules import Game, Phase

_FLIPS = ("7S", "4S", "9S")
_HANDS = ("3H", "5D", "8C", "6H", "8D", "4C", "5S", "2S", "7D")
_DRAWS = ("2H", "9H")
#: For each guided card, who claims it, and whom they name.
_CLAIMS = ((0, 1), (0, 2), (2, 0))
CARDS = len(_CLAIMS)


def shuffle(random: Random) -> list[str]:
    rest = FRIENDLY.shuffle(random)
    for card in (*_FLIPS, *_HANDS, *_DRAWS):
        rest.remove(card)
    unguided = len(ROWS) - len(_FLIPS)
    return [*_FLIPS, *rest[:unguided], *_HANDS, *_DRAWS, *rest[unguided:]]


def is_dealt(cards: Sequence[str]) -> bool:
    """Whether these cards came from `shuffle`. Chance would never set all fourteen of them."""
    after_pyramid = (*_HANDS, *_DRAWS)
    set_cards = (*cards[: len(_FLIPS)], *cards[len(ROWS) :][: len(after_pyramid)])
    return set_cards == (*_FLIPS, *after_pyramid)


def scripted_event(game: Game, seat: int) -> Event | None:
    """What a robot does, or a child is shown to do. None once the opening is over."""
    if game.flipped > CARDS or seat not in game.waiting:
        return None
    if game.phase is Phase.LOOK:
        return {"seat": seat, "kind": "ready"}
    if game.phase is Phase.ANSWER:
        return {"seat": seat, "kind": "call"}
    if game.phase is Phase.SHOW:
        return {"seat": seat, "kind": "show", "place": 0}
    claimer, target = _CLAIMS[game.flipped - 1]
    if game.phase is Phase.CLAIM and seat == claimer and target in game.targets(seat):
        return {"seat": seat, "kind": "claim", "target": target}
    return {"seat": seat, "kind": "pass"}
