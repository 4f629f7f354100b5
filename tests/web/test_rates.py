"""Work that costs the server is refused past its rate."""

import pytest

from edu_pyramid.store import limits
from tests.support.cast import Device
from tests.support.deals import whole_game
from tests.support.routes import ROUTES, Owner, send


@pytest.fixture
def allow(monkeypatch):
    def lower(name, attempts):
        rate = getattr(limits, name)._replace(name="lowered", attempts=attempts)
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
