from random import Random

import pytest

from edu_pyramid.errors import InputError
from edu_pyramid.solitaire.deal import Variant, parse_deal
from edu_pyramid.solitaire.dealer import LEVELS, make_deal
from edu_pyramid.solitaire.moves import Take
from edu_pyramid.solitaire.solver import solve
from edu_pyramid.solitaire.table import Table
from tests.solitaire.plain import VARIANTS, clear_chance, name_of, spotted_score

every_variant = pytest.mark.parametrize("variant", VARIANTS, ids=name_of)


def dealt(variant, level):
    deal = make_deal(variant, level, Random(name_of(variant)))
    assert parse_deal(deal.to_json()) == deal, "not the true deck"
    return Table.start(deal)


@every_variant
def test_matching_cannot_lose_a_sure_deal(variant):
    assert clear_chance(dealt(variant, "sure")) == 1


@every_variant
def test_the_spotter_nearly_always_clears_a_gentle_deal(variant):
    assert clear_chance(dealt(variant, "gentle")) > 0.9


@every_variant
def test_a_tricky_deal_can_be_cleared_but_seldom_by_the_spotter(variant):
    table, random = dealt(variant, "tricky"), Random(0)
    assert solve(table).par == 0
    assert sum(spotted_score(table, random) == 0 for _ in range(50)) <= 15


@pytest.mark.parametrize("level", LEVELS)
def test_the_seed_decides_the_deal(level):
    first, again, other = (make_deal(Variant(), level, Random(seed), (3,)) for seed in (1, 1, 2))
    assert first == again != other


def test_a_pair_in_focus_is_made_more_often():
    def practice(focus):
        deals = (make_deal(Variant(rows=4), "sure", Random(seed), focus) for seed in range(60))
        moves = (move for deal in deals for move in solve(Table.start(deal)).moves)
        return sum(isinstance(move, Take) and move.cards[0].rank in (3, 7) for move in moves)

    assert practice((3,)) > 1.5 * practice(())


def test_an_unknown_level_is_refused():
    with pytest.raises(InputError, match="level must be one of"):
        make_deal(Variant(), "easy", Random(0))
