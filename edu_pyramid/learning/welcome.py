"""A new child's first pyramid, which shows what making ten means and finds out if they know it.

  4        The hand shows 9 + 1, and then a turned 5 with the 5. The child finds 7 + 3, 8 + 2
 8 7       and 4 + 6 alone. A card with no partner is turned before each of those, so that there
9 1 5      is always a wrong one to pick.
"""

from edu_pyramid.solitaire.cards import deck, parse_card
from edu_pyramid.solitaire.deal import Deal, Variant

_PYRAMID, _TURNED = "4H 8C 7D 9H AS 5C", "5D 9S 3H 4C 2D 5S 6H"


def first_deal(piles: int) -> Deal:
    first = [*map(parse_card, f"{_PYRAMID} {_TURNED}".split())]
    return Deal((*first, *(card for card in deck(10) if card not in first)), Variant(piles, 3, 10))
