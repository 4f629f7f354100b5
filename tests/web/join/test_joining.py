from datetime import timedelta
from xml.etree import ElementTree

import pytest
from sqlalchemy import update

from edu_pyramid import paths
from edu_pyramid.store import limits
from edu_pyramid.store.classes import classrooms
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Classroom, Pupil, Throttle
from tests.support.cast import PASSWORD, Device, soup, words
from tests.support.school import class_code, class_tablet, stored, tap_pictures


def playing_as(device):
    link = soup(device.get("/")).select_one("main a[aria-label]")
    return link and link["aria-label"].removeprefix("Play as ")


def card_of(cast, pupil_id):
    return f"/card/{stored(cast, Pupil, pupil_id).card_token}"


def use_up_tries(cast, tablet, pupil_id):
    for _ in range(limits.PICTURE_TRIES.attempts - 1):
        assert "another go" in words(tap_pictures(cast, tablet, pupil_id, right=False))
    assert "Put your hand up" in words(tap_pictures(cast, tablet, pupil_id, right=False))
    assert tap_pictures(cast, tablet, pupil_id).status_code == 429


def test_every_picture_is_drawn_and_named(cast):
    art = ElementTree.parse(paths.STATIC / "art/pictures.svg").getroot()
    page = soup(class_tablet(cast).get(f"/class/pupils/{cast.pupil_ids[0]}"))
    named = [each["aria-label"].lower() for each in page.select(".picture-grid [role=img]")]
    assert named == list(classrooms.PICTURES)
    assert set(named) <= {symbol.get("id") for symbol in art}


def test_a_code_forgives_case_and_spaces(cast):
    page = cast.guest.submit("/join", code=" ".join(class_code(cast).lower()))
    assert "Sample Bee" in words(page)


@pytest.mark.parametrize("typed", ["", "nope", "\x01", "<b>", "x" * 9000], ids=len)
def test_a_wrong_code_is_explained_and_kept(cast, typed):
    page = soup(cast.guest.submit("/join", code=typed))
    assert "teacher" in page.select_one("[role=alert]").text
    assert page.select_one("#code")["value"] == typed


def test_the_front_page_offers_the_remembered_class(cast):
    assert "Join a class" in words(cast.guest.get("/"))
    assert "Sample Class" in soup(class_tablet(cast).get("/")).select_one("[href='/class']").text


def test_the_right_pictures_sign_in(cast):
    tablet = class_tablet(cast)
    assert tap_pictures(cast, tablet, cast.pupil_ids[1]).location == "/mine"
    assert playing_as(tablet) == "Sample Cat"


def test_another_classs_code_does_not_reach_a_pupil(cast):
    _, [stranger] = cast.outsider.add_class("Other Class", ["Sample Other"])
    assert tap_pictures(cast, class_tablet(cast), stranger).status_code == 404


def test_wrong_pictures_hold_up_that_child_alone_and_not_for_long(cast):
    tablet, (first, second, _) = class_tablet(cast), cast.pupil_ids
    use_up_tries(cast, tablet, first)
    assert playing_as(tablet) is None
    assert tap_pictures(cast, tablet, second).location == "/mine"
    with cast.app.app_context():
        db.session.execute(update(Throttle).values(expires_at=now() - timedelta(seconds=1)))
        db.session.commit()
    assert tap_pictures(cast, tablet, first).location == "/mine"


def test_a_card_works_while_the_pictures_are_held_up(cast):
    tablet = class_tablet(cast)
    use_up_tries(cast, tablet, cast.pupil_ids[0])
    tablet.get(card_of(cast, cast.pupil_ids[0]))
    assert playing_as(tablet) == "Sample Bee"


def test_thirty_children_at_one_address_get_in_despite_mistakes_and_a_bored_one(cast, monkeypatch):
    fewer = limits.WRONG_CODES_PER_ADDRESS._replace(attempts=150)
    monkeypatch.setattr(limits, "WRONG_CODES_PER_ADDRESS", fewer)
    classroom_id, pupil_ids = cast.teacher.add_class("Big", [f"Sample {n}" for n in range(30)])
    right = f"/join/{stored(cast, Classroom, classroom_id).code}"
    for _ in range(limits.WRONG_CODES_PER_ADDRESS.attempts + 1):
        cast.guest.get("/join/WRONG")
    assert cast.guest.get(right).status_code == 429
    for pupil_id in pupil_ids:
        tablet = Device(cast.app)
        assert [tablet.get("/join/WRONG").status_code for _ in range(3)] == [404] * 3
        assert tablet.get(right).location == "/class"
        assert tap_pictures(cast, tablet, pupil_id, right=False).status_code == 200
        assert tap_pictures(cast, tablet, pupil_id).location == "/mine"


def test_guessing_without_cookies_is_stopped_by_address(cast, monkeypatch):
    few = limits.WRONG_CODES_PER_ADDRESS._replace(attempts=2)
    monkeypatch.setattr(limits, "WRONG_CODES_PER_ADDRESS", few)
    tablets, right = [class_tablet(cast) for _ in range(3)], f"/join/{class_code(cast)}"
    guesses = ["/join/WRONG", "/card/wrong", "/card/wrong", right]
    assert [Device(cast.app).get(path).status_code for path in guesses] == [404, 404, 429, 429]
    assert tablets[0].get(right).location == "/class"
    assert cast.guest.get(card_of(cast, cast.pupil_ids[0])).location == "/mine"


def test_an_adults_device_is_locked_until_they_take_it_back(cast):
    card = card_of(cast, cast.pupil_ids[0])
    old_cookie = cast.teacher.client.get_cookie("edu_pyramid").value
    cast.teacher.get(card)
    assert cast.teacher.get("/family").location.startswith("/unlock")
    cast.guest.client.set_cookie("edu_pyramid", old_cookie)
    assert cast.guest.get("/family").location.startswith("/signin")
    cast.teacher.submit("/unlock", password=PASSWORD)
    assert playing_as(cast.teacher) is None
    assert cast.teacher.get("/family").status_code == 200


def test_resetting_a_child_ends_the_old_keys_and_the_wait(cast):
    pupil_id = cast.pupil_ids[0]
    old, tablet = stored(cast, Pupil, pupil_id), cast.pupil_tablet(pupil_id)
    use_up_tries(cast, class_tablet(cast), pupil_id)
    cast.teacher.submit(f"/pupils/{pupil_id}/new-card")
    assert playing_as(tablet) is None
    assert "no longer works" in words(tablet.get(f"/card/{old.card_token}"))
    assert "another go" in words(tablet.submit(f"/class/pupils/{pupil_id}", pictures=old.pictures))
    assert tap_pictures(cast, tablet, pupil_id).location == "/mine"


def test_a_new_class_code_makes_devices_forget(cast):
    old, tablet = class_code(cast), class_tablet(cast)
    tap_pictures(cast, tablet, cast.pupil_ids[0])
    assert playing_as(tablet)
    cast.teacher.submit(f"/classes/{cast.classroom_id}/new-code")
    assert playing_as(tablet) is None
    assert soup(tablet.get("/")).select_one(".button-huge")["href"] == "/join"
    assert tablet.get("/class").location == "/join"
    assert tablet.get(f"/join/{old}").status_code == 404
    tablet.get("/play?guest=1")
    assert soup(tablet.get("/")).select_one(".button-huge")["href"].startswith("/play")


def test_an_archived_class_is_closed(cast):
    tablet = class_tablet(cast)
    with cast.app.app_context():
        db.session.get(Classroom, cast.classroom_id).archived = True
        db.session.commit()
    assert tablet.get("/class").location == "/join"
    assert tablet.get(card_of(cast, cast.pupil_ids[0])).status_code == 404


def test_each_printed_card_signs_in_its_own_child(cast):
    cards = soup(cast.teacher.get(f"/classes/{cast.classroom_id}/cards")).select(".slip")
    for card, pupil_id in zip(cards, cast.pupil_ids, strict=True):
        cast.guest.get(card["data-link"][card["data-link"].index("/card/") :])
        assert playing_as(cast.guest) == card.h2.text.strip()
        pictures = [each["aria-label"].lower() for each in card.select(".picture")]
        assert pictures == stored(cast, Pupil, pupil_id).pictures.split()


@pytest.mark.parametrize("in_session", [False, True])
def test_a_teacher_sees_who_cannot_sign_in_and_lets_them_try_again(cast, in_session):
    pupil_id, tablet = cast.pupil_ids[0], class_tablet(cast)
    if in_session:
        cast.teacher.start_session(cast.classroom_id)
    page = f"/classes/{cast.classroom_id}/{'live' if in_session else 'signing-in'}"
    for _try in range(limits.PICTURE_TRIES.attempts):
        assert "cannot sign in" not in words(cast.teacher.get(page))
        tap_pictures(cast, tablet, pupil_id, right=False)
    assert "Sample Bee cannot sign in" in words(cast.teacher.get(page))
    assert "Put your hand up" in words(tablet.get(f"/class/pupils/{pupil_id}"))
    assert tablet.get(f"/api/class/pupils/{pupil_id}/lock").json["locked"]
    sent = {"from": soup(cast.teacher.get(page)).select_one(".locked-out [name=from]")["value"]}
    assert cast.teacher.submit(f"/pupils/{pupil_id}/more-tries", **sent).request.path == page
    assert tap_pictures(cast, tablet, pupil_id).location in ("/mine", "/play")
