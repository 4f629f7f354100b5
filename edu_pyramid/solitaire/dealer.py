"""Deals of each level."""

from collections.abc import Collection
from random import Random

from edu_pyramid.solitaire import spotter
from edu_pyramid.solitaire.deal import Deal, Variant, shuffle

LEVELS = ("sure", "gentle", "tricky", "shuffled")


def make_deal(variant: Variant, level: str, random: Random, focus: Collection[int] = ()) -> Deal:
    while True:
        deal = shuffle(variant, random)
        ranks = [card.rank for card in deal.cards]
        clears = (not spotter.play(ranks, variant, random) for _ in range(30))
        if level == "shuffled" or (0 < sum(clears) < 5 if level == "tricky" else all(clears)):
            return deal
