from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from edu_pyramid.learning.evidence import Played, from_game, from_lesson, from_round
from edu_pyramid.learning.lessons import Topic
from edu_pyramid.learning.pairs import Pair
from edu_pyramid.learning.path import focus
from edu_pyramid.learning.reviews import MOST_QUESTIONS, days_overdue
from edu_pyramid.learning.simulation import Kind, make_child
from edu_pyramid.learning.simulation.days import GamePlayed, Learner, LessonTaken
from edu_pyramid.learning.simulation.kinds import able_to_learn
from edu_pyramid.learning.stages import all_by_heart
from edu_pyramid.learning.standing import Standing
from edu_pyramid.solitaire.deal import Variant
from tests.learning.histories import (
    ALL,
    counting,
    daily,
    day,
    game,
    games,
    judged,
    knowing,
    lesson,
    quick_round,
    standing,
)

BRISK, GOOD, BAD = game(1, frames=ALL), game(1, ms=8000, frames=ALL), game(1, missed=ALL)


def step_after(*history):
    return standing(*history).step.key


def after_knowing(totals, *history):
    later = [piece._replace(day=day(20)) for piece in standing(*history).history]
    return Standing([*daily(knowing(*totals)), *later], day(20))


def test_each_good_game_adds_a_row():
    history = [("rows3", GOOD), ("rows4", GOOD), ("rows5", GOOD), ("rows6", GOOD)]
    keys = [step_after(*history[:count]) for count in range(5)]
    assert keys == ["rows3", "rows4", "rows5", "rows6", "rows6"]


@pytest.mark.parametrize("first", [("rows3", BRISK), quick_round(times=1, ms=6000)])
def test_a_child_who_knows_the_pairs_gets_six_rows_at_once(first):
    assert step_after(first) == "rows6"


def test_clearing_by_guessing_moves_nobody_up():
    assert step_after(lesson(1), ("rows3", BAD), ("rows3", BAD)) == "rows3"


def test_only_three_bad_games_running_take_a_row_away():
    keys = [step_after(*[("rows5", BAD)] * count) for count in (1, 2, 3)]
    assert keys == ["rows5", "rows5", "rows4"]


def test_free_games_do_not_move_the_position():
    assert step_after(("rows4", BAD), BRISK, *[BAD] * 5) == "rows4"


def test_findings_hold_the_position_after_much_free_play():
    assert after_knowing([10]).step.key == "tricky"
    assert step_after(*games(8, slow=[3])) == "rows6"


def test_a_child_who_goes_on_counting_does_not_sit_on_one_step():
    history = [Played(game(n, slow=ALL), day(2 * n), "rows6", True) for n in range(6)]
    assert [Standing(history[:n], day(12)).step.key for n in (5, 6)] == ["rows6", "tricky"]


def test_a_child_who_is_stuck_goes_back_to_smaller_numbers():
    history = [Played(game(n, missed=[3]), day(2 * n), "rows6", True) for n in range(6)]
    stuck = Standing(history, day(12))
    assert (stuck.step.rows, stuck.step.total, stuck.step_key) == (3, 5, None)
    assert Standing([*history, Played(BAD, day(12))], day(12)).step_key == "rows6"


def test_a_pair_is_taught_three_ways_and_then_rests_while_a_smaller_one_is_taught():
    history, topics = daily(games(4, missed=[3])), []
    for number in range(4, 30):
        if topic := Standing(history, day(number)).lesson:
            topics.append((number, *topic))
            history.append(Played(lesson(topic.low, topic.total), day(number)))
    assert topics[:3] == [(4, 10, 3), (6, 10, 3), (8, 10, 3)]
    assert [topic[1:] for topic in topics[3:6]] == [(5, 2)] * 3
    assert topics[6] == (25, 10, 3)


def test_deals_lean_toward_pairs_that_need_it():
    assert focus(10, judged(games(8, missed=[4]))) == (4,)
    assert focus(10, judged(games(8, slow=[3]))) == (3,)
    assert focus(10, judged(knowing(10))) == focus(10, {}) == ()


@pytest.mark.parametrize(
    ("results", "level", "guarded"),
    [
        ("", "gentle", False),
        ("WWWLW", "even", False),
        ("WL", "gentle", False),
        ("WWWWWWLL", "sure", True),
    ],
)
def test_the_level_follows_wins_and_losses(results, level, guarded):
    now = standing(quick_round(), *[("rows6", GOOD, result == "W") for result in results])
    assert (now.level, now.is_guarded) == (level, guarded)


def test_a_tricky_deal_comes_only_after_a_run_of_clears():
    levels = [after_knowing([10], *[("tricky", GOOD)] * wins).level for wins in (2, 3)]
    assert levels == ["even", "tricky"]


def welcome(wrong="", ms=2500):
    """The first pyramid, with a wrong try before each take that holds one of those cards."""
    tries = {"7": "7D+9S", "8": "8C+4C", "4": "4H+5S"}
    line = "9H+AS turn:1 5C+5D turn:1 turn:1 7D+3H turn:1 turn:1 8C+2D turn:1 turn:1 4H+6H"
    events = []
    for move in line.split():
        events += [{"wrong": tries[move[0]], "ms": ms}] if move[0] in wrong else []
        events.append({"move": move, "ms": ms} | ({"guided": True} if move[0] in "95" else {}))
    return "rows3", from_game(standing().first_deal(1), events, ALL)


def test_a_new_child_begins_with_the_welcome_and_no_question_or_lesson():
    new = standing()
    assert (new.questions, new.lesson, new.is_guarded) == ([], None, True)
    assert new.first_deal(3).variant == Variant(3, 3, 10)
    assert standing(welcome()).first_deal(1) is None
    assert replace(new, set_step="rows4").first_deal(1) is None


def test_the_welcome_places_a_child_who_knows_ten_on_six_rows_with_questions_from_day_two():
    knower = standing(welcome())
    assert (knower.step.key, knower.lesson, knower.questions) == ("rows6", None, [])
    assert standing(welcome(), today=1).questions
    assert step_after(welcome(ms=9000)) == "rows4"


def test_one_slip_in_the_welcome_brings_a_second_pyramid_and_no_lesson():
    slipped = standing(welcome("8"))
    assert (slipped.step.key, slipped.lesson, len(slipped.pairs)) == ("rows3", None, 5)
    assert step_after(welcome("8"), ("rows3", BRISK)) == "rows6"
    assert standing(welcome("8"), welcome("7")).lesson == Topic(10, 1)


def test_a_child_who_is_lost_in_the_welcome_counts_a_frame_and_then_makes_five():
    lost = welcome("784")
    assert (step_after(lost), standing(lost).lesson) == ("five", Topic(10, 0))
    assert standing(lost, counting(False)).lesson == Topic(5, 1)
    assert standing(lost, counting(False), today=1).lesson == Topic(10, 0)
    assert standing(lost, *[counting(False)] * 3, today=1).lesson == Topic(5, 1)


def test_new_pairs_come_two_at_a_time_easiest_first():
    history = [lesson(1)]
    assert standing(*history).lesson == Topic(10, 5)
    history.append(lesson(5))
    assert standing(*history).lesson is None
    assert standing(*history).deal(1, Random(1)).pairs == (1, 5)
    history.append(from_round(10, [{"given": n, "answer": 10 - n, "ms": 900} for n in (9, 5) * 3]))
    assert [pair.low for pair in standing(*history).pairs] == [1, 5, 2, 3]
    assert standing(*history).lesson == Topic(10, 2)


def test_reviews_space_out_while_a_pair_holds_and_return_when_it_slips():
    history, asked_on = [], []
    for number in range(32):
        if days_overdue(Pair(3, 7), history, day(number)) >= 0:
            history.append(Played(quick_round(times=1), day(number)))
            asked_on.append(number)
    assert asked_on == [0, 1, 3, 7, 14, 28]
    history.append(Played(quick_round(missed=[3]), day(32)))
    assert days_overdue(Pair(3, 7), history, day(33)) >= 0
    assert days_overdue(Pair(2, 8), history, day(33)) < 0


def test_the_days_questions_are_few_and_go_to_what_is_least_sure():
    history = daily(games(8, frames=[4]))
    questions = Standing(history, day(9)).questions
    assert len(questions) <= MOST_QUESTIONS
    assert sorted(each.given for each in questions if each.given in (4, 6)) == [4, 6]
    assert Standing([*history, Played(quick_round(), day(9))], day(9)).questions == []


def days_of(child, count, things_a_day=6):
    learner = Learner(child)
    return learner, [list(islice(learner.play_on(day(n)), things_a_day)) for n in range(count)]


def test_a_simulated_knower_has_ten_by_heart_within_three_days():
    learner, days = days_of(make_child(Kind.QUICK, Random(3)), 3, things_a_day=4)
    assert days[0][1].deal.variant.rows == 6
    assert all_by_heart(10, learner.standing(day(2)).findings)


def test_a_simulated_beginner_is_dealt_only_pairs_that_were_taught():
    child = able_to_learn(make_child(Kind.TAPPER, Random(0)))
    child.takes_lessons = 1
    learner, days = days_of(child, 10, things_a_day=9)
    taught, steps = set(), []
    for each in (each for activities in days for each in activities):
        if isinstance(each, LessonTaken):
            taught.add(each.topic)
        elif isinstance(each, GamePlayed):
            steps.append(each.played.step)
            if each.played.step in ("five", "rows3") and taught:
                assert {Topic(each.deal.variant.total, low) for low in each.deal.pairs} <= taught
    assert steps.index("five") < steps.index("rows3", 2) < steps.index("rows4")
    assert learner.standing(day(10)).position.number > 1


@pytest.mark.parametrize("seed", range(3))
def test_a_simulated_child_who_taps_at_random_is_never_moved_up(seed):
    _learner, days = days_of(make_child(Kind.TAPPER, Random(seed)), 10)
    assert {each.played.evidence["total"] for each in days[-1] if isinstance(each, GamePlayed)} == {
        5
    }


def test_without_timing_the_head_start_needs_no_speed():
    slow = standing(("rows4", game(1, ms=20_000, rows=4, frames=ALL)))
    assert slow.step.key == "rows5"
    assert replace(slow, untimed=True).step.key == "rows6"


def test_a_teen_that_an_adult_sets_begins_with_ten_and_some_more():
    def lesson_after(*history):
        return replace(standing(*history), set_step="total15").lesson

    teens, nine = (
        from_lesson(15, low, [{"given": low, "answer": 15 - low, "ms": 900}]) for low in (5, 6)
    )
    assert [lesson_after(*each) for each in ((), [teens], [teens, nine])] == [
        (15, 5),
        (15, 6),
        None,
    ]
