"""The pairs of numbers that make a total."""

from functools import cache
from typing import NamedTuple

from edu_pyramid.solitaire.cards import TEENS, ranks_of


class Pair(NamedTuple):
    low: int
    high: int

    @property
    def total(self) -> int:
        return self.low + self.high

    @property
    def crosses_ten(self) -> bool:
        """Whether it is like 5 + 8, which is added by making ten. 3 + 10 is not."""
        return self.total in TEENS and self.high < 10

    def __str__(self) -> str:
        return f"{self.low}+{self.high}"


@cache
def pairs_of(total: int) -> tuple[Pair, ...]:
    """The pairs that a total's deck holds, by their smaller numbers. None has a 0."""
    return tuple(Pair(low, total - low) for low in range(ranks_of(total)[0], total // 2 + 1))


def row_of(low: int, total: int) -> int:
    """A pair's index in `pairs_of(total)`."""
    return low - ranks_of(total)[0]


def smaller(number: int, total: int) -> int:
    """The smaller number of the pair that `number` belongs to; 0 for the total itself."""
    return min(number, total - number)


def pair_with(number: int, total: int) -> Pair:
    low = smaller(number, total)
    return Pair(low, total - low)


def lows_of(total: int) -> tuple[int, ...]:
    return tuple(pair.low for pair in pairs_of(total))


def easiest_first(total: int) -> list[Pair]:
    """One more and the double are learned first. After those, the less to count on the easier."""
    return sorted(pairs_of(total), key=lambda pair: (pair.low not in (1, pair.high), pair.low))


def smaller_total(total: int) -> int | None:
    """Where a child who is stuck goes back to: from past ten to ten, and from there to five."""
    return next((each for each in (10, 5) if each < total), None)
