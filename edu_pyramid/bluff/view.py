"""What a seat may see now. Nothing else of a game leaves the server, or reaches a robot."""

from typing import NamedTuple

from edu_pyramid.bluff.house import HouseRules
from edu_pyramid.bluff.rules import Claim, Game, Outcome, Phase


class View(NamedTuple):
    house: HouseRules
    #: None for someone who is only watching.
    seat: int | None
    phase: Phase
    turn: int
    waiting: list[int]
    flipped: tuple[str, ...]
    #: The pebbles that the last card flipped is worth.
    worth: int
    pebbles: tuple[int, ...]
    claims: tuple[Claim, ...]
    outcomes: tuple[Outcome, ...]
    winners: list[int]
    #: None for each card that lies face down.
    hand: list[str | None]
    targets: list[int]


def view_of(game: Game, seat: int | None) -> View:
    return View(
        game.house,
        seat,
        game.phase,
        game.turn,
        sorted(game.waiting),
        game.pyramid[: game.flipped],
        game.worth if game.flipped else 0,
        game.pebbles,
        game.claims,
        game.outcomes,
        game.winners,
        [] if seat is None else _hand(game, seat),
        [] if seat is None else game.targets(seat),
    )


def _hand(game: Game, seat: int) -> list[str | None]:
    """The hand as its player sees it. A card shows until they say that they are ready."""
    looking = game.phase is Phase.LOOK and seat in game.waiting
    recited = any(each.kind == "recite" and each.seat == seat for each in game.outcomes)
    return [
        card
        if game.house.open_hands or recited or (looking and game.drawn in (None, slot))
        else None
        for slot, card in enumerate(game.hands[seat])
    ]
