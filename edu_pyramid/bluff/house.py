"""The house rules, and the cards that they give. Cards are written like `AC`, `7H` and `KS`."""

from itertools import cycle, islice
from random import Random
from typing import NamedTuple

FEWEST_PLAYERS, MOST_PLAYERS = 3, 8
_MOST_WITH_FOUR_CARDS = 6
#: The row of each card of the pyramid, in the order that they are flipped.
ROWS = tuple(row for row in range(1, 7) for _card in range(7 - row))

_RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")
_SUITS = "CDHS"


def rank_of(card: str) -> int:
    return _RANKS.index(card[:-1]) + 1


class HouseRules(NamedTuple):
    big_top: bool = False
    open_hands: bool = False
    four_cards: bool = False
    no_recital: bool = False
    make_ten: bool = False
    #: Nobody can be given a claim while they have had two more than someone else.
    no_picking_on: bool = False

    @property
    def hand_size(self) -> int:
        return 4 if self.four_cards else 3

    @property
    def most_players(self) -> int:
        return _MOST_WITH_FOUR_CARDS if self.four_cards else MOST_PLAYERS

    @property
    def highest_rank(self) -> int:
        return 9 if self.make_ten else len(_RANKS)

    @property
    def copies(self) -> int:
        """How many cards of each rank the deck holds."""
        return 6 if self.make_ten else len(_SUITS)

    def deck(self) -> list[str]:
        ranks = _RANKS[: self.highest_rank]
        return [rank + suit for rank in ranks for suit in islice(cycle(_SUITS), self.copies)]

    def shuffle(self, random: Random) -> list[str]:
        deck = self.deck()
        return random.sample(deck, len(deck))

    def worth(self, slot: int) -> int:
        return 10 if self.big_top and slot == len(ROWS) - 1 else ROWS[slot]

    def match_for(self, flipped: str) -> int:
        """The rank that a claim on this card says it holds."""
        return 10 - rank_of(flipped) if self.make_ten else rank_of(flipped)


CLASSIC = HouseRules()
FRIENDLY = HouseRules(make_ten=True, open_hands=True, no_picking_on=True)
