from datetime import date, timedelta

from edu_pyramid.learning.finds import FINDS, Clear, Collection, collect


def days(count, clears_a_day, is_old=False):
    first = date(2026, 1, 5)
    return [Clear(first + timedelta(n), is_old) for n in range(count) for _ in range(clears_a_day)]


def test_a_slow_child_gets_as_many_finds_as_a_quick_one():
    assert [collect(days(60, clears)).finds for clears in (1, 3, 9)] == [60, 62, 62]


def test_every_clear_brings_something_even_after_the_last_find():
    assert [sum(collect(days(count, 5))) for count in (1, 80, 200)] == [5, 400, 1000]
    assert collect(days(200, 5))[:2] == (2 * FINDS, 3 * FINDS)


def test_pyramids_from_before_there_were_finds_bring_one_each_and_leave_some_to_find():
    assert collect(days(2, 20, is_old=True)) == Collection(finds=40)
    assert collect(days(1, 100, is_old=True)) == Collection(finds=48, extras=52)
