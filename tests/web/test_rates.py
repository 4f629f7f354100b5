"""Work that costs the server is refused past its rate."""

import pytest
from sqlalchemy import event

from edu_pyramid.store import limits
from edu_pyramid.store.database import db
from tests.support.cast import PASSWORD, Device
from tests.support.deals import whole_game
from tests.support.routes import ROUND, ROUTES, Owner, send
from tests.support.school import class_code, class_tablet, tap_pictures


@pytest.fixture
def allow(monkeypatch):
    def lower(name, attempts):
        rate = getattr(limits, name)._replace(name=f"lowered {name}", attempts=attempts)
        monkeypatch.setattr(limits, name, rate)

    return lower


@pytest.mark.parametrize(
    ("rate", "name"),
    [
        ("FORMS", "POST family.invite_adult"),
        ("FORMS", "POST classes.invite"),
        ("EXPORTS", "GET family.export_child"),
        ("IMPORTS", "POST family.import_child"),
        ("SEARCHES", "GET sessions.projector_replay"),
        ("CARD_SIGN_INS", "GET join.by_card"),
    ],
)
def test_a_route_is_refused_past_its_rate(cast, allow, rate, name):
    owner = Owner(cast)
    if prepare := ROUTES[name].prepare:
        prepare(owner)
    allow(rate, 1)
    first = send(cast.parent, name, owner)
    first.close()
    assert first.status_code < 400
    assert send(cast.parent, name, owner).status_code == 429


def test_sessions_cannot_be_started_without_end(cast, allow):
    allow("NEW_SESSIONS", 1)
    cast.teacher.submit(f"/sessions/{cast.teacher.start_session(cast.classroom_id)}/end")
    assert cast.teacher.submit(f"/classes/{cast.classroom_id}/live").status_code == 429
    assert cast.teacher.submit(f"/classes/{cast.classroom_id}/routine").status_code == 429


def test_passwords_cannot_be_tried_under_ever_new_usernames(cast, allow):
    allow("PASSWORDS_PER_ADDRESS", 2)
    replies = [Device(cast.app).submit("/signin", username=name, password="a") for name in "abc"]
    assert [reply.status_code for reply in replies] == [200, 200, 429]


def test_guests_at_one_address_share_a_larger_rate_that_costs_a_child_nothing(cast, allow):
    allow("SEARCHES", 1)
    deal, events, _ = whole_game()
    position = {**deal, "moves": [event["move"] for event in events[:-1]]}

    def ask(device):
        return device.post("/api/hints", json=position).status_code

    guests = [ask(Device(cast.app)) for _ in range(limits.ADDRESS_FACTOR + 1)]
    assert guests == [200] * limits.ADDRESS_FACTOR + [429]
    assert [ask(cast.tablet), ask(cast.tablet)] == [200, 429]


def sign_in(device, username, password=PASSWORD):
    return device.submit("/signin", username=username, password=password)


def test_a_flood_of_wrong_codes_stops_no_device_that_has_been_in(cast, allow):
    allow("WRONG_CODES_PER_ADDRESS", 2)
    tablet = class_tablet(cast)
    cast.teacher.submit(f"/classes/{cast.classroom_id}/new-code")
    assert [Device(cast.app).get("/join/WRONG").status_code for _ in range(3)] == [404, 404, 429]
    assert tablet.get(f"/join/{class_code(cast)}").location == "/class"


def test_a_code_that_was_refused_costs_its_device_nothing(cast, allow):
    allow("WRONG_CODES_PER_DEVICE", 1)
    allow("WRONG_CODES_PER_ADDRESS", 0)
    right = f"/join/{class_code(cast)}"
    assert cast.guest.get(right).status_code == 429
    allow("WRONG_CODES_PER_ADDRESS", 1)
    assert cast.guest.get(right).location == "/class"


def test_passwords_that_were_refused_count_for_nothing(cast, allow):
    username = cast.parent.username
    allow("PASSWORD_TRIES", 1)
    allow("PASSWORDS_PER_ADDRESS", 2)
    allow("FORMS", 1)
    replies = [sign_in(cast.guest, "nobody").status_code for _ in range(limits.ADDRESS_FACTOR + 1)]
    assert set(replies[1:]) == {429}
    assert sign_in(Device(cast.app), username).request.path == "/family"


def test_a_flood_of_passwords_or_forms_stops_no_device_that_has_been_in(cast, allow):
    username, tablet = cast.parent.username, class_tablet(cast)
    cast.parent.submit("/signout")
    allow("PASSWORD_TRIES", 1)
    allow("PASSWORDS_PER_ADDRESS", 2)
    allow("FORMS", 1)
    assert [sign_in(cast.guest, name, "a").status_code for name in (username, "b", "c")][-1] == 429
    forms = [cast.guest.submit("/join").status_code for _ in range(limits.ADDRESS_FACTOR)]
    assert forms[-1] == 429
    assert sign_in(cast.parent, username).request.path == "/family"
    assert tap_pictures(cast, tablet, cast.pupil_ids[0]).location == "/mine"


def test_one_known_device_cannot_use_up_the_passwords_of_the_others(cast, allow):
    tablet = class_tablet(cast)
    allow("PASSWORDS_PER_DEVICE", 1)
    allow("PASSWORDS_PER_ADDRESS", 2)
    assert [sign_in(tablet, name).status_code for name in "abc"] == [200, 429, 429]
    assert sign_in(cast.teacher, cast.teacher.username).request.path == "/classes"


def sheet_taps(count):
    return [{"sheet": bool(number % 2), "ms": 0} for number in range(count)]


@pytest.mark.parametrize("player", ["tablet", "guest"])
def test_a_players_day_is_bounded_and_what_was_refused_can_come_later(cast, allow, player):
    allow("PIECES_PER_PLAYER", 5)
    device, deal = getattr(cast, player), whole_game()[0]
    game_id = device.play(deal, sheet_taps(250))
    # A round is sent again after each answer, and counts once.
    for answers in (1, 2, 3):
        device.answer([(7, 3)] * answers, "round", over=False)
    more = {"start": 250, "events": sheet_taps(200)}
    assert device.post(f"/api/games/{game_id}/events", json=more).status_code == 429
    assert len(device.get(f"/api/games/{game_id}").json["events"]) == 250
    assert [device.post("/api/games", json=deal).status_code for _ in "12"] == [201, 429]
    headers = {"X-Player-Pass": device.setup("/quick")["pass"]}
    assert device.post("/api/rounds", json=ROUND | {"id": "2"}, headers=headers).status_code == 429
    assert cast.outsider.post("/api/games", json=deal).status_code == 201
    allow("PIECES_PER_PLAYER", 7)
    assert device.post(f"/api/games/{game_id}/events", json=more).json["count"] == 450


def test_guests_cannot_store_without_end_by_dropping_their_cookies(cast, allow):
    allow("GUESTS_PIECES_PER_ADDRESS", 1)
    replies = [Device(cast.app).post("/api/games", json=whole_game()[0]) for _ in "12"]
    assert [reply.status_code for reply in replies] == [201, 429]


def test_a_move_is_one_read_and_one_write(app, cast):
    deal, events, _ = whole_game()
    game, statements = cast.tablet.post("/api/games", json=deal).json, []
    with app.app_context():
        event.listen(db.engine, "before_execute", lambda _on, sql, *_rest: statements.append(sql))
    cast.tablet.client.post(
        f"/api/games/{game['id']}/events",
        json={"start": 0, "events": events[:1]},
        headers={"X-Game-Token": game["token"]},
    )
    kinds = [str(sql).split()[0] for sql in statements]
    assert [kind for kind in kinds if kind in ("SELECT", "INSERT", "UPDATE")] == [
        "SELECT",
        "UPDATE",
    ]
