from itertools import combinations, islice
from random import Random
from statistics import fmean

import pytest

from edu_pyramid.errors import InputError
from edu_pyramid.solitaire import spotter
from edu_pyramid.solitaire.deal import PILES, Variant, parse_deal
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
def test_the_spotter_clears_an_even_deal_about_three_times_in_four(variant):
    scores = spotter.scores(dealt(variant, "even").deal, Random(0))
    assert 0.6 <= fmean(score == 0 for score in islice(scores, 400)) <= 0.85


@pytest.mark.parametrize("piles", PILES)
def test_the_chance_of_an_even_deal_is_the_same_by_the_plain_rules(piles):
    assert 0.66 <= clear_chance(dealt(Variant(piles), "even")) <= 0.8


def test_an_even_deal_leans_too():
    ranks = [card.rank for card in make_deal(Variant(), "even", Random(0), (3,)).cards[:21]]
    assert 4 in (ranks.count(3), ranks.count(7))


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


@pytest.mark.parametrize("piles", PILES)
@pytest.mark.parametrize("total", [5, 10])
def test_any_pairs_make_a_sure_deal_with_pairs_to_take(total, piles):
    lows = range(1, total // 2 + 1)
    for pairs in (some for count in lows for some in combinations(lows, count)):
        deal = make_deal(Variant(piles, 3, total), "sure", Random(str(pairs)), pairs[:1], pairs)
        assert deal.pairs == pairs
        assert parse_deal(deal.to_json()) == deal
        assert clear_chance(Table.start(deal)) == 1
        assert solve(Table.start(deal)).par == 0
        if len(pairs) < len(lows):
            assert sum(card.rank < total for card in deal.cards[:6]) >= 4


@pytest.mark.parametrize(
    "spoil",
    [
        lambda cards: cards[1:],
        lambda cards: [*cards[1:], cards[1]],
        lambda cards: [*cards[1:], "joker"],
        lambda cards: [*cards, "2C", "8C"],
        lambda cards: [card for card in cards if not card.startswith("10")],
        lambda cards: [card for card in cards if not card.startswith("9")],
    ],
)
def test_a_small_deck_must_be_whole(spoil):
    fields = make_deal(Variant(rows=3), "sure", Random(0), pairs=(1, 5)).to_json()
    with pytest.raises(InputError, match="must hold 40 cards"):
        parse_deal(fields | {"cards": spoil(fields["cards"])})


def test_a_small_deck_must_be_larger_than_its_pyramid():
    fields = make_deal(Variant(rows=3), "sure", Random(0), pairs=(1, 5)).to_json()
    with pytest.raises(InputError, match="must hold 40 cards, not 16"):
        parse_deal(fields | {"rows": 6})


def test_all_the_pairs_are_the_full_deck():
    every, full = (make_deal(Variant(), "sure", Random(1), (), p) for p in (range(1, 6), None))
    assert every == full


@pytest.mark.parametrize(
    ("rows", "pairs", "message"),
    [(3, (), "too few cards"), (4, (5,), "too few cards"), (3, (7,), "a pair must be one of")],
)
def test_pairs_that_make_no_deck_are_refused(rows, pairs, message):
    with pytest.raises(InputError, match=message):
        make_deal(Variant(rows=rows), "sure", Random(0), pairs=pairs)
