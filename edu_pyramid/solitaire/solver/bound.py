"""The solver's bound: the pyramid alone, as if every unspent stock card were always at hand."""

from collections.abc import Iterable, Sequence
from itertools import chain, combinations
from typing import NamedTuple

from edu_pyramid.solitaire.cards import Card
from edu_pyramid.solitaire.solver.shapes import shape_of, uncovered
from edu_pyramid.solitaire.table import Table

#: `unspent` holds, in this many bits for each pair of ranks, the takes that are still possible.
_PAIR_BITS = 3
PAIR_MASK = (1 << _PAIR_BITS) - 1
RANK_BITS = 5
RANK_MASK = (1 << RANK_BITS) - 1


def packed(pile: Sequence[Card]) -> int:
    return sum(card.rank << RANK_BITS * depth for depth, card in enumerate(reversed(pile)))


class Face(NamedTuple):
    """What a shape of one pyramid shows."""

    #: The bits of the uncovered cards that go alone.
    alone: int
    #: Uncovered pairs, as their two bits and one of the ranks.
    pairs: list[tuple[int, int]]
    #: For each rank, the bits of its uncovered cards.
    showing: dict[int, list[int]]
    #: A bit for each rank that has a partner anywhere in the shape.
    wanted: int


class Pyramid:
    """One deal's pyramid, in ranks. It remembers all that it has worked out."""

    def __init__(self, table: Table) -> None:
        self.total = total = table.total
        self.shape = shape_of(table)
        self.ranks = [card.rank if card else 0 for card in table.pyramid]
        #: For each rank, the bits of its slots.
        self.slots = [0] * (total + 1)
        for slot, rank in enumerate(self.ranks):
            self.slots[rank] |= 1 << slot
        #: For each rank, what a take subtracts from `unspent`.
        self.cost = [0, *(1 << _PAIR_BITS * min(r, total - r) for r in range(1, total)), 0]
        cards = chain(table.pyramid, table.stock, [table.turned], *table.piles)
        self.unspent = sum(self.cost[card.rank] for card in cards if card) // 2
        self.faces: dict[int, Face] = {}
        self.bounds: dict[int, int] = {}

    def partners_of(self, ranks: Iterable[int]) -> int:
        return sum({1 << self.total - rank for rank in ranks if rank != self.total})

    def face(self, shape: int) -> Face:
        if (face := self.faces.get(shape)) is None:
            cards = [(1 << slot, self.ranks[slot]) for slot in uncovered(shape)]
            showing: dict[int, list[int]] = {}
            for bit, rank in cards:
                showing.setdefault(rank, []).append(bit)
            pairs = [
                (one | other, rank)
                for (one, rank), (other, partner) in combinations(cards, 2)
                if rank + partner == self.total
            ]
            left = (rank for rank, slots in enumerate(self.slots) if shape & slots)
            alone = sum(showing.pop(self.total, ()))
            face = self.faces[shape] = Face(alone, pairs, showing, self.partners_of(left))
        return face

    def bound(self, shape: int, unspent: int) -> int:
        """No play leaves fewer cards than this."""
        if (known := self.bounds.get(unspent << 21 | shape)) is None:
            known = shape.bit_count()
            for after, left in self._relaxed_takes(shape, unspent):
                if (known := min(known, self.bound(after, left))) == 0:
                    break
            self.bounds[unspent << 21 | shape] = known
        return known

    def _relaxed_takes(self, shape: int, unspent: int) -> list[tuple[int, int]]:
        alone, pairs, showing, _wanted = self.face(shape)
        if alone:
            return [(shape ^ alone, unspent)]
        takes = [(shape ^ bits, unspent - self.cost[rank]) for bits, rank in pairs]
        for rank, bits in showing.items():
            partner, cost = self.total - rank, self.cost[rank]
            partners = (unspent // cost & PAIR_MASK) * (2 if partner == rank else 1)
            spare = partners - (shape & self.slots[partner]).bit_count()
            if spare >= (shape & self.slots[rank]).bit_count():
                # There is a spare partner for every such card, so taking one costs nothing.
                return [(shape ^ bits[0], unspent - cost)]
            if spare:
                takes += [(shape ^ bit, unspent - cost) for bit in bits]
        return takes
