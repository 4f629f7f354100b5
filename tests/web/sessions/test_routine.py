"""The daily ten minutes: a routine, timed turns, absences, the week, and a substitute."""

from datetime import timedelta

import pytest
from sqlalchemy import update

from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import ClassSession, Game, Presence
from tests.support.cast import Device, shown_code, soup, words
from tests.support.deals import whole_game
from tests.support.school import class_tablet, link, stored, tap_pictures

DEAL, EVENTS, _ = whole_game()
SLOW = [event | {"ms": 10 * 60_000 // len(EVENTS)} for event in EVENTS]


@pytest.fixture
def room(cast):
    return f"/classes/{cast.classroom_id}"


def start(cast, **settings):
    return cast.teacher.start_session(cast.classroom_id, **settings)


def change(cast, model, **values):
    with cast.app.app_context():
        db.session.execute(update(model).values(values))
        db.session.commit()


def called(tablet):
    return soup(tablet.get("/class/station")).select_one(".called bdi").text


def states(cast, room):
    tiles = soup(cast.teacher.get(f"{room}/live")).select(".pupil-tile")
    return {tile.bdi.text.split()[1]: tile["data-state"] for tile in tiles}


def test_the_routine_is_kept_until_another_is_and_one_tap_starts_it(cast, room):
    for settings in ({"activity": "same", "step": "total7", "keep": "y"}, {"activity": "quick"}):
        cast.teacher.submit(f"/sessions/{start(cast, **settings)}/end")
    for _double_tap in range(2):
        cast.teacher.submit(f"{room}/routine")
    table = cast.pupil_tablet(cast.pupil_ids[0]).setup()
    assert (table["hand"]["isShared"], table["games"][0]["total"]) == (True, 7)


def test_a_timed_turn_waits_through_a_pause_and_its_game_waits_for_another_day(cast, room):
    session_id = start(cast, stations="y", turn_minutes=5, keep="y")
    bee = cast.pupil_tablet(cast.pupil_ids[0])
    assert bee.setup()["turnMs"] == pytest.approx(300_000, abs=20_000)
    first = bee.play(DEAL, EVENTS[:9])
    score = bee.get(f"/api/games/{first}").json["score"]

    cast.teacher.submit(f"/sessions/{session_id}/pause", paused="yes")
    change(cast, ClassSession, paused_at=now() - timedelta(minutes=9))
    change(cast, Presence, turn_ends_at=now() - timedelta(minutes=7))
    cast.teacher.submit(f"/sessions/{session_id}/pause", paused="no")
    assert bee.setup()["turnMs"] == pytest.approx(120_000, abs=20_000)

    change(cast, Presence, turn_ends_at=now())
    assert "Your game will wait" in words(bee.get("/play", follow_redirects=True))
    before = words(cast.teacher.submit(f"/sessions/{session_id}/end"))
    cast.teacher.submit(f"{room}/routine")
    bee = cast.pupil_tablet(cast.pupil_ids[0])
    game = bee.game()
    assert (game["cards"], game["score"]) == (DEAL["cards"], score)
    assert not stored(cast, Game, game["id"]).retry
    assert bee.game()["id"] == game["id"] != first
    assert words(cast.teacher.get(f"/sessions/{session_id}")) == before


def test_stations_call_nobody_who_is_absent(cast, room):
    cast.teacher.submit(f"{room}/absent", pupil=cast.pupil_ids[0])
    session_id, tablet = start(cast, stations="y"), class_tablet(cast)
    assert called(tablet) == "Sample Cat"
    # Dog takes the tablet that called Cat.
    tap_pictures(cast, tablet, cast.pupil_ids[2])
    tablet.get("/play")
    tablet.play(DEAL, EVENTS)
    tablet.post("/class/next", data={"turn": "over"})
    assert called(tablet) == "Sample Cat"
    assert states(cast, room) == {"Bee": "absent", "Cat": "called", "Dog": "played"}
    summary = words(cast.teacher.submit(f"/sessions/{session_id}/end"))
    assert "Made no move: Sample Cat. Absent: Sample Bee." in summary


def test_a_double_tap_on_not_here_passes_over_one_child(cast):
    start(cast, stations="y")
    tablet = class_tablet(cast)
    assert called(tablet) == "Sample Bee"
    for _double_tap in range(2):
        tablet.submit("/class/station", pupil=cast.pupil_ids[0])
    assert called(tablet) == "Sample Cat"


def test_a_child_who_has_played_is_never_shown_as_stuck_or_not_played(cast, room):
    cast.teacher.submit(f"{room}/absent", pupil=cast.pupil_ids[0])
    start(cast)
    bee, cat = (cast.pupil_tablet(each) for each in cast.pupil_ids[:2])
    for tablet in (bee, cat):
        tablet.get("/play")
        tablet.play(DEAL, EVENTS)
    bee.post("/class/next")
    cat.post("/api/class/presence", json={"idle": True})
    assert states(cast, room) == {"Bee": "played", "Cat": "finished", "Dog": "waiting"}
    assert not soup(cast.teacher.get(f"{room}/live")).select("#absent [checked]")


def test_a_summary_counts_partners_hints_and_does_not_call_every_pair_a_ten(cast):
    session_id = start(cast, partners="y")
    bee = cast.pupil_tablet(cast.pupil_ids[0])
    bee.get("/play")
    bee.submit("/class/partner", partner=cast.pupil_ids[1])
    bee.play(DEAL, [{"hint": 1, "ms": 5}, {"hint": 2, "ms": 5}, *EVENTS])
    page = soup(cast.teacher.submit(f"/sessions/{session_id}/end"))
    games, cleared, _right, _tries, hints, _pair = page.select("tbody tr:first-child td")
    assert [games.text, cleared.text, hints.text] == ["1", "1", "2"]
    assert "pairs." in page.select_one("#headline").text


def test_the_week_counts_home_play_only_where_it_is_shared(cast, room):
    link(cast, cast.pupil_ids[0])
    cast.teacher.submit(f"{room}/week", weekly_goal=20)
    cast.pupil_tablet(cast.pupil_ids[0]).play(DEAL, SLOW)
    cast.tablet.play(DEAL, SLOW)

    def seen():
        week = soup(cast.teacher.get(f"{room}/week"))
        at_home = soup(cast.parent.get("/family")).select_one(".goal").text
        return (
            week.select_one(".practised").text,
            " ".join(week.select_one("#headline").text.split()),
            at_home,
        )

    minutes, headline, at_home = seen()
    assert (minutes, headline) == (
        "10",
        "1 of 3 has played. 0 have reached the goal of 20 minutes.",
    )
    assert "goal of 20 minutes a week. This week: 10." in at_home
    cast.parent.submit(f"/family/children/{cast.child_id}/classes", shares_home=cast.pupil_ids[0])
    minutes, headline, at_home = seen()
    assert (minutes, "1 has reached" in headline, "This week: 20." in at_home) == ("20", True, True)
    assert "Not yet: Sample Cat and Sample Dog." in words(cast.teacher.get(f"{room}/week"))
    assert not soup(cast.teacher.get(f"{room}/week?day={now().date() - timedelta(7)}")).select(
        ".practised"
    )


def test_a_pass_opens_the_routine_and_the_board_and_nothing_else(cast, room):
    cast.teacher.submit(f"/sessions/{start(cast, keep='y')}/end")
    substitute = Device(cast.app)
    tomorrows = shown_code(
        cast.teacher.submit(f"{room}/substitute", day=now().date() + timedelta(1))
    )
    assert "not for today" in words(substitute.submit("/substitute", code=tomorrows))
    code = shown_code(cast.teacher.submit(f"{room}/substitute", day=now().date()))
    assert "No pass has that code" in words(substitute.submit("/substitute", code=tomorrows))

    substitute.submit("/substitute", code=code.lower())
    board = soup(substitute.submit("/substitute/do", do="start"))
    assert len(board.select("[data-state=waiting]")) == len(board.select(".three-pictures")) == 3
    assert not board.select("main a[href]")
    for path in (room, f"{room}/live", f"{room}/progress", f"/reports/{cast.pupil_ids[0]}"):
        assert substitute.get(path).location.startswith("/signin")

    cast.teacher.submit(f"{room}/substitute/withdraw")
    assert substitute.get("/api/substitute/board").status_code == 404
    assert "Sample Bee" not in words(substitute.submit("/substitute/do", do="end"))
    assert states(cast, room)


def test_a_pass_leaves_a_device_when_a_child_signs_in_on_it(cast, room):
    code = shown_code(cast.teacher.submit(f"{room}/substitute", day=now().date()))
    tablet = class_tablet(cast)
    assert "Sample Bee" in words(tablet.submit("/substitute", code=code))
    tap_pictures(cast, tablet, cast.pupil_ids[0])
    assert "Sample Cat" not in words(tablet.get("/substitute"))
