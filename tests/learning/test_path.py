from itertools import islice
from random import Random

import pytest

from edu_pyramid.learning.fading import Stage
from edu_pyramid.learning.fluency import assess
from edu_pyramid.learning.path import Played, focus, next_step
from edu_pyramid.learning.simulation import Kind, make_child
from tests.learning.histories import game, games, knowing, quick_round
from tests.learning.journey import journey

ALL = (1, 2, 3, 4, 5)
BRISK, GOOD, BAD = game(1, sheet=ALL), game(1, ms=8000), game(1, missed=ALL)
FIVE = game(1, total=5, rows=4)


def step_after(*history, findings=None):
    return next_step([Played(key, True, shown) for key, shown in history], findings or {}).key


def test_each_good_game_adds_a_row():
    history = [("rows3", GOOD), ("rows4", GOOD), ("rows5", GOOD), ("rows6", GOOD)]
    keys = [step_after(*history[:count]) for count in range(5)]
    assert keys == ["rows3", "rows4", "rows5", "rows6", "rows6"]


@pytest.mark.parametrize("first", [("rows3", BRISK), (None, quick_round())])
def test_a_child_who_knows_the_pairs_gets_six_rows_at_once(first):
    assert step_after(first) == "rows6"


def test_only_three_bad_games_running_take_a_row_away():
    assert [step_after(*[("rows5", BAD)] * count) for count in (1, 2, 3)] == [
        "rows5",
        "rows5",
        "rows4",
    ]


def test_free_games_do_not_move_the_place():
    assert step_after(("rows4", BAD), (None, BRISK), *[(None, BAD)] * 5) == "rows4"


def test_ten_comes_back_for_review_and_the_place_is_kept():
    history = [("total5", FIVE)] * 4
    assert step_after(*history, findings=knowing(10)) == "rows6"
    assert step_after(*history, ("rows6", BAD), findings=assess([BAD])) == "total5"


def test_findings_hold_the_place_after_much_free_play():
    assert step_after(*[(None, GOOD)] * 40, findings=knowing(10, 5, 6)) == "total7"
    assert step_after(*[(None, GOOD)] * 40, findings=assess(games(8, slow=[3]))) == "rows6"


def test_deals_lean_toward_pairs_that_are_not_fluent():
    assert focus(10, assess(games(8, slow=[3], missed=[4]))) == (3, 4)
    assert focus(10, knowing(10)) == focus(10, {}) == ()


def first_games(kind, count):
    stops = islice(journey(make_child(kind, Random(3))), count)
    return [(stop.step.key, stop.sheet.stage) for stop in stops]


def test_a_beginner_gets_from_a_first_game_to_past_ten():
    keys, stages = zip(*first_games(Kind.BEGINNER, 50), strict=True)
    assert keys[0] == "rows3"
    assert keys.index("rows6") < keys.index("tricky") < keys.index("total5") < keys.index("total6")
    assert set(stages) == set(Stage)
    assert stages[0] == Stage.FRAMES
    assert stages.index(Stage.FOLDED) < stages.index(Stage.CLOSED)


def test_a_guesser_stays_with_ten():
    assert all(key.startswith("rows") for key, _ in first_games(Kind.GUESSER, 25))
