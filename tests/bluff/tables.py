"""Bluff games set out by hand."""

from edu_pyramid.bluff.house import CLASSIC, ROWS


def stacked(house=CLASSIC, flips="", hands="", deck=""):
    """A shuffle that begins its pyramid, its hands (with / between them) and its deck as given."""
    flips, hands, deck = flips.split(), hands.replace("/", " ").split(), deck.split()
    rest = house.deck()
    for card in flips + hands + deck:
        rest.remove(card)
    filler = len(ROWS) - len(flips)
    return flips + rest[:filler] + hands + deck + rest[filler:]
