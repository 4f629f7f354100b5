import math
from functools import reduce
from itertools import accumulate
from random import Random

import pytest

from edu_pyramid.solitaire.deal import PILES, Variant, parse_deal
from edu_pyramid.solitaire.dealer import make_deal
from edu_pyramid.solitaire.moves import Turn
from edu_pyramid.solitaire.solver import solve
from edu_pyramid.solitaire.table import Table
from edu_pyramid.solitaire.turning_point import find_turning_point
from tests.support.deals import PARS, lost_game


@pytest.mark.parametrize("piles", PILES)
@pytest.mark.parametrize("seed", range(4))
def test_it_is_the_last_table_that_can_be_cleared(piles, seed):
    deal, moves = lost_game(seed, Variant(piles, rows=5))
    tables = list(accumulate(moves, Table.play, initial=Table.start(deal)))
    kept, line = find_turning_point(deal, moves, math.inf)
    assert reduce(Table.play, line, tables[kept]).score == 0
    assert solve(tables[kept + 1]).par > 0


def test_a_game_given_up_too_soon_turns_at_its_end():
    deal = make_deal(Variant(), "sure", Random(0))
    moves = solve(Table.start(deal)).moves
    assert find_turning_point(deal, moves[:-1], math.inf) == (len(moves) - 1, moves[-1:])
    assert find_turning_point(deal, moves, math.inf) is None


def test_a_deal_that_never_could_be_cleared_has_none():
    deal = parse_deal(next(case for case in PARS if case["par"] > 0 and case["piles"] == 1))
    assert find_turning_point(deal, [Turn()] * 19, math.inf) is None


def test_a_search_that_is_cut_short_never_gives_a_wrong_answer():
    games = [lost_game(seed, Variant(piles=3), "tricky") for seed in range(3)]
    for game in games:
        if hurried := find_turning_point(*game, 0):
            assert hurried.kept == find_turning_point(*game, math.inf).kept
