"""A day's questions count as one set, though each total is stored as a round."""

from datetime import UTC, datetime

from edu_pyramid.store.play import question_sets
from edu_pyramid.store.play.question_sets import Opening


def test_a_set_that_goes_on_after_school_is_one_and_the_next_mornings_is_another():
    rounds = [
        Opening(datetime(2026, 3, day, hour, tzinfo=UTC), total)
        for day, hour, total in ((2, 8, 10), (2, 17, 11), (3, 7, 12))
    ]
    assert [question_sets.count(rounds[:end]) for end in (2, 3)] == [1, 2]


def test_a_short_night_or_going_to_class_begins_another_set():
    rounds = [
        Opening(datetime(2026, 3, 2, 20, 45, tzinfo=UTC), 13),
        Opening(datetime(2026, 3, 3, 6, 30, tzinfo=UTC), 14),
        Opening(datetime(2026, 3, 3, 11, tzinfo=UTC), 10, "a class"),
    ]
    assert question_sets.count(rounds) == 3
