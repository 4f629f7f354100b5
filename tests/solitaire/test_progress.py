import pytest

from edu_pyramid.solitaire.events import EventError
from edu_pyramid.solitaire.progress import replay_events
from tests.solitaire.drawing import after, dealt

DEAL = dealt(
    """
        10D
      4C  6C
    7H  3H  10S
    """
)
UNDO, FINISH = {"undo": True}, {"finish": True}


def moves(text):
    return [{"move": move} for move in text.split()]


def play(*events):
    return replay_events(DEAL, [event | {"ms": 500} for event in events])


WHOLE_STOCK = moves("turn " * 34)
CLEAR = moves("7H+3H 10S 4C+6C 10D")


def test_wrong_pairs_hints_and_the_sheet_cost_nothing():
    assert play({"wrong": "7H+10S"}, {"hint": 1}, {"sheet": True}) == play()


def test_undo_takes_back_the_last_standing_move_a_turn_too():
    progress = play(*moves("10S turn 7H+3H"), UNDO, {"sheet": True}, UNDO)
    assert progress.table == after(DEAL, "10S")


def test_tens_are_the_takes_that_stand():
    assert play(*moves("10S turn turn 7H+3H 4C+6C"), UNDO).tens == 2


def test_a_player_may_finish_once_the_stock_is_empty():
    assert not play(*WHOLE_STOCK).over
    finished = play(*WHOLE_STOCK, FINISH)
    assert (finished.over, finished.table.score) == (True, 6)


@pytest.mark.parametrize(
    ("events", "fault"),
    [
        ([UNDO], "no move to undo"),
        ([*WHOLE_STOCK[1:], FINISH], "stock is not empty"),
        ([{"wrong": "7H+3H"}], "does make 10"),
        ([{"wrong": "7H+4C"}], "4C is not available"),
        ([{"wrong": "7H+7H"}], "with itself"),
        ([*CLEAR, UNDO], "game is over"),
        ([*CLEAR, {"sheet": True}], "game is over"),
        ([*WHOLE_STOCK, FINISH, {"move": "10S"}], "game is over"),
    ],
)
def test_an_illegal_event_is_refused_with_its_place(events, fault):
    with pytest.raises(EventError, match=fault) as refusal:
        play(*events)
    assert refusal.value.index == len(events) - 1
