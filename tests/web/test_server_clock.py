"""The server's clock is set back, or leaps ahead."""

import time
from datetime import timedelta

import pytest

from edu_pyramid import jobs
from edu_pyramid.store import limits
from edu_pyramid.store.database import db, trusted_time
from edu_pyramid.store.models import ClassSession, Game
from tests.support.deadlines import deadline
from tests.support.deals import whole_game
from tests.support.school import stored

LEAP = timedelta(days=400)


def is_signed_in(adult):
    return adult.get("/family").status_code == 200


def survives_pruning(app, game_id):
    with app.app_context():
        jobs.clear_out(app)
        return db.session.get(Game, game_id) is not None


@pytest.mark.parametrize("back", [timedelta(seconds=5), timedelta(hours=3), LEAP])
def test_setting_it_back_signs_nobody_out_and_resumes_the_newest_game(cast, set_clock, back):
    deal, events, _ = whole_game()
    cast.tablet.play(deal, events[:1])
    headers = {"X-Player-Pass": cast.tablet.setup()["pass"]}
    set_clock(-back)
    assert is_signed_in(cast.parent)
    newer = cast.tablet.post("/api/games", json=deal, headers=headers).json["id"]
    cast.tablet.post(f"/api/games/{newer}/events", json={"start": 0, "events": events[:2]})
    assert cast.tablet.game()["id"] == newer


def test_a_leap_ahead_is_believed_only_once_it_has_stood(cast, set_clock, caplog):
    game_id = cast.guest.play(*whole_game()[:2])
    unused = cast.parent.other_device()
    assert survives_pruning(cast.app, game_id)
    for error in (LEAP, timedelta(), LEAP + trusted_time.CLOCK_DOUBT):
        set_clock(error)
        assert is_signed_in(cast.parent)
        assert survives_pruning(cast.app, game_id)
    assert "put it right" in caplog.text
    set_clock(LEAP + 2 * trusted_time.CLOCK_DOUBT)
    assert not survives_pruning(cast.app, game_id)
    assert not is_signed_in(unused)


def test_a_lockout_does_not_last_until_the_clock_catches_up(app, set_clock):
    rate = limits.PASSWORD_TRIES
    with app.app_context():
        set_clock(LEAP)
        assert not all(rate.allows("sample") for _ in range(rate.attempts + 1))
        set_clock(timedelta())
        assert rate.allows("sample")


def test_housekeeping_ends_a_session_that_nobody_ended(cast, set_clock):
    session_id = cast.teacher.start_session(cast.classroom_id)
    set_clock(limits.SESSION_LIFE + timedelta(minutes=1))
    housekeeping, in_time = jobs.Housekeeping(cast.app), deadline()
    housekeeping.start()
    try:
        while in_time() and not stored(cast, ClassSession, session_id).ended_at:
            time.sleep(0.05)
    finally:
        housekeeping.stop()
    assert "End the session" not in cast.teacher.get(f"/classes/{cast.classroom_id}/live").text
