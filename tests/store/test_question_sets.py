"""A day's questions count as one set, though each total is stored as a round."""

from datetime import UTC, datetime

from edu_pyramid.store.play import question_sets


def test_a_set_that_goes_on_after_school_is_one_and_the_next_mornings_is_another():
    rounds = [
        (datetime(2026, 3, day, hour, tzinfo=UTC), total)
        for day, hour, total in ((2, 8, 10), (2, 17, 11), (3, 7, 12))
    ]
    assert [question_sets.count(rounds[:end]) for end in (2, 3)] == [1, 2]
