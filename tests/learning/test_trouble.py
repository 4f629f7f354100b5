import pytest

from edu_pyramid.learning.pairs import Pair
from edu_pyramid.learning.trouble import Trouble, in_game, in_round
from edu_pyramid.solitaire.deal import parse_deal
from tests.support.deals import deal_with, events_of

DEAL = parse_deal(deal_with("7H 3H 8S 8D 6D 6H", stock="9S 9D 9H"))
SLIP = {"wrong": "6D+3H", "ms": 900}


@pytest.mark.parametrize(
    ("events", "idle", "trouble"),
    [
        ([], False, None),
        ([SLIP], False, None),
        ([SLIP, SLIP], False, Trouble(Pair(4, 6))),
        ([SLIP, SLIP, *events_of(["7H+3H"])], False, None),
        ([], True, Trouble(Pair(3, 7))),
        (events_of(["turn"] * 2), False, None),
        (events_of(["turn"] * 3), False, Trouble(Pair(3, 7))),
        ([{"hint": step, "ms": 1} for step in (1, 2, 3)], False, Trouble(Pair(3, 7))),
    ],
)
def test_stuck_in_a_game(events, idle, trouble):
    assert in_game(DEAL, events, idle) == trouble


def test_stuck_in_a_round():
    slip, right = {"given": 8, "answer": 3, "ms": 1}, {"given": 9, "answer": 1, "ms": 1}
    assert in_round(10, [slip, right, right], idle=False) is None
    assert in_round(10, [slip, right, slip], idle=False) == Trouble(Pair(2, 8))
