import pytest

from edu_pyramid.learning.evidence import Played, from_round
from edu_pyramid.learning.growth import Growth
from edu_pyramid.learning.measures import Task
from edu_pyramid.learning.pairs import Pair, pairs_of
from edu_pyramid.learning.stages import Stage
from tests.learning.histories import ALL, daily, day, games, quick_round


def grown(pieces, **options):
    return Growth(daily(pieces), [10], **{"untimed": False} | options)


def spread(pieces, a_day):
    history = [Played(each, day(number // a_day)) for number, each in enumerate(pieces)]
    return Growth(history, [10], untimed=False)


def asked(givens, ms):
    return from_round(10, [{"given": n, "answer": 10 - n, "ms": ms(n)} for n in givens])


def test_a_real_change_is_claimed_with_plain_figures():
    growth = grown([quick_round(ms=6000, missed=[3])] * 5 + [quick_round(ms=1500)] * 9)
    then, now, speed, accuracy = growth.change
    assert (speed, accuracy) == (1, 1)
    assert (then[2:], now[2:]) == ((42, 54, 6), (54, 54, 1.5))
    assert Pair(3, 7) in growth.gains
    assert growth.knew_already == []


def test_a_setback_is_claimed_too():
    growth = grown([quick_round(ms=2000)] * 5 + [quick_round(ms=4000)] * 5)
    assert (growth.change[-2:], growth.gains) == ((-1, 0), [])


def test_without_timing_no_time_is_given_or_compared():
    growth = grown([quick_round(ms=6000)] * 5 + [quick_round(ms=2000)] * 5, untimed=True)
    assert (growth.now.seconds, growth.change.is_claimed) == (None, False)


@pytest.mark.parametrize(
    "pieces",
    [
        [quick_round(ms=3000)] * 5 + [quick_round(ms=2800)] * 5,
        [quick_round(ms=3000, times=1)] + [quick_round(ms=2400, times=1)] * 6,
    ],
    ids=["too small", "too little play"],
)
def test_what_the_evidence_does_not_bear_is_not_claimed(pieces):
    assert not grown(pieces).change.is_claimed


def test_being_asked_harder_pairs_is_no_setback():
    def ms(given):
        return 1500 if given == 9 else 6000

    growth = grown([asked([9] * 4 + [6] * 2, ms)] * 9 + [asked([9] * 2 + [6] * 4, ms)] * 9)
    assert (growth.change.then.seconds, growth.now.seconds) == (1.5, 6)
    assert not growth.change.is_claimed


def test_losing_the_frames_is_no_setback():
    growth = grown(games(5, ms=2000, frames=ALL) + games(8, ms=5000))
    assert (growth.now.task, growth.now.seconds) == (Task.BARE_CARDS, 5)
    assert not growth.change.is_claimed


@pytest.mark.parametrize("a_day", [1, 5, 10, 20])
def test_now_is_the_latest_like_play_however_few_the_days(a_day):
    poor, good = games(10, ms=8000, missed=ALL[:3], frames=ALL), games(10, ms=2000)
    better, worse = spread(poor + good, a_day).now, spread(good + poor, a_day).now
    assert (better.seconds, better.share) == (2, 1)
    assert (worse.task, worse.seconds) == (Task.HELPED_CARDS, 8)
    assert worse.share < 0.7


def test_questions_are_the_ruler_until_the_cards_leave_them_behind():
    questions = [quick_round(ms=6000)] * 3
    assert grown(questions + games(1)).now.seconds == 6
    assert grown(questions + games(5)).now.seconds == 2
    placing = asked(range(1, 9), lambda _given: 6000)
    assert spread([placing, *games(3)], a_day=4).now.seconds == 2


def test_now_does_not_reach_back_over_a_holiday():
    history = [*daily([quick_round(ms=6000)] * 5), Played(quick_round(times=1), day(60))]
    assert Growth(history, [10], untimed=False).now[2:] == (9, 9, 1.5)


@pytest.mark.parametrize("framed_days", [0, 1, 2])
@pytest.mark.parametrize("since", [None, day(1), day(4)])
def test_what_took_days_to_confirm_is_not_growth(framed_days, since):
    growth = grown(games(framed_days, frames=ALL) + [quick_round()] * 12, since=since)
    assert growth.gains == []
    assert {growth.stages(pair)[1] for pair in pairs_of(10)} == {Stage.BY_HEART}
    assert growth.knew_already == list(pairs_of(10))


def test_a_start_with_frames_alone_does_not_show_what_was_known():
    growth = grown(games(12, ms=8000, frames=ALL) + games(12, ms=1500))
    assert growth.stages(Pair(3, 7)) == (Stage.WORKS_IT_OUT, Stage.BY_HEART)
    assert growth.knew_already == growth.gains == []


def test_a_fact_past_ten_that_was_right_from_the_start_is_no_gain():
    counted = [{"given": 9, "answer": 4, "ms": 7000}] * 20
    start = from_round(13, [*counted, {"given": 10, "answer": 3, "ms": 1500}], [900, 900])
    history = [Played(each, day(0)) for each in (start, from_round(13, counted, [900, 900]))]
    history += [Played(quick_round(13, taps=[900, 900]), day(number)) for number in range(20, 32)]
    growth = Growth(history, [13], untimed=False)
    assert growth.stages(Pair(3, 10)) == (Stage.UNKNOWN, Stage.BY_HEART)
    assert growth.gains == [Pair(4, 9), Pair(5, 8), Pair(6, 7)]


def test_pairs_that_were_missed_and_are_now_by_heart_have_moved_up():
    growth = grown(games(10, ms=8000, missed=ALL, frames=ALL) + games(12, ms=1500))
    assert growth.gains == list(pairs_of(10))
    assert (growth.change.is_claimed, growth.change_to_tell) == (False, None)
