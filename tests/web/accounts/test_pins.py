from urllib.parse import parse_qs, urlsplit

import pytest

from edu_pyramid.store import limits
from edu_pyramid.store.accounts import adults
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Pupil
from tests.support.cast import PASSWORD, PIN, shown_code, soup, words
from tests.support.routes import ADULT, OWN_ACCOUNT, ROUTES, address_of, send

ADULTS_ROUTES = [
    name
    for name, route in ROUTES.items()
    if route.access in (ADULT, OWN_ACCOUNT) or route.needs_password
]


@pytest.fixture
def tablet(cast):
    cast.parent.set_pin()
    return cast.tablet


def is_open(device):
    return device.get("/family").status_code == 200


def asks_for(page):
    return soup(page).select_one("main input[type=password]")["name"]


def guess(device, times):
    for _ in range(times):
        reply = device.submit("/unlock", pin="0001")
    return reply


@pytest.mark.sqlite
@pytest.mark.parametrize("name", ADULTS_ROUTES)
def test_a_route_takes_the_pin_or_asks_for_the_password_and_comes_back(owner, name):
    route, device = ROUTES[name], owner.parent
    if route.prepare:
        route.prepare(owner)
    # The records in its address and its form may need the password to make.
    address_of(name, owner)
    form = route.form and route.form(owner)
    device.set_pin()
    device.post(f"/play-as/{owner.child_id}")
    device.post("/unlock", data={"pin": PIN})
    before = owner.rows()
    reply = send(device, name, owner, form=form)
    lock = urlsplit(reply.location or "")
    assert reply.status_code < 400
    assert (lock.path == "/unlock") == route.needs_password
    if route.needs_password:
        assert owner.rows() == before
        assert asks_for(device.get(reply.location)) == "password"
        page = device.submit(reply.location, password=PASSWORD)
        assert (page.status_code, page.mimetype) == (200, "text/html")
        assert page.request.full_path.rstrip("?") == parse_qs(lock.query)["next"][0]


def test_a_pin_is_offered_after_unlocking_and_leads_back(cast):
    report = f"/reports/{cast.child_id}"
    page = cast.tablet.submit(cast.tablet.get(report).location, password=PASSWORD)
    offer = soup(page).select_one(".notice a")["href"]
    assert cast.tablet.submit(offer, pin=PIN).request.path == report
    cast.tablet.post(f"/play-as/{cast.child_id}")
    lock = cast.tablet.get(report).location
    assert asks_for(cast.tablet.get(lock)) == "pin"
    assert cast.tablet.submit(lock, pin=PIN).request.path == report


def test_a_pin_is_hashed_and_signs_no_device_in(cast, tablet):
    with cast.app.app_context():
        assert adults.find(cast.parent.username).pin_hash.startswith("$argon2id$")
    cast.guest.submit("/unlock", pin=PIN)
    cast.guest.submit("/signin", username=cast.parent.username, password=PIN)
    assert not is_open(cast.guest)


def test_a_short_long_or_obvious_pin_is_refused(cast):
    for pin in ("", "258", "258025802", "25a0", "٢٥٨٠", "1111", "1234", "7890", "43210"):
        assert soup(cast.parent.submit("/account/pin", pin=pin)).select(".field-error"), pin


def test_after_a_few_wrong_pins_only_the_password_opens_that_device(cast, tablet):
    assert asks_for(guess(tablet, limits.PIN_TRIES.attempts - 1)) == "pin"
    assert asks_for(guess(tablet, 1)) == "password"
    assert "too many wrong PINs" in words(tablet.submit("/unlock", pin=PIN))
    assert not is_open(tablet)
    other = cast.parent.tablet_for(cast.child_id)
    other.submit("/unlock", pin=PIN)
    assert is_open(other)
    tablet.submit("/unlock", password=PASSWORD)
    tablet.post(f"/play-as/{cast.child_id}")
    tablet.submit("/unlock", pin=PIN)
    assert is_open(tablet)


def test_the_right_pin_forgets_the_wrong_ones(cast, tablet):
    for _ in range(2):
        guess(tablet, limits.PIN_TRIES.attempts - 1)
        tablet.submit("/unlock", pin=PIN)
        assert is_open(tablet)
        tablet.post(f"/play-as/{cast.child_id}")


def test_a_teachers_pin_works_and_a_pupils_card_gives_no_more_tries(cast):
    teacher, pupil_id = cast.teacher, cast.pupil_ids[0]
    teacher.set_pin()
    with cast.app.app_context():
        card = f"/card/{db.session.get(Pupil, pupil_id).card_token}"
    teacher.get(card)
    assert teacher.submit("/unlock", pin=PIN).request.path == "/classes"
    for _ in range(limits.PIN_TRIES.attempts):
        teacher.get(card)
        guess(teacher, 1)
    teacher.get(card)
    teacher.submit("/unlock", pin=PIN)
    assert not is_open(teacher)


@pytest.mark.parametrize("page", ["/account/pin", "/account/pin/remove"])
def test_changing_or_removing_the_pin_locks_what_it_opened(cast, tablet, page):
    tablet.submit("/unlock", pin=PIN)
    cast.parent.submit(page, pin="7391")
    assert not is_open(tablet)
    tablet.submit("/unlock", pin=PIN)
    assert not is_open(tablet)


def test_a_pin_from_an_older_tab_does_not_take_the_password_back(tablet):
    tablet.submit("/unlock", password=PASSWORD)
    tablet.submit("/unlock", pin=PIN)
    assert tablet.get("/account").status_code == 200


@pytest.mark.parametrize("page", ["/account/password", "/forgotten-password"])
def test_a_new_password_withdraws_the_pin_and_every_invitation(cast, page):
    adult, classroom = cast.teacher, f"/classes/{cast.classroom_id}"
    adult.set_pin()
    codes = [
        shown_code(adult.submit(each))
        for each in (
            "/family/sharing",
            f"{classroom}/co-teacher",
            f"{classroom}/parent-invitations",
        )
    ]
    others = cast.parent.invite()
    proof = {"username": adult.username, "code": shown_code(adult.welcome), "password": PASSWORD}
    adult.submit(page, new_password="another sample password", **proof)
    assert asks_for(adult.get("/unlock")) == "password"
    statuses = [cast.guest.get(f"/invitation/{code}").status_code for code in (*codes, others)]
    assert statuses == [404, 404, 404, 200]
