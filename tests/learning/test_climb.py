from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from edu_pyramid.learning.current_work import CurrentWork
from edu_pyramid.learning.evidence import (
    TAKING_AWAY,
    THREE_NUMBERS,
    Played,
    from_lesson,
    from_round,
)
from edu_pyramid.learning.facts import ORDER, SMALL_PAIRS, SMALL_TOTALS, TWENTY_LESSON, leans_on
from edu_pyramid.learning.lessons import Topic
from edu_pyramid.learning.pairs import Pair, pairs_of
from edu_pyramid.learning.simulation import Kind, make_child
from edu_pyramid.learning.simulation.days import (
    GamePlayed,
    Learner,
    LessonTaken,
    RoundPlayed,
    SharedDeals,
)
from edu_pyramid.learning.simulation.kinds import knowing_up_to_ten
from edu_pyramid.learning.stages import all_by_heart
from edu_pyramid.learning.standing import Standing
from edu_pyramid.solitaire.cards import TEENS
from tests.learning.histories import ALL, daily, day, game, knowing, quick_round

TODAY = day(100)


def taught(*topics, right=True):
    def answers(total):
        return [{"given": 10, "answer": total - 10 if right else 0, "ms": 900}] * 2

    return [from_lesson(*topic, answers(topic.total)) for topic in topics]


def after(*pieces):
    return Standing(daily([*knowing(10), *pieces]), TODAY)


def up_to(topic):
    return taught(*ORDER[: ORDER.index(topic) + 1])


def next_games(now, count):
    """Each is cleared, and shows nothing new."""
    history, steps = list(now.history), []
    for _ in range(count):
        steps.append(step := Standing(history, TODAY).step)
        evidence = from_round(step.total, []) | {"kind": "game", "full_deck": True}
        history.append(Played(evidence, TODAY, step.key, True))
    return steps


def test_every_fact_across_ten_has_a_lesson_and_nine_comes_before_eight():
    crossing = [pair for total in TEENS for pair in pairs_of(total) if pair.crosses_ten]
    places = {pair: ORDER.index(Topic(pair.total, pair.low)) for pair in crossing}
    highs = [pair.high for pair in sorted(crossing, key=places.get) if pair.low != pair.high]
    assert highs == sorted(highs, reverse=True)
    assert leans_on(Pair(5, 8)) == (Pair(2, 8), Pair(2, 3), Pair(3, 10))


def test_ten_by_heart_leads_to_the_teens_and_a_planning_deal_and_nothing_easier():
    now = after()
    assert (now.lesson, now.step.key) == (Topic(13, 3), "tricky")
    assert {step.key for step in next_games(now, 12)} == {"tricky"}
    assert after(*taught(ORDER[0])).lesson == Topic(14, THREE_NUMBERS)


def test_a_lesson_waits_for_the_pairs_that_it_leans_on_and_those_are_asked():
    waiting = after(*taught(*ORDER[:2]))
    assert waiting.lesson is None
    assert 13 in [each.total for each in waiting.questions]
    teen = from_round(13, [{"given": 10, "answer": 13, "sum": True, "ms": 1500}])
    assert after(*taught(*ORDER[:2]), teen).lesson == Topic(13, 4)


def test_a_lesson_that_went_badly_comes_again_but_not_for_ever():
    failed = taught(ORDER[1], right=False)
    assert after(*taught(ORDER[0]), *failed).lesson == ORDER[1]
    assert after(*taught(ORDER[0]), *failed * 3, *knowing(13)[:1]).lesson != ORDER[1]


def test_a_teens_deck_holds_only_what_was_taught():
    history = [*daily(knowing(10)), *(Played(each, TODAY) for each in up_to(Topic(13, 4)))]
    deal = Standing(history, TODAY).deal(1, Random(1))
    assert (deal.variant.total, deal.variant.rows, deal.pairs) == (13, 4, (3, 4))


def test_one_right_answer_a_pair_passes_over_five_to_nine():
    asked = [
        from_round(pair.total, [{"given": pair.high, "answer": pair.low, "ms": 1500}])
        for pair in SMALL_PAIRS
    ]
    assert {step.total for step in next_games(after(*asked), 8)} == {10}


def test_a_missed_small_total_is_woven_between_harder_games():
    totals = [step.total for step in next_games(after(quick_round(7, missed=[3])), 6)]
    assert sorted(totals[:2]) == [7, 10]
    assert totals == totals[:2] * 3


@pytest.mark.parametrize(
    ("five", "lesson"), [(quick_round(5, missed=[2]), Topic(5, 2)), (quick_round(5), Topic(13, 5))]
)
def test_when_eight_and_five_fails_it_is_the_shaky_pair_under_it_that_comes_back(five, lesson):
    now = after(*up_to(Topic(13, 5)), five, quick_round(13, missed=[5]))
    assert now.lesson == lesson
    assert (5 in [step.total for step in next_games(now, 6)]) == (lesson.total == 5)


def test_a_child_who_was_on_an_earlier_releases_later_steps_goes_forward():
    def had_reached(key, total, rows):
        games = [Played(game(n, total=total, rows=rows), day(50), key, True) for n in range(3)]
        return Standing([*daily(knowing(10)), *games], TODAY)

    assert had_reached("total7", 7, 4).lesson == Topic(13, 3)
    at_twenty = had_reached("total20", 20, 6)
    assert at_twenty.lesson == Topic(13, 3)
    assert {step.total for step in next_games(at_twenty, 4)} == {10, 20}


def test_a_child_who_still_counts_ten_is_not_hurried_into_the_teens():
    history = [Played(game(n, slow=ALL), day(2 * n), "rows6", True) for n in range(6)]
    history += [Played(quick_round(total), day(12)) for total in SMALL_TOTALS]
    assert Standing(history, day(13)).lesson is None


def test_work_that_a_teacher_sets_past_ten_does_not_move_a_beginner_there():
    history = [Played(game(1, missed=ALL), day(0), "rows3", True), *daily(taught(ORDER[0]))]
    assert Standing(history, day(3)).step.total <= 10


@pytest.fixture(scope="module")
def two_months():
    learner = Learner(make_child(Kind.QUICK, Random(1)), dealer=SharedDeals(2).dealer())
    days = []
    for number in range(60):
        playing, days = learner.play_on(day(number)), [*days, []]
        while sum(isinstance(each, GamePlayed) for each in days[-1]) < 2:
            days[-1].append(next(playing))
    return learner, days


def of_kind(days, kind):
    return [each for activities in days for each in activities if isinstance(each, kind)]


def test_a_simulated_knower_takes_every_lesson_in_order_and_keeps_ten(two_months):
    learner, days = two_months
    first_given = dict.fromkeys(each.topic for each in of_kind(days, LessonTaken))
    assert [topic for topic in first_given if topic in ORDER] == list(ORDER)
    assert all_by_heart(10, learner.standing(day(60)).findings)
    assert "tricky" in [each.level for each in of_kind(days[30:], GamePlayed)]


def test_the_questions_come_in_three_forms_and_none_before_its_lesson(two_months):
    met, forms = set(), set()
    for each in of_kind(two_months[1], (LessonTaken, RoundPlayed)):
        total = each.played.evidence["total"]
        if isinstance(each, LessonTaken):
            met.add(each.topic)
            continue
        for index, answer in enumerate(each.answers if total in TEENS else ()):
            if 10 not in (answer["given"], total - answer["given"]):
                forms.add(("sum" in answer, "minus" in answer))
                assert Topic(total, min(answer["given"], total - answer["given"])) in met
                assert "minus" not in answer or Topic(11, TAKING_AWAY) in met
            assert not (index and "sum" in answer)
    assert len(forms) == 3


def test_a_simulated_child_who_knows_up_to_ten_soon_makes_thirteen():
    learner = Learner(knowing_up_to_ten(Random(2)), dealer=SharedDeals(2).dealer())
    days = [list(islice(learner.play_on(day(number)), 10)) for number in range(7)]
    totals = {each.deal.variant.total for each in of_kind(days, GamePlayed)}
    assert 13 in totals


def test_set_pairs_hold_the_climb_up_only_until_they_are_by_heart():
    assert replace(after(), set_pairs=(3,)).lesson == Topic(13, 3)
    games = [Played(game(1), day(50), "tricky", True)]
    slipped = Standing([*daily([quick_round(missed=[3])] * 3), *games], TODAY, set_pairs=(3,))
    assert (slipped.is_climbing, slipped.lesson) == (False, Topic(10, 3))


def test_a_teen_played_again_holds_only_what_was_taught_unless_an_adult_set_it():
    set_by_adult = replace(after(*up_to(Topic(13, 4))), set_step="total13")
    assert set_by_adult.deal(1, Random(1)).pairs == (3, 4, 5, 6)
    assert replace(set_by_adult, is_played_again=True).deal(1, Random(1)).pairs == (3, 4)


def test_a_child_who_is_working_on_twenty_is_shown_by_its_pairs():
    work = CurrentWork(after(*taught(ORDER[0], TWENTY_LESSON)))
    assert work.focus.pair.total == 20
    assert [pair.total for pair in work.pairs_at_a_glance] == [20] * 5


def test_the_pairs_of_twenty_that_a_child_gets_wrong_are_among_those_shown():
    slow = [quick_round(20, ms=6000, missed=(8, 9))] * 3
    work = CurrentWork(after(*taught(ORDER[0], TWENTY_LESSON), *slow))
    assert {Pair(8, 12), Pair(9, 11)} <= set(work.pairs_at_a_glance)
