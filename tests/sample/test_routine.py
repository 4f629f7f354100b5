from datetime import datetime, time
from random import Random
from zoneinfo import ZoneInfo

import pytest

from edu_pyramid.sample.playing import Routine


@pytest.mark.parametrize(("hour", "last_day"), [(0, 9), (7, 9), (9, 10), (23, 10)])
def test_sittings_are_by_day_and_run_up_to_the_present(hour, last_day):
    until = datetime(2026, 3, 10, hour, tzinfo=ZoneInfo("America/New_York"))
    sittings = Routine().sittings(8, until, Random(1))
    assert len({start.date() for start in sittings}) == 24
    assert all(time(7) <= start.time() <= time(18) and start < until for start in sittings)
    assert sittings[-1].day == last_day


def test_a_school_routine_leaves_out_weekends():
    sunday = datetime(2026, 3, 8, 20, tzinfo=ZoneInfo("UTC"))
    sittings = Routine(school_days_only=True).sittings(8, sunday, Random(1))
    assert {start.weekday() for start in sittings} == {0, 1, 2, 3, 4}
