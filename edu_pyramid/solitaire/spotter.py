"""The spotter: a player who sees every match and plans nothing.

It takes a random one of the available matches, or else turns onto a random pile. The dealer asks
much of it, so it plays on the solver's bare ranks.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from random import Random

from edu_pyramid.solitaire.deal import Deal
from edu_pyramid.solitaire.solver.bound import Pyramid
from edu_pyramid.solitaire.solver.takes import Piles, discarded, takes
from edu_pyramid.solitaire.table import Table

#: The chance of each state: the pyramid's shape, the turned rank or 0, and the piles.
_Chances = dict[tuple[int, int, Piles], float]
_STATES_KEPT = 4096


def scores(deal: Deal, random: Random) -> Iterator[int]:
    """The score of one play after another, without end."""
    table = Table.start(deal)
    pyramid, stock = Pyramid(table), [card.rank for card in table.stock]

    # The plays of one deal keep passing through the same states.
    @lru_cache(maxsize=_STATES_KEPT)
    def choices_in(shape: int, turned: int, piles: Piles) -> list[tuple[int, int, int, Piles]]:
        return [*takes(pyramid, shape, turned, piles)]

    while True:
        shape, turned, piles, left = pyramid.shape, 0, (0,) * len(table.piles), len(stock)
        while shape:
            if choices := choices_in(shape, turned, piles):
                _rank, shape, turned, piles = choices[int(random.random() * len(choices))]
            elif left:
                piles = discarded(piles, int(random.random() * len(piles)), turned)
                turned, left = stock[-left], left - 1
            else:
                break
        yield shape.bit_count()


class EveryPlay:
    """All the spotter's plays of a pyramid at once, exactly, as the stock comes card by card."""

    def __init__(self, deal: Deal) -> None:
        self._pyramid = Pyramid(Table.start(deal))
        #: How many cards of the stock have come.
        self.turns = 0
        #: Where the plays that have not cleared are waiting for the next card.
        self.waiting = self._after_takes({(self._pyramid.shape, 0, (0,) * deal.variant.piles): 1})

    @property
    def cleared(self) -> float:
        """The chance that the pyramid is empty by now."""
        return 1 - sum(self.waiting.values())

    def wanted(self) -> dict[int, float]:
        """For each rank, the chance that the pyramid shows a partner for it."""
        chances: dict[int, float] = defaultdict(float)
        for (shape, _turned, _piles), chance in self.waiting.items():
            for rank in self._pyramid.face(shape).showing:
                chances[self._pyramid.total - rank] += chance
        return chances

    def turn(self, rank: int) -> None:
        states: _Chances = defaultdict(float)
        for (shape, turned, piles), chance in self.waiting.items():
            for index in range(len(piles)):
                states[shape, rank, discarded(piles, index, turned)] += chance / len(piles)
        self.turns += 1
        self.waiting = self._after_takes(states)

    def _after_takes(self, states: _Chances) -> _Chances:
        waiting: _Chances = defaultdict(float)
        while states:
            following: _Chances = defaultdict(float)
            for state, chance in states.items():
                choices = [*takes(self._pyramid, *state)]
                if not choices:
                    waiting[state] += chance
                for _rank, shape, turned, piles in choices:
                    if shape:
                        following[shape, turned, piles] += chance / len(choices)
            states = following
        return waiting
