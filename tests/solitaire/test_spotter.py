from itertools import islice
from random import Random
from statistics import fmean

import pytest

from edu_pyramid.solitaire import spotter, yardstick
from edu_pyramid.solitaire.deal import Variant, parse_deal, shuffle
from edu_pyramid.solitaire.table import Table
from tests.solitaire.plain import clear_chance, spotted_score
from tests.support.deals import PARS


@pytest.mark.parametrize("variant", [Variant(), Variant(1, 4, 20), Variant(3, 4, 5)])
def test_following_every_play_gives_the_exact_chance(variant):
    for seed in range(10):
        deal = shuffle(variant, Random(seed))
        plays = spotter.EveryPlay(deal)
        for card in deal.cards[variant.size :]:
            plays.turn(card.rank)
        assert plays.cleared == pytest.approx(clear_chance(Table.start(deal)), abs=1e-9)


@pytest.mark.parametrize("piles", [1, 3])
def test_sampled_plays_score_like_plays_by_the_rules(piles):
    deal, random = shuffle(Variant(piles), Random(1)), Random(0)
    by_the_rules = fmean(spotted_score(Table.start(deal), random) for _ in range(300))
    assert fmean(islice(spotter.scores(deal, random), 1000)) == pytest.approx(by_the_rules, abs=0.5)


def test_a_deal_always_gets_the_same_yardstick():
    deal = parse_deal(PARS[1])
    measured = yardstick.measure(deal)
    assert measured == yardstick.measure(deal)
    assert PARS[1]["par"] == measured.par <= measured.usual < deal.variant.size
