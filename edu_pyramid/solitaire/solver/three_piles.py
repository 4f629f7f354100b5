"""The search for three piles.

Here the bound can nearly always be reached, but one early mistake hides the way behind millions
of states. So the search starts afresh often, each time a little differently, and keeps what it
has ruled out.
"""

from collections.abc import Iterator
from random import Random

from edu_pyramid.solitaire.moves import Move
from edu_pyramid.solitaire.solver.bound import PAIR_MASK, RANK_BITS, RANK_MASK, Pyramid, packed
from edu_pyramid.solitaire.solver.budget import Budget, Solution, StoppedError
from edu_pyramid.solitaire.solver.shapes import lying_on, shape_of
from edu_pyramid.solitaire.solver.takes import Piles, discarded, takes
from edu_pyramid.solitaire.table import Table

_VISITS_BETWEEN_RESTARTS = 300
_RESTARTS_AT_THE_BOUND = 10
#: The chance, after the first restart, that a state's moves are tried in a random order.
_NOISE = 0.15
_NEVER = 99

#: The pyramid's shape, the cards left in the stock, the turned rank or 0, and the piles.
_State = tuple[int, int, int, Piles]
#: A state, and the takes that each pair of ranks has left.
_Node = tuple[int, int, int, Piles, int]


def search(table: Table, budget: Budget) -> Solution:
    hunt = _Hunt(table)
    floor = hunt.pyramid.bound(hunt.pyramid.shape, hunt.pyramid.unspent)
    best, score, proven, restarts = [_state_of(table)], table.score, True, 0
    while score > floor and proven:
        # Where the bound is slow to reach, work down to it, so that there is an answer in time.
        target = floor if restarts < _RESTARTS_AT_THE_BOUND else score - 1
        try:
            if line := hunt.reach(target, _NOISE if restarts else 0):
                best, score = line, line[0][0].bit_count()
            else:
                floor = target + 1
        except StoppedError:
            restarts += 1
            proven = not budget.is_spent(len(hunt.ruled_out))
    return Solution(score, proven, list(_moves_along(best, table)))


def _state_of(table: Table) -> _State:
    turned = table.turned.rank if table.turned else 0
    return shape_of(table), len(table.stock), turned, tuple(sorted(map(packed, table.piles)))


def _moves_along(line: list[_State], table: Table) -> Iterator[Move]:
    for state in reversed(line[:-1]):
        move = next(move for move in table.moves() if _state_of(table.play(move)) == state)
        table = table.play(move)
        yield move


class _Hunt:
    def __init__(self, table: Table) -> None:
        self.pyramid = Pyramid(table)
        self.total = table.total
        self.stock = [card.rank for card in table.stock]
        self.start = (*_state_of(table), self.pyramid.unspent)
        #: The states that cannot reach the target.
        self.ruled_out: set[_State] = set()
        self.target = self.visits_left = 0
        self.noise = 0.0
        self.random = Random(0)
        self.waits: dict[int, list[int]] = {}

    def reach(self, target: int, noise: float) -> list[_State] | None:
        """The states from one that meets the target back to the start, if there is a way."""
        if target > self.target:
            self.ruled_out.clear()
        self.target, self.noise, self.visits_left = target, noise, _VISITS_BETWEEN_RESTARTS
        return self._line(*self.start)

    def _line(
        self, shape: int, left: int, turned: int, piles: Piles, unspent: int
    ) -> list[_State] | None:
        state = shape, left, turned, piles
        if shape.bit_count() <= self.target:
            return [state]
        if state in self.ruled_out or self.pyramid.bound(shape, unspent) > self.target:
            return None
        self.visits_left -= 1
        if self.visits_left < 0:
            raise StoppedError
        children = self._children(shape, left, turned, piles, unspent)
        if self.random.random() < self.noise:
            self.random.shuffle(children)
        for child in children:
            if found := self._line(*child):
                return [*found, state]
        self.ruled_out.add(state)
        return None

    def _children(
        self, shape: int, left: int, turned: int, piles: Piles, unspent: int
    ) -> list[_Node]:
        """The moves worth trying, best first. A move that can do no harm is the only one."""
        if left and not turned:
            return [(shape, left - 1, self.stock[-left], piles, unspent)]
        children = []
        for rank, after, kept, rest in takes(self.pyramid, shape, turned, piles):
            cost = self.pyramid.cost[rank]
            children.append((after, left, kept, rest, unspent - cost))
            # The last two cards of a pair have no other partners to be saved for.
            if rank == self.total or unspent // cost & PAIR_MASK == 1:
                return children[-1:]
        for index in self._pile_order(shape, turned, piles) if left else ():
            covered = discarded(piles, index, turned)
            children.append((shape, left - 1, self.stock[-left], covered, unspent))
        return children

    def _pile_order(self, shape: int, turned: int, piles: Piles) -> list[int]:
        """Prefer to cover cards that the pyramid wants later than the turned one, but not much."""
        waits = self.waits.get(shape) or self.waits.setdefault(shape, self._waits_in(shape))

        def harm(index: int) -> int:
            pile, soonest = piles[index], _NEVER
            while pile:
                soonest = min(soonest, waits[pile & RANK_MASK])
                pile >>= RANK_BITS
            return soonest - waits[turned] if soonest >= waits[turned] else 2 * _NEVER - soonest

        return sorted(range(len(piles)), key=harm)

    def _waits_in(self, shape: int) -> list[int]:
        """For each rank, the fewest cards that lie on one of its partners."""
        waits = [_NEVER] * (self.total + 1)
        for slot, rank in enumerate(self.pyramid.ranks):
            if shape >> slot & 1 and rank != self.total:
                partner = self.total - rank
                waits[partner] = min(waits[partner], (lying_on(slot) & shape).bit_count())
        return waits
