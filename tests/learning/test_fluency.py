import pytest

from edu_pyramid.learning.badges import badge_level
from edu_pyramid.learning.fading import Sheet, Stage, sheet_for
from edu_pyramid.learning.fluency import RECENT, Reason, Status, assess, is_fluent
from edu_pyramid.learning.pairs import Pair
from tests.learning.histories import game, games, quick_round

ALL = (1, 2, 3, 4, 5)


def doubts(history):
    findings = assess(history).items()
    return {str(pair): each.reason for pair, each in findings if each.status is not Status.FLUENT}


def test_ten_is_always_reported_and_other_totals_once_played():
    names = [str(pair) for pair in assess([quick_round(5)])]
    assert names == ["1+9", "2+8", "3+7", "4+6", "5+5", "1+4", "2+3"]


@pytest.mark.parametrize("ms", [900, 12_000])
def test_a_sure_child_is_fluent_at_any_pace(ms):
    assert is_fluent(10, assess(games(8, ms=ms)))


@pytest.mark.parametrize("piece", [game(1), quick_round()])
def test_one_game_or_round_never_shows_fluency(piece):
    assert {each.status for each in assess([piece]).values()} == {Status.UNKNOWN}


def test_a_pair_that_is_slow_for_this_child_is_still_being_learned():
    assert doubts(games(8, ms=900, slow=[3])) == {"3+7": Reason.SLOW}


def test_counting_every_pair_shows_against_lone_tens():
    assert list(doubts(games(8, slow=ALL)).values()) == [Reason.SLOW] * 5


def test_slow_answers_in_quick_tens_are_not_fluent():
    assert list(doubts([quick_round(ms=7000)] * 3).values()) == [Reason.SLOW] * 5


def test_wrong_tries_deny_fluency():
    assert doubts(games(8, missed=[4])) == {"4+6": Reason.MISTAKES}


def test_only_pairs_out_of_sight_can_be_fluent():
    assert doubts(games(8, sheet=[1, 2])) == {"1+9": Reason.SHEET, "2+8": Reason.SHEET}


def test_recent_games_count_most():
    missing, sure = games(5, missed=[3]), games(5)
    assert doubts(missing + sure) == {}
    assert doubts(sure + missing) == {"3+7": Reason.MISTAKES}


def test_old_games_are_not_read():
    assert assess(games(3, missed=ALL) + games(RECENT)) == assess(games(RECENT))


def test_the_sheet_fades_on_answers_that_it_helped_with():
    stages = [sheet_for(10, assess(games(count, sheet=ALL))).stage for count in (0, 2, 8)]
    assert stages == [Stage.FRAMES, Stage.FOLDED, Stage.CLOSED]


def test_the_sheet_returns_for_a_pair_that_slips():
    assert sheet_for(10, assess(games(8) + games(2, missed=[3]))) == Sheet(Stage.FOLDED, (3,))


def test_a_badge_grows_with_its_pair():
    histories = [], games(1, sheet=ALL), games(8, sheet=ALL), games(8)
    assert [badge_level(assess(history)[Pair(5, 5)]) for history in histories] == [0, 1, 2, 3]
