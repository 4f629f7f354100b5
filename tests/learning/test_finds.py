from datetime import date, timedelta

from edu_pyramid.learning.finds import FINDS, Collection, collect


def days(count, clears_a_day):
    first = date(2026, 1, 5)
    return [first + timedelta(n) for n in range(count) for _ in range(clears_a_day)]


def test_a_slow_child_gets_as_many_finds_as_a_quick_one():
    assert [collect(days(60, clears)).finds for clears in (1, 3, 9)] == [60, 62, 62]


def test_every_clear_brings_something_even_after_the_last_find():
    assert [sum(collect(days(count, 5))) for count in (1, 80, 200)] == [5, 400, 1000]
    assert collect(days(200, 5))[:2] == (2 * FINDS, 3 * FINDS)


def test_the_last_place_opens_only_when_the_first_72_finds_shine():
    found = [Collection(finds).found for finds in (71, 72, 73, 144, 145, 156, 157, 168)]
    assert found == [71, 72, 72, 72, 73, 84, 84, 84]
