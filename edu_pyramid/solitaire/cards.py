"""Cards, decks, and how they are written: `AC`, `7H`, `10S`."""

from collections.abc import Collection, Iterable
from functools import cache
from typing import NamedTuple

from edu_pyramid.errors import InputError, quoted

SUITS = "CDHS"
TOTALS = (5, 6, 7, 8, 9, 10, 20)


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


@cache
def deck(total: int) -> tuple[Card, ...]:
    """The ranks from 1 to the total. Twenty has two suits, so that it is 40 cards too."""
    suits = "CH" if total == 20 else SUITS
    return tuple(card for card in _CARDS if card.rank <= total and card.suit in suits)


def deck_of_pairs(total: int, pairs: Collection[int]) -> tuple[Card, ...]:
    """Every card of some pairs, named by their smaller numbers, and the totals that go alone."""
    ranks = {total, *pairs, *(total - low for low in pairs)}
    return tuple(card for card in deck(total) if card.rank in ranks)


def pairs_among(cards: Iterable[Card], total: int) -> tuple[int, ...]:
    """The smaller number of each pair that has a card here."""
    return tuple(sorted({min(rank, total - rank) for rank, _suit in cards if rank < total}))
