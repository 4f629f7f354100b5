"""Who is at a device, whether they may play, and what, with which settings."""

from datetime import timedelta

import pytest
from sqlalchemy import select

from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Seat
from edu_pyramid.web.common import dates
from edu_pyramid.web.play import permission
from tests.support.cast import PASSWORD, soup, words
from tests.support.deals import whole_game
from tests.support.school import class_tablet

DEAL, EVENTS, _ = whole_game()
NEXT = "/api/state?for=pyramid&deals=1"


def save_settings(cast, **settings):
    address = f"/family/children/{cast.child_id}/edit"
    cast.parent.submit(address, name="Sample Fox", avatar="fox", **settings)


def shape(deal):
    return deal["rows"], deal["piles"]


def is_done(device):
    return "Done for today!" in soup(device.get("/play")).h1.text


def test_an_untouched_deal_gives_way_to_new_settings(cast):
    old = cast.tablet.game()
    save_settings(cast, piles=3, step="rows5", sheet_pinned="False")
    page = cast.tablet.setup()
    assert page["games"][0]["id"] != old["id"]
    assert [shape(deal) for deal in (page["games"][0], page["hand"]["deals"][0])] == [(5, 3)] * 2
    assert page["sheetPinned"] is False


def test_a_game_under_way_is_kept_and_the_settings_hold_from_the_next(cast):
    game_id = cast.tablet.play(DEAL, EVENTS[:1])
    save_settings(cast, piles=3, step="rows5")
    page = cast.tablet.setup()
    assert (page["games"][0]["id"], shape(page["hand"]["deals"][0])) == (game_id, (5, 3))


def test_an_untouched_deal_gives_way_when_the_path_has_moved_on(cast):
    assert cast.tablet.game()["rows"] == 3
    cast.tablet.answer([(given, 10 - given) for given in range(1, 10)] * 2)
    assert cast.tablet.game()["rows"] == 6


def test_an_amount_that_is_set_later_stops_an_untouched_deal_but_not_a_game_under_way(cast):
    for _ in range(3):
        cast.tablet.play(DEAL, EVENTS)
    game_id = cast.tablet.game()["id"]
    save_settings(cast, daily_games=2)
    assert is_done(cast.tablet)
    turn = {"start": 0, "events": [{"move": "turn", "ms": 900}]}
    cast.tablet.post(f"/api/games/{game_id}/events", json=turn)
    page = cast.tablet.setup()
    assert (page["games"][0]["id"], page["allowance"]["left"]) == (game_id, -1)


def test_signing_out_keeps_what_is_left_of_the_daily_amount(cast, monkeypatch):
    save_settings(cast, daily_games=2)
    cast.tablet.play(DEAL, EVENTS)
    cast.tablet.submit("/signout")
    assert not is_done(cast.tablet)
    cast.tablet.play(DEAL, EVENTS)
    cast.tablet.submit("/signout")
    assert is_done(cast.tablet)
    with monkeypatch.context() as tomorrow:
        tomorrow.setattr(permission, "now", lambda: now() + timedelta(days=1))
        assert not is_done(cast.tablet)
    cast.tablet.submit("/signin", username=cast.parent.username, password=PASSWORD)
    cast.tablet.submit("/signout")
    assert not is_done(cast.tablet)


@pytest.mark.parametrize("who", ["guest", "tablet"])
def test_what_is_picked_is_remembered(cast, who):
    device = getattr(cast, who)
    for pick in ({"step": "rows4"}, {"piles": 3}):
        device.post(NEXT, json=pick)
    device.mine()
    page = device.setup()
    assert (shape(page["games"][0]), page["picked"]) == ((4, 3), {"step": "rows4", "piles": 3})


def test_a_childs_pick_gives_way_to_tomorrow_and_to_their_adult(cast, monkeypatch):
    cast.tablet.post(NEXT, json={"step": "rows5", "piles": 3})
    monkeypatch.setattr(dates, "now", lambda: now() + timedelta(days=1))
    assert shape(cast.tablet.get(NEXT).json["hand"]["deals"][0]) == (3, 3)
    save_settings(cast, piles=1)
    assert shape(cast.tablet.get(NEXT).json["hand"]["deals"][0]) == (3, 1)


def test_a_class_tablet_with_no_child_opens_no_table_unless_a_guest_asks(cast):
    tablet = cast.pupil_tablet(cast.pupil_ids[0])
    tablet.post("/class/next")
    assert [tablet.get(page).location for page in ("/play", "/quick", "/mine")] == ["/class"] * 3
    as_guest = soup(tablet.get("/")).select_one("a[href^='/play']")["href"]
    assert tablet.setup(as_guest)["traits"] == ["guest"]
    tablet.get("/class")
    assert tablet.get("/play").location == "/class"


@pytest.mark.parametrize(
    ("action", "page"),
    [("/classes/{classroom}/archive", "/"), ("/pupils/{pupil}/new-card", "/class")],
)
def test_a_pupil_who_is_shut_out_starts_no_game_but_their_moves_arrive(cast, action, page):
    tablet = cast.pupil_tablet(cast.pupil_ids[0])
    game = tablet.game()
    cast.teacher.submit(action.format(classroom=cast.classroom_id, pupil=cast.pupil_ids[0]))
    answer = tablet.get(NEXT).json
    assert (answer["go"], "pass" in answer, tablet.get("/play").location) == (page, False, page)
    turn = {"start": 0, "events": [{"move": "turn", "ms": 900}], "age_ms": 60_000}
    tablet.post(
        f"/api/games/{game['id']}/events", json=turn, headers={"X-Game-Token": game["token"]}
    )
    assert "Not finished" in words(cast.teacher.get(f"/reports/{cast.pupil_ids[0]}"))


def test_stations_call_a_child_on_a_tablet_left_signed_in(cast):
    tablet = cast.pupil_tablet(cast.pupil_ids[2])
    cast.teacher.start_session(cast.classroom_id, stations="y")
    page = soup(tablet.get("/play", follow_redirects=True))
    assert page.select_one(".called").text.strip() == "Sample Bee"


def test_a_tablet_with_no_child_hears_of_stations_and_pauses(cast):
    tablet = class_tablet(cast)

    def signal():
        found = tablet.get("/api/class/signal").json
        return found["session"], found["paused"]

    session_id = cast.teacher.start_session(cast.classroom_id, stations="y")
    cast.teacher.submit(f"/sessions/{session_id}/pause", paused="yes")
    assert signal() == (session_id, True)
    cast.teacher.submit(f"/sessions/{session_id}/end")
    assert signal() == (None, False)


@pytest.mark.parametrize("path", ["/today", "/quick", "/mine"])
def test_a_page_that_asks_for_its_state_is_the_same_for_everyone(cast, path):
    def shell(device):
        page = soup(device.get(path))
        for node in page.select("[name=csrf-token], [name=csrf_token]"):
            for name in ("content", "value"):
                node.attrs.pop(name, None)
        return str(page)

    save_settings(cast, sound="False", piles=3, step="total20", daily_games=5)
    cast.tablet.play(DEAL, EVENTS)
    assert shell(cast.guest) == shell(cast.tablet) == shell(cast.pupil_tablet(cast.pupil_ids[0]))


def test_a_class_tablet_with_no_child_takes_no_seat_at_bluff(cast):
    tablet, code = class_tablet(cast), cast.parent.open_table()[1]
    assert tablet.get(f"/bluff/join?code={code}").location == "/class"
    assert tablet.post("/bluff/join", data={"code": code}).location == "/class"
    assert tablet.post("/bluff").location == "/class"
    with cast.app.app_context():
        assert db.session.scalars(select(Seat)).all() == []
