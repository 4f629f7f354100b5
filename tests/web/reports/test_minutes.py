"""Idle time is not practice, and the minutes on a page add up."""

import json
from datetime import UTC, timedelta

import pytest

from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Adult
from edu_pyramid.store.play.players import Player
from edu_pyramid.store.progress import practice
from edu_pyramid.web.common import dates
from tests.support.cast import soup, words
from tests.support.deals import whole_game
from tests.support.school import link

DEAL, EVENTS, _ = whole_game()
MINUTE = 60_000


def timed(*durations):
    return [event | {"ms": ms} for event, ms in zip(EVENTS, durations, strict=False)]


def test_a_long_pause_counts_as_one_minute_in_every_kind_of_play(cast):
    room = f"/classes/{cast.classroom_id}/week"
    cast.teacher.submit(room, weekly_goal=10)
    tablet = cast.pupil_tablet(cast.pupil_ids[0])
    tablet.play(DEAL, timed(1000, 20 * MINUTE))
    idle = {"id": "idle", "total": 10, "over": True, "low": 3}
    idle["answers"] = [{"given": 7, "answer": 3, "ms": 20 * MINUTE}]
    for path in ("/api/rounds", "/api/lessons"):
        body = idle | {"id": path.split("/")[-1]}
        tablet.post(path, json=body, headers={"X-Player-Pass": tablet.setup()["pass"]})
    week = cast.teacher.get(room)
    assert soup(week).select_one(".practised").text == "3"
    assert "0 have reached the goal" in words(week)
    assert sorted(tablet.setup()["today"]["ms"].values()) == [MINUTE, MINUTE, MINUTE + 1000]


def import_sittings(cast, events, first_ms, first_at, last_at):
    """Gives the family's child one game, which was begun at one time and taken up at another."""
    cast.outsider.tablet_for(cast.outsider.child_id).play(DEAL, events)
    file = json.loads(cast.outsider.export(cast.outsider.child_id))
    file["games"][0] |= {
        "started_at": first_at.isoformat(),
        "played_at": last_at.isoformat(),
        "earlier_sittings": [{"played_at": first_at.isoformat(), "ms": first_ms}],
    }
    cast.parent.import_into(cast.child_id, json.dumps(file).encode())


@pytest.mark.parametrize("first_ms", [21 * MINUTE, 15 * MINUTE])
def test_each_sitting_loses_its_own_idle_time(cast, first_ms):
    first, last = now() - timedelta(days=3), now() - timedelta(days=1)
    import_sittings(cast, timed(MINUTE, 20 * MINUTE, 30 * MINUTE, 5000), first_ms, first, last)
    with cast.app.app_context():
        days = practice.by_child(Player(cast.child_id).sees, first.date(), last.date(), UTC)
    assert days[cast.child_id] == {first.date(): 2 * MINUTE, last.date(): MINUTE + 5000}


def test_a_weeks_total_is_the_sum_of_the_days_shown(cast, monkeypatch):
    monday = now() - timedelta(days=7 + now().weekday())
    tuesday = monday + timedelta(days=1)
    # Three minutes and 36 seconds, then two and 42: rounded apart, they would make seven.
    import_sittings(cast, timed(*[54_000] * 7), 4 * 54_000, monday, tuesday)
    link(cast, cast.pupil_ids[0])
    cast.parent.submit(f"/family/children/{cast.child_id}/classes", shares_home=cast.pupil_ids[0])
    monkeypatch.setattr(dates, "today", tuesday.date)
    week = soup(cast.teacher.submit(f"/classes/{cast.classroom_id}/week", weekly_goal=10))
    assert [cell.text for cell in week.select("tbody tr:last-child td") if cell.text] == list("426")
    family = cast.parent.get("/family")
    assert [cell.text for cell in soup(family).select(".week .played")] == ["4min", "2min"]
    assert "This week: 6." in words(family)
    assert "6 minutes in all." in words(cast.parent.get(f"/reports/{cast.child_id}?range=all"))


def test_sunday_to_thursday_is_one_week_for_a_class_that_begins_on_sunday(cast, monkeypatch):
    sunday = now() - timedelta(days=8 + now().weekday())
    thursday = sunday + timedelta(days=4)
    import_sittings(cast, timed(*[54_000] * 7), 4 * 54_000, sunday, thursday)
    link(cast, cast.pupil_ids[0])
    cast.parent.submit(f"/family/children/{cast.child_id}/classes", shares_home=cast.pupil_ids[0])
    monkeypatch.setattr(dates, "today", thursday.date)
    for first_weekday, cells, weeks in ((6, "426", 1), (0, "33", 2)):
        address = f"/classes/{cast.classroom_id}/week"
        week = soup(cast.teacher.submit(address, weekly_goal=10, first_weekday=first_weekday))
        assert "".join(cell.text for cell in week.select("tbody tr:last-child td")) == cells
        assert week.select_one("#first_weekday [selected]")["value"] == str(first_weekday)
        assert f"This week: {cells[-1]}." in words(cast.parent.get("/family"))
        report = soup(cast.teacher.get(f"/reports/{cast.pupil_ids[0]}"))
        assert len(report.select(".calendar tbody tr")) == weeks


def test_a_classs_week_begins_after_its_countrys_weekend(cast):
    address = f"/classes/{cast.classroom_id}/week?day=2020-01-08"
    firsts = {"UTC": 6, "America/Chicago": 6, "Asia/Kolkata": 6, "Africa/Cairo": 5, "Israel": 5}
    for zone, first in firsts.items():
        with cast.app.app_context():
            db.session.get(Adult, cast.teacher.id).time_zone = zone
            db.session.commit()
        cell = soup(cast.teacher.get(address)).select_one("[data-day]")
        assert cell["data-day"] == f"2020-01-0{first}", zone
