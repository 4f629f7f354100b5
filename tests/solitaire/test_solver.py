from functools import reduce
from random import Random

import pytest

from edu_pyramid.solitaire.cards import TEENS
from edu_pyramid.solitaire.deal import Variant, most_rows, shuffle
from edu_pyramid.solitaire.positions import parse_position
from edu_pyramid.solitaire.solver import best_line, solve
from edu_pyramid.solitaire.table import Table
from tests.solitaire.plain import VARIANTS, naive_par, name_of
from tests.support.deadlines import deadline
from tests.support.deals import PARS


def final_score(table, moves):
    end = reduce(Table.play, moves, table)
    assert end.over
    return end.score


def mid_game(variant, random):
    """A position late enough for a naive search, reached by play that often passes up a take."""
    table = Table.start(shuffle(variant, random))
    stock = random.randrange(12 if variant.piles == 1 else 5)
    in_time = deadline()
    while in_time() and len(table.stock) > stock and not table.over:
        moves = table.takes() if random.random() < 0.5 else []
        table = table.play(random.choice(moves or table.moves()))
    return table


def test_every_recorded_par_is_proven_and_reached():
    for case in PARS:
        table = parse_position(case)
        par, proven, moves = solve(table, seconds=60)
        assert (par, proven, final_score(table, moves)) == (case["par"], True, case["par"])


@pytest.mark.parametrize("variant", VARIANTS, ids=name_of)
def test_par_and_best_line_agree_with_a_naive_search(variant):
    random = Random(name_of(variant))
    for _ in range(8):
        table = mid_game(variant, random)
        par, proven, moves = solve(table, seconds=60)
        assert (par, proven) == (naive_par(table), True)
        assert final_score(table, moves) == final_score(table, best_line(table, 60)) == par


@pytest.mark.parametrize("total", TEENS)
def test_the_par_of_a_whole_teen_deal_agrees_with_a_naive_search(total):
    for seed in range(5):
        table = Table.start(shuffle(Variant(1, min(4, most_rows(total)), total), Random(seed)))
        assert solve(table, seconds=60)[:2] == (naive_par(table), True)


@pytest.mark.parametrize("piles", [1, 3])
@pytest.mark.parametrize("budget", [{"seconds": -1}, {"most_states": 0}], ids=["time", "memory"])
def test_a_spent_budget_is_unproven_but_gives_a_legal_line(piles, budget):
    tables = (Table.start(shuffle(Variant(piles), Random(seed))) for seed in range(100))
    table = next(table for table in tables if not solve(table, **budget).proven)
    par, _proven, moves = solve(table, **budget)
    assert final_score(table, moves) == par >= solve(table).par
