"""Robots. One decides from its seat's view, and from what it remembers of its own cards."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random
from typing import NamedTuple

from edu_pyramid.bluff.events import Event
from edu_pyramid.bluff.house import rank_of
from edu_pyramid.bluff.rules import Game, Phase
from edu_pyramid.bluff.view import View, view_of


class Strength(StrEnum):
    EASY = "easy"
    CLEVER = "clever"


class _Habits(NamedTuple):
    #: The chance of having forgotten a face-down card by the top of the pyramid.
    forgets: float
    bluffs: float
    #: The chance of a call on a whim. None weighs the odds instead.
    calls: float | None


_HABITS = {Strength.EASY: _Habits(0.5, 0.2, 0.35), Strength.CLEVER: _Habits(0.15, 0.1, None)}
#: What a clever robot first expects of a player: one bluff in this many cards with no match.
_EXPECTED_BLUFFS = 0.25


def robot_event(game: Game, seat: int, strength: Strength, secret: str) -> Event:
    """`secret` seeds its whims, so that it plays the same in every process and after a restart."""
    habits, view = _HABITS[strength], view_of(game, seat)
    gone = habits.forgets * game.flipped / len(game.pyramid)
    # A seat has looked at each of its cards. Once forgotten, a card stays forgotten.
    memory = [
        rank_of(card) if showing or Random(f"{secret} {seat} {card}").random() >= gone else None
        for card, showing in zip(game.hands[seat], view.hand, strict=True)
    ]
    return _decide(view, seat, memory, habits, Random(f"{secret} {seat} {game.turn}"))


def _decide(
    view: View, seat: int, memory: Sequence[int | None], habits: _Habits, random: Random
) -> Event:
    if view.phase is Phase.LOOK:
        return {"seat": seat, "kind": "ready"}
    if view.phase is Phase.RECITAL:
        ranks = [rank or random.randint(1, view.house.highest_rank) for rank in memory]
        return {"seat": seat, "kind": "recite", "ranks": ranks}
    wanted = view.house.match_for(view.flipped[-1])
    if view.phase is Phase.ANSWER:
        calls = (
            _doubts(view, memory, wanted)
            if habits.calls is None
            else random.random() < habits.calls
        )
        return {"seat": seat, "kind": "call" if calls else "accept"}
    # With no match in mind, a forgotten card is the best hope.
    slot = next((memory.index(rank) for rank in (wanted, None) if rank in memory), 0)
    if view.phase is Phase.SHOW:
        return {"seat": seat, "kind": "show", "place": slot}
    targets = random.sample(view.targets, len(view.targets))
    target = min(targets, key=view.pebbles.__getitem__) if habits.calls is None else targets[0]
    if view.phase is Phase.AGAIN and wanted in memory:
        return {"seat": seat, "kind": "again", "target": target, "place": slot}
    if view.phase is Phase.CLAIM and (wanted in memory or random.random() < habits.bluffs):
        return {"seat": seat, "kind": "claim", "target": target}
    return {"seat": seat, "kind": "pass"}


def _doubts(view: View, memory: Sequence[int | None], wanted: int) -> bool:
    """Whether a bluff is likelier than a match, from the cards seen and the claimer's record."""
    house = view.house
    seen = [*map(rank_of, view.flipped), *filter(None, memory)]
    unseen = house.copies * house.highest_rank - len(seen)
    holds = 1 - (1 - (house.copies - seen.count(wanted)) / unseen) ** house.hand_size
    shows = [
        each.matched
        for each in view.outcomes
        if (each.kind, each.seat) == ("show", view.claims[0].seat)
    ]
    bluffs = _EXPECTED_BLUFFS * (1 + shows.count(False)) / (1 + shows.count(True))
    return (1 - holds) * bluffs > holds
