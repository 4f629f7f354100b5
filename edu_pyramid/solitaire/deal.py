"""A deal: the order of the cards, and the three numbers that shape a game."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from edu_pyramid.errors import InputError, require_one_of
from edu_pyramid.solitaire.cards import TOTALS, Card, deck, deck_of_pairs, pairs_among, parse_card

ROWS = (3, 4, 5, 6)
PILES = (1, 3)


def pyramid_size(rows: int) -> int:
    return rows * (rows + 1) // 2


def most_rows(total: int) -> int:
    """The pyramid never takes more than 21 of every 40 cards."""
    return max(rows for rows in ROWS if pyramid_size(rows) * 40 <= 21 * len(deck(total)))


@dataclass(frozen=True, slots=True)
class Variant:
    piles: int = 1
    rows: int = 6
    total: int = 10

    def __post_init__(self) -> None:
        require_one_of("piles", self.piles, PILES)
        require_one_of("rows", self.rows, ROWS)
        require_one_of("total", self.total, TOTALS)
        if self.rows > (limit := most_rows(self.total)):
            raise InputError(f"a total of {self.total} allows at most {limit} rows")

    @property
    def size(self) -> int:
        """How many cards the pyramid starts with."""
        return pyramid_size(self.rows)

    def to_json(self) -> dict[str, Any]:
        return {"piles": self.piles, "rows": self.rows, "total": self.total}


@dataclass(frozen=True, slots=True)
class Deal:
    """The pyramid from the top row down, left to right, then the stock in turning order."""

    cards: tuple[Card, ...]
    variant: Variant

    @property
    def pairs(self) -> tuple[int, ...]:
        """The smaller number of each pair in the deck. A small deck has only some."""
        return pairs_among(self.cards, self.variant.total)

    def to_json(self) -> dict[str, Any]:
        return {"cards": [str(card) for card in self.cards], **self.variant.to_json()}


def shuffle(variant: Variant, random: Random, pairs: Collection[int] | None = None) -> Deal:
    """Shuffle the full deck, or the small deck that holds only these pairs."""
    cards = deck(variant.total) if pairs is None else _small_deck(variant, pairs)
    return Deal(tuple(random.sample(cards, len(cards))), variant)


def _small_deck(variant: Variant, pairs: Collection[int]) -> tuple[Card, ...]:
    for low in pairs:
        require_one_of("a pair", low, pairs_among(deck(variant.total), variant.total))
    cards = deck_of_pairs(variant.total, pairs)
    if len(cards) <= variant.size:
        raise InputError(f"these pairs have too few cards for {variant.rows} rows")
    return cards


def parse_variant(fields: Mapping[str, Any]) -> Variant:
    return Variant(fields.get("piles", 1), fields.get("rows", 6), fields.get("total", 10))


def parse_deal(fields: object) -> Deal:
    """Read `{"cards": [...], "piles": 1}`, with optional `rows` and `total`."""
    if not isinstance(fields, Mapping):
        raise InputError('expected an object with "cards" and "piles"')
    variant = parse_variant(fields)
    names = fields.get("cards")
    full_deck = deck(variant.total)
    if not isinstance(names, list):
        raise InputError(f'"cards" must be a list of {len(full_deck)} cards')
    if len(names) != len(full_deck) and not _is_small_deck(names, variant):
        raise InputError(f'"cards" must hold {len(full_deck)} cards, not {len(names)}')
    cards = tuple(map(parse_card, names))
    if len(cards) == len(full_deck) and (missing := set(full_deck).difference(cards)):
        stray = next(card for card in cards if card not in full_deck or cards.count(card) > 1)
        fault = "is dealt twice" if stray in full_deck else "is not in this deck"
        raise InputError(f"{stray} {fault}, and {min(missing)} is missing")
    return Deal(cards, variant)


def _is_small_deck(names: list[object], variant: Variant) -> bool:
    if not variant.size < len(names) < len(deck(variant.total)):
        return False
    try:
        cards = sorted(map(parse_card, names))
    except InputError:
        return False
    return cards == sorted(deck_of_pairs(variant.total, pairs_among(cards, variant.total)))
