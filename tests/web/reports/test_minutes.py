"""Idle time is not practice, and the minutes on a page add up."""

import json
from datetime import UTC, timedelta

import pytest

from edu_pyramid.store.database import now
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
