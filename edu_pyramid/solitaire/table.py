"""The rules: a table never changes, and a move gives a new table or an error.

static/activities/pyramid/rules.js is this module's twin. Both are tested on the same cases.
"""

from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple, Self

from edu_pyramid.errors import InputError
from edu_pyramid.solitaire.cards import Card
from edu_pyramid.solitaire.deal import ROWS, Deal, pyramid_size
from edu_pyramid.solitaire.moves import Move, Take, Turn, parse_move

#: For each slot in the pyramid, the left one of the two slots that cover it.
LEFT_COVER = tuple(
    pyramid_size(row + 1) + column for row in range(max(ROWS)) for column in range(row + 1)
)


class IllegalMoveError(InputError):
    """A well-formed move that the rules do not allow on this table."""


class Table(NamedTuple):
    deal: Deal
    pyramid: tuple[Card | None, ...]
    stock: tuple[Card, ...]
    turned: Card | None
    piles: tuple[tuple[Card, ...], ...]

    @classmethod
    def start(cls, deal: Deal) -> Self:
        size = deal.variant.size
        return cls(deal, deal.cards[:size], deal.cards[size:], None, ((),) * deal.variant.piles)

    @property
    def total(self) -> int:
        return self.deal.variant.total

    @property
    def score(self) -> int:
        return len(self.pyramid) - self.pyramid.count(None)

    @property
    def over(self) -> bool:
        return self.score == 0 or not (self.stock or self.takes())

    def is_available(self, card: Card) -> bool:
        if card in self.pyramid:
            return self._is_uncovered(self.pyramid.index(card))
        return card == self.turned or any(pile[-1] == card for pile in self.piles if pile)

    def available(self) -> list[Card]:
        cards = [
            card for slot, card in enumerate(self.pyramid) if card and self._is_uncovered(slot)
        ]
        if self.turned:
            cards.append(self.turned)
        return cards + [pile[-1] for pile in self.piles if pile]

    def takes(self) -> list[Take]:
        cards, total = self.available(), self.total
        alone = [Take((card,)) for card in cards if card.rank == total]
        return alone + [Take((a, b)) for a, b in combinations(cards, 2) if a.rank + b.rank == total]

    def moves(self) -> list[Move]:
        piles = range(1, len(self.piles) + 1) if self.stock else ()
        return [*self.takes(), *map(Turn, piles)]

    def play(self, move: Move) -> "Table":
        # A stuck table needs no check of its own: every move on it fails for another reason.
        if self.score == 0:
            raise IllegalMoveError("the game is over")
        return self._turn(move) if isinstance(move, Turn) else self._take(move)

    def require_available(self, cards: tuple[Card, ...]) -> None:
        if len(set(cards)) < len(cards):
            raise IllegalMoveError(f"{cards[0]} cannot pair with itself")
        for card in cards:
            if not self.is_available(card):
                raise IllegalMoveError(f"{card} is not available")

    def _is_uncovered(self, slot: int) -> bool:
        left = LEFT_COVER[slot]
        return not any(self.pyramid[left : left + 2])

    def _take(self, take: Take) -> "Table":
        self.require_available(take.cards)
        if sum(card.rank for card in take.cards) != self.total:
            raise IllegalMoveError(f"{take} does not make {self.total}")
        pyramid, turned, piles = list(self.pyramid), self.turned, self.piles
        for card in take.cards:
            if card == turned:
                turned = None
            elif card in pyramid:
                pyramid[pyramid.index(card)] = None
            else:
                piles = tuple(pile[:-1] if card in pile else pile for pile in piles)
        return Table(self.deal, tuple(pyramid), self.stock, turned, piles)

    def _turn(self, turn: Turn) -> "Table":
        if not 1 <= turn.pile <= len(self.piles):
            raise IllegalMoveError(f"there is no pile {turn.pile}")
        if not self.stock:
            raise IllegalMoveError("the stock is empty")
        piles = list(self.piles)
        if self.turned:
            piles[turn.pile - 1] += (self.turned,)
        return Table(self.deal, self.pyramid, self.stock[1:], self.stock[0], tuple(piles))


class Replay(NamedTuple):
    """The table before the first illegal move, with that move's index and fault."""

    table: Table
    illegal: int | None = None
    fault: str | None = None


def replay_moves(deal: Deal, moves: Iterable[object]) -> Replay:
    table = Table.start(deal)
    for index, text in enumerate(moves):
        try:
            table = table.play(parse_move(text))
        except InputError as error:
            return Replay(table, index, str(error))
    return Replay(table)
