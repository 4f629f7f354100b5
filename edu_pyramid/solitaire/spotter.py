"""The spotter: a player who sees every match and plans nothing.

It takes a random one of the available matches, or else turns onto a random pile. It plays on
bare ranks, in the order of a deal, because the dealer asks for many plays.
"""

from collections.abc import Sequence
from random import Random

from edu_pyramid.solitaire.deal import Variant
from edu_pyramid.solitaire.solver.shapes import uncovered


def play(ranks: Sequence[int], variant: Variant, random: Random) -> int:
    """The shape that one play leaves."""
    total, size = variant.total, variant.size
    shape, piles = (1 << size) - 1, [[] for _ in range(variant.piles)]
    turned, drawn = [], size
    while shape:
        cards = [*uncovered(shape), *turned, *(p[-1] for p in piles if p)]
        takes = [
            (a, b) for i, a in enumerate(cards) for b in cards[:i] if ranks[a] + ranks[b] == total
        ]
        takes += [(a,) for a in cards if ranks[a] == total]
        if takes:
            for card in random.choice(takes):
                shape &= ~(1 << card)
                for p in (turned, *piles):
                    if p and p[-1] == card:
                        p.pop()
        elif drawn < len(ranks):
            random.choice(piles).extend(turned)
            turned, drawn = [drawn], drawn + 1
        else:
            break
    return shape
