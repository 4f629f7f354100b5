from random import Random

import pytest

from edu_pyramid.learning.evidence import Played, from_round
from edu_pyramid.learning.fluency import RECENT, assess
from edu_pyramid.learning.groups import need_of
from edu_pyramid.learning.levels import helped_pairs
from edu_pyramid.learning.pairs import Pair
from edu_pyramid.learning.simulation import Mix, Way, make_mixed_child
from edu_pyramid.learning.stages import Reason, Stage, all_by_heart, badge_level
from tests.learning.histories import ALL, day, game, games, judged, lesson, quick_round
from tests.support import weekly


def doubts(history):
    findings = judged(history).items()
    return {str(pair): each.reason for pair, each in findings if each.stage is not Stage.BY_HEART}


def stages(history):
    return [each.stage for each in judged(history).values()]


def test_ten_is_always_reported_and_other_totals_once_played():
    names = [str(pair) for pair in judged([quick_round(5)])]
    assert names == ["1+9", "2+8", "3+7", "4+6", "5+5", "1+4", "2+3"]


@pytest.mark.parametrize("ms", [900, 12_000])
def test_a_sure_child_has_them_by_heart_at_any_pace(ms):
    assert all_by_heart(10, judged(games(8, ms=ms)))


def test_by_heart_needs_more_than_one_day():
    rounds = [quick_round()] * 3
    one_day = assess([Played(each, day(0)) for each in rounds])
    assert {each[:2] for each in one_day.values()} == {(Stage.WORKS_IT_OUT, Reason.ONE_DAY)}
    assert all_by_heart(10, judged(rounds))


@pytest.mark.parametrize(
    "history",
    [games(12, frames=ALL), games(12, sheet=ALL), [quick_round(helped=True)] * 3],
    ids=["frames", "sheet", "helped answers"],
)
def test_help_in_sight_shows_works_it_out_and_never_more(history):
    assert stages(history) == [Stage.WORKS_IT_OUT] * 5


def test_only_bare_pairs_can_be_by_heart():
    assert set(doubts(games(8, frames=[1], sheet=[2]))) == {"1+9", "2+8"}


def test_a_lesson_proves_nothing():
    assert stages([lesson(3)] * 9) == [Stage.UNKNOWN] * 5


def test_a_pair_that_is_slow_for_this_child_is_worked_out():
    assert doubts(games(8, ms=900, slow=[3])) == {"3+7": Reason.SLOW}


def test_counting_every_pair_shows_against_lone_tens():
    assert list(doubts(games(8, slow=ALL)).values()) == [Reason.SLOW] * 5


@pytest.mark.parametrize("ms", [7000, lambda low: 1200 + 400 * low, lambda low: 1000 + 900 * low])
def test_slow_or_counted_answers_are_not_by_heart(ms):
    assert stages([quick_round(ms=ms)] * 3) == [Stage.WORKS_IT_OUT] * 5


@pytest.mark.parametrize("ms", [4000, 4200, 4500])
@pytest.mark.parametrize(
    ("taps", "reason"),
    [([3200, 3000], Reason.BY_HEART), ([1000, 900], Reason.SLOW), ([], Reason.SLOW_OR_HAND)],
)
def test_the_same_time_is_judged_by_the_hand_that_made_it(ms, taps, reason):
    findings = judged([quick_round(ms=ms, taps=taps)] * 12)
    assert {each.reason for each in findings.values()} == {reason}


def test_a_key_that_was_hit_by_luck_does_not_time_the_hand():
    assert doubts([quick_round(ms=2000, taps=[1300, 100])] * 3) == {}


def test_a_short_count_is_by_heart_only_beside_a_longer_pair():
    counts_on = quick_round(ms=lambda low: 1500 + 350 * low, taps=[1100, 1100])
    assert judged([counts_on] * 3)[Pair(1, 9)].reason is Reason.SHORT_COUNT
    knows_three = quick_round(ms=lambda low: 4000 if low in (3, 4) else 1850, taps=[1100, 1100])
    assert doubts([knows_three] * 3) == {"3+7": Reason.SLOW, "4+6": Reason.SLOW}


def test_a_pair_may_be_slow_for_this_child_though_quick_for_their_hand():
    uneven = quick_round(ms=lambda low: 3000 if low == 4 else 1900, taps=[2400, 2400])
    assert doubts([uneven] * 3) == {"4+6": Reason.SLOWER_THAN_OTHERS}


def test_by_heart_is_kept_at_a_pace_that_would_not_earn_it():
    quick, slower = (quick_round(ms=ms, taps=[1000, 1000], times=1) for ms in (1900, 2300))
    assert not all_by_heart(10, judged([slower] * 16))
    assert all_by_heart(10, judged([quick] * 4 + [slower] * 16))


def test_a_bad_day_moves_nothing_and_three_do():
    usual = quick_round(taps=[1000, 1000], times=1)
    bad = quick_round(ms=lambda low: 6000 if low == 3 else 1500, taps=[1000, 1000], times=1)
    assert doubts([usual] * 12 + [bad]) == {}
    assert doubts([usual] * 12 + [bad] * 3) == {"3+7": Reason.LATELY}


@pytest.mark.parametrize("total", [10, 11, 13, 17])
def test_children_who_mix_their_ways_are_judged_within_the_targets(total):
    random = Random(7)
    shares = weekly.shares_for([make_mixed_child(mix, random) for mix in list(Mix) * 20], total)
    assert shares.right >= 0.9
    assert shares.flattered <= 0.05
    assert shares.false_falls <= 0.08


@pytest.mark.parametrize("way", [Way.GUESS, Way.COUNT_CELLS])
def test_a_forgotten_pair_is_noticed_within_five_days(way):
    random = Random(7)
    children = [make_mixed_child(mix, random) for mix in weekly.KNOW_ALL * 10]
    assert sum(weekly.notices_forgetting(each, Pair(3, 7), way) for each in children) >= 27


def test_wrong_tries_mean_not_yet():
    found = judged(games(8, missed=[4]))[Pair(4, 6)]
    assert (found.stage, found.reason) == (Stage.NOT_YET, Reason.MISTAKES)
    assert set(doubts(games(8, missed=[4]))) == {"4+6"}


def test_a_child_who_needs_the_frame_works_it_out():
    history = [*games(8, frames=ALL), quick_round(missed=[3])]
    assert judged(history)[Pair(3, 7)].stage is Stage.WORKS_IT_OUT


def test_too_little_evidence_is_not_trouble():
    slip = from_round(10, [{"given": 5, "answer": n, "ms": 900} for n in (4, 5, 6)])
    findings = judged([slip])
    assert findings[Pair(5, 5)].stage is Stage.UNKNOWN
    assert need_of(findings, 10) is None
    assert need_of(judged(games(3, frames=ALL)), 10) is None


def test_taking_away_is_judged_apart():
    history = [quick_round()] * 3 + [quick_round(missed=[3], minus=True)] * 2
    findings = judged(history)
    assert all_by_heart(10, findings)
    assert [findings[pair].take_away for pair in (Pair(2, 8), Pair(3, 7))] == [
        "by_heart",
        "not_yet",
    ]
    only_minus = judged([quick_round(minus=True, ms=9000)] * 3)[Pair(2, 8)]
    assert (only_minus.stage, only_minus.take_away) == (Stage.UNKNOWN, Stage.WORKS_IT_OUT)


def test_recent_games_count_most():
    missing, sure = games(4, missed=[3]), games(8)
    assert doubts(missing + sure) == {}
    assert doubts(sure + missing) == {"3+7": Reason.MISTAKES}


def test_old_games_are_not_read():
    assert judged(games(3, missed=ALL) + games(RECENT)) == judged(games(RECENT))


def test_frames_fade_pair_by_pair_and_come_back_after_mistakes():
    assert helped_pairs(10, judged([])) == ALL
    assert helped_pairs(10, judged(games(8, frames=ALL, missed=[4]))) == (4,)
    assert helped_pairs(10, judged(games(8))) == ()
    assert helped_pairs(10, judged(games(8) + games(2, missed=[3]))) == (3,)


def test_a_badge_grows_with_its_pair():
    histories = [], [game(0, frames=ALL)], games(8, frames=ALL), games(8)
    assert [badge_level(judged(history)[Pair(5, 5)]) for history in histories] == [0, 1, 2, 3]


@pytest.mark.parametrize(
    ("ms", "stage", "is_trouble"),
    [
        (1500, Stage.BY_HEART, False),
        (3800, Stage.WORKS_IT_OUT, False),
        (8000, Stage.WORKS_IT_OUT, True),
    ],
)
def test_making_ten_quickly_is_no_trouble_but_counting_slowly_is(ms, stage, is_trouble):
    played = quick_round(13, ms=lambda low: ms if low == 5 else 1500, taps=[1100, 1100])
    found = judged([played] * 3)[Pair(5, 8)]
    assert (found.stage, found.is_trouble, found.is_at_goal) == (stage, is_trouble, not is_trouble)
