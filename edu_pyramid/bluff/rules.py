"""The rules: a game never changes, and an event gives a new game or an error.

Everyone claims or passes on a card at their own pace. The claims are then settled one at a
time, in the order that they were made.
"""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import reduce
from random import Random
from typing import NamedTuple, Self, TypeVar

from edu_pyramid.bluff.events import Event
from edu_pyramid.bluff.house import FEWEST_PLAYERS, ROWS, HouseRules, rank_of
from edu_pyramid.errors import InputError

_T = TypeVar("_T")


class Phase(StrEnum):
    #: At the whole hand as it is dealt, or at a card just drawn.
    LOOK = "look"
    CLAIM = "claim"
    ANSWER = "answer"
    SHOW = "show"
    AGAIN = "again"
    RECITAL = "recital"
    OVER = "over"


_KINDS = {
    Phase.LOOK: ("ready",),
    Phase.CLAIM: ("claim", "pass"),
    Phase.ANSWER: ("accept", "call"),
    Phase.SHOW: ("show",),
    Phase.AGAIN: ("again", "pass"),
    Phase.RECITAL: ("recite",),
    Phase.OVER: (),
}


class OutOfTurnError(Exception):
    """The game is not waiting for this from this seat."""


class SparedError(InputError):
    """The player named has had more than their share of claims."""


class Claim(NamedTuple):
    seat: int
    target: int


class Outcome(NamedTuple):
    """A claim settled, or a hand recited. Everyone sees these."""

    #: The event that settled it: accept, show, again or recite.
    kind: str
    seat: int
    #: Who took the pebbles, and how many.
    taker: int
    pebbles: int
    target: int | None = None
    flipped: str | None = None
    shown: tuple[str, ...] = ()
    named: tuple[int, ...] = ()

    @property
    def matched(self) -> bool:
        return self.kind in ("show", "again") and self.taker != self.seat


def _changed(items: tuple[_T, ...], index: int, item: _T) -> tuple[_T, ...]:
    return (*items[:index], item, *items[index + 1 :])


class Game(NamedTuple):
    house: HouseRules
    pyramid: tuple[str, ...]
    hands: tuple[tuple[str, ...], ...]
    deck: tuple[str, ...]
    pebbles: tuple[int, ...]
    phase: Phase
    #: The seats that must act before the phase ends.
    waiting: frozenset[int]
    #: Counts the phases, so that an action meant for an earlier one can be told apart.
    turn: int = 0
    flipped: int = 0
    discards: tuple[str, ...] = ()
    #: This card's claims that are not settled yet. The first is the one in hand.
    claims: tuple[Claim, ...] = ()
    #: The slot in the claimer's hand that was last drawn into.
    drawn: int | None = None
    outcomes: tuple[Outcome, ...] = ()

    @classmethod
    def start(cls, house: HouseRules, cards: Sequence[str], players: int) -> Self:
        if not FEWEST_PLAYERS <= players <= house.most_players:
            raise InputError(
                f"these rules are for {FEWEST_PLAYERS} to {house.most_players} players"
            )
        rest, size = tuple(cards[len(ROWS) :]), house.hand_size
        hands = tuple(rest[seat * size : (seat + 1) * size] for seat in range(players))
        pyramid, deck = tuple(cards[: len(ROWS)]), rest[players * size :]
        return cls(
            house, pyramid, hands, deck, (0,) * players, Phase.LOOK, frozenset(range(players))
        )

    @property
    def seats(self) -> range:
        return range(len(self.hands))

    @property
    def card(self) -> str:
        """The pyramid's card that was flipped last."""
        return self.pyramid[self.flipped - 1]

    @property
    def worth(self) -> int:
        return self.house.worth(self.flipped - 1)

    @property
    def winners(self) -> list[int]:
        fewest = min(self.pebbles)
        return [s for s in self.seats if self.phase is Phase.OVER and self.pebbles[s] == fewest]

    def targets(self, seat: int) -> list[int]:
        """Whom a seat may name. The claims already made on this card count too."""
        others = [other for other in self.seats if other != seat]
        if not self.house.no_picking_on:
            return others
        # Once its card is shown, the claim in hand is among the outcomes.
        unsettled = self.claims[1:] if self.phase in (Phase.LOOK, Phase.AGAIN) else self.claims
        named = [each.target for each in self.outcomes] + [each.target for each in unsettled]
        fewest = min(map(named.count, others))
        return [other for other in others if named.count(other) <= fewest + 1]

    def with_refill(self, event: Event, random: Random) -> Event:
        """Add the shuffle that an event needs, if it will draw from an empty deck."""
        hand = self.hands[event["seat"]]
        if self.deck or event.get("place") not in range(len(hand)):
            return event
        discards = [*self.discards, hand[event["place"]]]
        return {**event, "refill": random.sample(discards, len(discards))}

    def after(self, event: Event) -> "Game":
        game = self.after_stored(event)
        if "target" in event and event["target"] not in self.targets(event["seat"]):
            raise SparedError(f"seat {event['target']} cannot be given this claim")
        return game

    def after_stored(self, event: Event) -> "Game":
        """Replay a stored event.

        A claim's target is not checked for fairness, since older games counted claims differently.
        """
        seat, kind = event["seat"], event["kind"]
        if seat not in self.waiting or kind not in _KINDS[self.phase]:
            raise OutOfTurnError
        if "target" in event and (event["target"] == seat or event["target"] not in self.seats):
            raise InputError(f"seat {event['target']} cannot be given this claim")
        match kind:
            case "ready":
                return self._done(seat)
            case "claim":
                claims = (*self.claims, Claim(seat, event["target"]))
                return self._replace(claims=claims)._done(seat)
            case "pass":
                return self._done(seat) if self.phase is Phase.CLAIM else self._close_claim()
            case "accept":
                taken = Outcome(kind, self.claims[0].seat, seat, self.worth, seat, self.card)
                return self._settle(taken)._close_claim()
            case "call":
                return self._begin(Phase.SHOW, self.claims[0].seat)
            case "show" | "again":
                return self._show(event)
            case "recite":
                return self._recite(seat, event["ranks"])

    def _begin(self, phase: Phase, *waiting: int) -> "Game":
        return self._replace(phase=phase, waiting=frozenset(waiting), turn=self.turn + 1)

    def _done(self, seat: int) -> "Game":
        if waiting := self.waiting - {seat}:
            return self._replace(waiting=waiting)
        return self._after_drawing() if self.phase is Phase.LOOK and self.claims else self._go_on()

    def _settle(self, outcome: Outcome) -> "Game":
        pebbles = _changed(
            self.pebbles, outcome.taker, self.pebbles[outcome.taker] + outcome.pebbles
        )
        return self._replace(pebbles=pebbles, outcomes=(*self.outcomes, outcome))

    def _close_claim(self) -> "Game":
        return self._replace(claims=self.claims[1:])._go_on()

    def _go_on(self) -> "Game":
        if self.claims:
            return self._begin(Phase.ANSWER, self.claims[0].target)
        if self.flipped < len(self.pyramid):
            return self._replace(flipped=self.flipped + 1)._begin(Phase.CLAIM, *self.seats)
        if self.house.open_hands or self.house.no_recital:
            return self._begin(Phase.OVER)
        return self._begin(Phase.RECITAL, 0)

    def _show(self, event: Event) -> "Game":
        seat, kind, slot = event["seat"], event["kind"], event["place"]
        if slot not in range(self.house.hand_size):
            raise InputError(f"there is no card in slot {slot}")
        card, target = self.hands[seat][slot], event.get("target", self.claims[0].target)
        matched = rank_of(card) == self.house.match_for(self.card)
        pebbles = self.worth if matched and kind == "again" else 2 * self.worth
        outcome = Outcome(
            kind, seat, target if matched else seat, pebbles, target, self.card, (card,)
        )
        game = self._settle(outcome)._replace_card(seat, slot, event.get("refill", []))
        return game._after_drawing() if self.house.open_hands else game._begin(Phase.LOOK, seat)

    def _replace_card(self, seat: int, slot: int, refill: list[str]) -> "Game":
        deck, discards = self.deck, (*self.discards, self.hands[seat][slot])
        if not deck:
            if sorted(refill) != sorted(discards):
                raise InputError("an empty deck is refilled with the discards")
            deck, discards = tuple(refill), ()
        hands = _changed(self.hands, seat, _changed(self.hands[seat], slot, deck[0]))
        return self._replace(hands=hands, deck=deck[1:], discards=discards, drawn=slot)

    def _after_drawing(self) -> "Game":
        shown = self.outcomes[-1]
        return self._begin(Phase.AGAIN, shown.seat) if shown.matched else self._close_claim()

    def _recite(self, seat: int, ranks: list[int]) -> "Game":
        hand = self.hands[seat]
        if len(ranks) != len(hand) or not all(
            1 <= rank <= self.house.highest_rank for rank in ranks
        ):
            raise InputError(f"name {len(hand)} ranks, each from 1 to {self.house.highest_rank}")
        wrong = sum(rank != rank_of(card) for rank, card in zip(ranks, hand, strict=True))
        game = self._settle(Outcome("recite", seat, seat, wrong, shown=hand, named=tuple(ranks)))
        return (
            game._begin(Phase.RECITAL, seat + 1)
            if seat + 1 in self.seats
            else game._begin(Phase.OVER)
        )


def replay(house: HouseRules, cards: Sequence[str], players: int, events: Iterable[Event]) -> Game:
    return reduce(Game.after_stored, events, Game.start(house, cards, players))
