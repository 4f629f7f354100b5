import pytest

from edu_pyramid.learning.growth import average_of, averages_over, change_in
from tests.learning.histories import ALL, daily, games, quick_round


def test_a_real_change_is_claimed_in_real_units():
    change = change_in(daily([quick_round(ms=6000, missed=[3])] * 5 + [quick_round(ms=3000)] * 5))
    assert (change.speed, change.accuracy) == (1, 1)
    assert [*change.then, *change.now] == pytest.approx([6, 7 / 9, 3, 1], abs=0.02)


def test_a_setback_is_claimed_too():
    change = change_in(daily([quick_round(ms=2000)] * 5 + [quick_round(ms=4000)] * 5))
    assert (change.speed, change.accuracy) == (-1, 0)


@pytest.mark.parametrize(
    "pieces",
    [
        [quick_round(ms=3000)] * 5 + [quick_round(ms=2800)] * 5,
        [quick_round(ms=3000, times=1)] * 2 + [quick_round(ms=2400, times=1)] * 2,
    ],
    ids=["too small", "too little play"],
)
def test_what_the_evidence_does_not_bear_is_not_claimed(pieces):
    assert change_in(daily(pieces))[-2:] == (0, 0)


def test_losing_the_frames_is_no_setback():
    framed, bare = games(5, ms=2000, frames=ALL), games(5, ms=5000)
    assert change_in(daily(framed + bare)) is None
    periods = [daily([*each, quick_round()]) for each in (framed, bare)]
    before, after = averages_over(periods, average_of(periods[1]))
    assert before.seconds == pytest.approx(after.seconds, rel=0.02)
