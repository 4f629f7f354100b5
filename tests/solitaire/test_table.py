from itertools import combinations
from random import Random

import pytest

from edu_pyramid.solitaire.cards import TOTALS
from edu_pyramid.solitaire.deal import Variant, most_rows, parse_deal, shuffle
from edu_pyramid.solitaire.moves import Take, Turn
from edu_pyramid.solitaire.table import IllegalMoveError, Table, replay_moves
from tests.solitaire.drawing import after, dealt, names
from tests.support.deadlines import deadline
from tests.support.deals import REPLAYS

PYRAMID = """
               AC
             2C  3C
           4C  6C  8C
         9C  AD  2D  4D
       3D  7C  6D  8D  9D
     7H  3H  10S 5C  5D  2H
"""
SMALL = """
       4C
     7C  3C
   10C 10D 10H
"""
CLEAR_BUT_TOP = "10C 10D 10H 7C+3C "


def test_every_recorded_case_replays_to_its_result():
    assert REPLAYS
    for number, case in enumerate(REPLAYS, 1):
        table, illegal, _ = replay_moves(parse_deal(case), case["moves"])
        expected = case["score"], case["over"], case["illegal"]
        assert (table.score, table.over, illegal) == expected, f"line {number}"


def test_only_the_bottom_row_is_available_at_first():
    table = after(dealt(PYRAMID))
    assert names(table.available()) == "7H 3H 10S 5C 5D 2H"
    assert (table.score, len(table.stock), table.over) == (21, 19, False)


def test_a_card_wakes_when_both_of_its_covers_go():
    assert names(after(dealt(PYRAMID), "7H+3H").available()) == "3D 10S 5C 5D 2H"


def test_a_pair_is_taken_in_either_order():
    assert after(dealt(PYRAMID), "7H+3H") == after(dealt(PYRAMID), "3H+7H")


@pytest.mark.parametrize(
    ("moves", "fault"),
    [
        pytest.param("7H+3H 3D+7C", "7C is not available", id="covered on the right"),
        pytest.param("5C+5D 8D+2H 10S 9D+AD", "AD is not available", id="covered twice"),
        pytest.param("10S 7C+3H", "7C is not available", id="covered on the left"),
        pytest.param("7H+3D", "3D is not available", id="with a card that it covers"),
        pytest.param("7H+3H 3D+7H", "7H is not available", id="removed card"),
        pytest.param("10S 10S", "10S is not available", id="removed ten"),
        pytest.param("5C+5C", "cannot pair with itself", id="one 5 twice"),
        pytest.param("7H+2H", "does not make 10", id="wrong sum"),
        pytest.param("5C", "does not make 10", id="5 alone"),
        pytest.param("10S+2H", "does not make 10", id="ten with another"),
        pytest.param("8S+2H", "8S is not available", id="still in the stock"),
        pytest.param("turn turn turn 8S+2H", "8S is not available", id="buried in the pile"),
        pytest.param("turn:2", "no pile 2", id="missing pile"),
        pytest.param("turn " * 20, "stock is empty", id="second pass"),
    ],
)
def test_an_illegal_move_is_refused(moves, fault):
    with pytest.raises(IllegalMoveError, match=fault):
        after(dealt(PYRAMID, stock="8S 4S 4H"), moves)


def test_stock_cards_pair_with_each_other_and_uncover_the_pile():
    table = after(dealt(PYRAMID, stock="8S 4S 6S"), "turn turn turn 6S+4S")
    assert (table.turned, names(table.piles[0]), table.score) == (None, "8S", 21)


def test_the_player_picks_among_three_piles():
    table = after(dealt(PYRAMID, stock="8S 4S 6S 9S", piles=3), "turn turn:3 turn:1 turn:3")
    assert [names(pile) for pile in table.piles] == ["4S", "", "8S 6S"]
    assert names(table.available()[6:]) == "9S 4S 6S"


def test_the_last_stock_card_can_win_the_game():
    deal, moves = dealt(SMALL, last="6S"), CLEAR_BUT_TOP + "turn " * 34
    assert not after(deal, moves).over
    won = after(deal, moves + "4C+6S")
    assert (won.score, won.over) == (0, True)


def test_no_move_follows_a_clear():
    with pytest.raises(IllegalMoveError, match="game is over"):
        after(dealt(SMALL, stock="6S"), CLEAR_BUT_TOP + "turn 6S+4C turn")


@pytest.mark.parametrize(
    ("total", "pyramid", "moves"),
    [
        (5, "5D \n 2C 3C \n AC 4C 5C", "5C AC+4C 2C+3C 5D"),
        (20, "20H \n 10C 10H \n AC 19C 20C", "20C AC+19C 10C+10H 20H"),
    ],
)
def test_other_totals_follow_the_same_rules(total, pyramid, moves):
    assert after(dealt(pyramid, total=total), moves).score == 0


def test_a_ten_does_not_go_alone_when_making_twenty():
    with pytest.raises(IllegalMoveError, match="does not make 20"):
        after(dealt("20H \n 2C 3C \n AC 19C 10C", total=20), "10C")


def takes_by_the_book(table):
    """Worked out from rows and columns, sharing nothing with the code under test."""
    places = iter(table.pyramid)
    rows = [[next(places) for _ in range(n + 1)] for n in range(table.deal.variant.rows)]
    free = [table.turned, *(pile[-1] for pile in table.piles if pile)]
    for row, below in zip(rows, [*rows[1:], []], strict=True):
        free += [card for at, card in enumerate(row) if not any(below[at : at + 2])]
    groups = (group for n in (1, 2) for group in combinations(filter(None, free), n))
    return [group for group in groups if sum(card.rank for card in group) == table.total]


@pytest.mark.parametrize("total", TOTALS)
@pytest.mark.parametrize("piles", [1, 3])
def test_the_end_comes_exactly_when_the_rules_say(total, piles):
    random, cleared = Random(total), set()
    for _ in range(60):
        table = Table.start(
            shuffle(Variant(piles, random.randint(3, most_rows(total)), total), random)
        )
        in_time = deadline()
        while (
            in_time()
            and any(table.pyramid)
            and ((takes := takes_by_the_book(table)) or table.stock)
        ):
            assert not table.over
            assert {frozenset(take.cards) for take in table.takes()} == set(map(frozenset, takes))
            if takes and (not table.stock or random.random() < 0.8):
                table = table.play(Take(random.choice(takes)))
            else:
                table = table.play(Turn(random.randint(1, piles)))
        assert table.over
        cleared.add(table.score == 0)
    assert cleared == {True, False}
