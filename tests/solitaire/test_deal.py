from random import Random

import pytest

from edu_pyramid.errors import InputError
from edu_pyramid.solitaire.cards import TOTALS, deck
from edu_pyramid.solitaire.deal import Variant, most_rows, parse_deal, shuffle

CARDS = [str(card) for card in deck(10)]


def test_the_default_is_six_rows_making_ten():
    assert parse_deal({"cards": CARDS}).variant == Variant(piles=1, rows=6, total=10)


def test_a_pyramid_takes_at_most_21_of_every_40_cards():
    assert [most_rows(total) for total in (5, 6, 7, 8, 9, 10, 20)] == [4, 4, 4, 5, 5, 6, 6]


def test_a_teen_is_played_with_part_of_an_ordinary_pack():
    assert set(deck(13)) == {(rank, suit) for rank in range(3, 11) for suit in "CDHS"}
    assert [len(deck(total)) for total in range(11, 19)] == [40, 36, 32, 28, 24, 20, 16, 12]
    assert [most_rows(total) for total in range(11, 19)] == [6, 5, 5, 4, 4, 4, 3, 3]


def test_twenty_uses_clubs_and_hearts():
    assert set(deck(20)) == {(rank, suit) for rank in range(1, 21) for suit in "CH"}


@pytest.mark.parametrize("total", TOTALS)
def test_a_deal_survives_being_written_and_read(total):
    deal = shuffle(Variant(3, 3, total), Random(1))
    assert parse_deal(deal.to_json()) == deal


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"cards": None}, "must be a list of 40"),
        ({"cards": CARDS[1:]}, "40 cards, not 39"),
        ({"cards": ["AD", *CARDS[1:]]}, "AD is dealt twice, and AC is missing"),
        ({"cards": ["11C", *CARDS[1:]]}, "11C is not in this deck"),
        ({"cards": ["1C", *CARDS[1:]]}, "'1C' is not a card"),
        ({"cards": [["AC"], *CARDS[1:]]}, "is not a card"),
        ({"piles": 2}, "piles must be one of 1, 3, not 2"),
        ({"piles": True}, "piles must be"),
        ({"piles": "1"}, "piles must be"),
        ({"rows": 7}, "rows must be"),
        ({"total": 19}, "total must be"),
        ({"total": 5}, "at most 4 rows"),
    ],
)
def test_a_bad_deal_is_refused_with_its_cause(change, fault):
    with pytest.raises(InputError, match=fault):
        parse_deal({"cards": CARDS} | change)
