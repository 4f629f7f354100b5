"""Cards, decks, and how they are written: `AC`, `7H`, `10S`."""

from collections.abc import Collection, Iterable
from functools import cache
from typing import NamedTuple

from edu_pyramid.errors import InputError, quoted

SUITS = "CDHS"
#: The totals that two cards of an ordinary pack can make past ten.
TEENS = tuple(range(11, 19))
TOTALS = (5, 6, 7, 8, 9, 10, *TEENS, 20)


class Card(NamedTuple):
    rank: int
    suit: str

    def __str__(self) -> str:
        return f"{'A' if self.rank == 1 else self.rank}{self.suit}"


_CARDS = [Card(rank, suit) for rank in range(1, max(TOTALS) + 1) for suit in SUITS]
_BY_NAME = {str(card): card for card in _CARDS}


def parse_card(text: object) -> Card:
    if isinstance(text, str) and text in _BY_NAME:
        return _BY_NAME[text]
    raise InputError(f"{quoted(text)} is not a card; cards are written like AC, 7H or 10S")


def ranks_of(total: int) -> range:
    """From 1 to the total. A teen has only those up to ten that have a partner there."""
    return range(total - 10, 11) if total in TEENS else range(1, total + 1)


@cache
def deck(total: int) -> tuple[Card, ...]:
    """Twenty has two suits, so that it is 40 cards like ten."""
    suits = "CH" if total == 20 else SUITS
    return tuple(card for card in _CARDS if card.rank in ranks_of(total) and card.suit in suits)


def deck_of_pairs(total: int, pairs: Collection[int]) -> tuple[Card, ...]:
    """Every card of some pairs, named by their smaller numbers, and the totals that go alone."""
    ranks = {total, *pairs, *(total - low for low in pairs)}
    return tuple(card for card in deck(total) if card.rank in ranks)


def pairs_among(cards: Iterable[Card], total: int) -> tuple[int, ...]:
    """The smaller number of each pair that has a card here."""
    return tuple(sorted({min(rank, total - rank) for rank, _suit in cards if rank < total}))
