from datetime import timedelta

import pytest
from sqlalchemy import update

from edu_pyramid.store import limits
from edu_pyramid.store.accounts import adults
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import SignIn, Throttle
from tests.support.cast import PASSWORD, Device, soup, words

NEW_PASSWORD = "another sample password"


def signed_in(device):
    return device.get("/family").status_code == 200


def account_of(app, username):
    with app.app_context():
        return adults.find(username)


def guess(device, username, times):
    for _ in range(times):
        reply = device.submit("/signin", username=username, password="a wrong guess")
    return reply


def copy_of(device):
    copy = Device(device.app)
    copy.client.set_cookie("edu_pyramid", device.client.get_cookie("edu_pyramid").value)
    assert signed_in(copy)
    return copy


def expire(app, model):
    with app.app_context():
        db.session.execute(update(model).values(expires_at=now() - timedelta(seconds=1)))
        db.session.commit()


def test_signing_up_leads_to_adding_a_child(cast):
    reply = cast.guest.submit("/signup?next=/family", username="sam", password=PASSWORD)
    assert soup(reply).select_one("main .button")["href"] == "/family/add-child"


def test_a_password_is_stored_as_an_argon2_hash(app, cast):
    assert account_of(app, cast.parent.username).password_hash.startswith("$argon2id$")


@pytest.mark.parametrize(
    ("username", "password", "cause"),
    [
        ("  ", PASSWORD, "Choose a username"),
        ("s" * 65, PASSWORD, "at most 64"),
        ("sa\x01m", PASSWORD, "control character"),
        ("sam", "", "Choose a password"),
        ("sam", "7 chars", "at least 8"),
        ("sam", "p" * 257, "at most 256"),
    ],
)
def test_a_bad_sign_up_names_its_cause(cast, username, password, cause):
    reply = cast.guest.submit("/signup", username=username, password=password)
    assert cause in soup(reply).select_one("[role=alert]").text
    assert not signed_in(cast.guest)


def test_a_taken_username_is_refused_and_what_was_typed_is_kept(cast):
    typed = cast.parent.username.upper()
    reply = cast.guest.submit("/signup", username=typed, password=NEW_PASSWORD)
    assert "has that username already" in words(reply)
    assert soup(reply).select_one("#username")["value"] == typed
    assert soup(reply).select_one("#password")["value"] == NEW_PASSWORD
    assert not signed_in(cast.guest)


def test_sign_ups_from_one_address_are_limited(cast, monkeypatch):
    one = limits.SIGN_UPS_PER_ADDRESS._replace(attempts=1)
    monkeypatch.setattr(limits, "SIGN_UPS_PER_ADDRESS", one)
    assert signed_in(cast.parent)
    assert cast.guest.submit("/signup", username="sam", password=PASSWORD).status_code == 429


@pytest.mark.parametrize(
    ("sent", "kept"),
    [("Europe/Paris", "Europe/Paris"), ("Asia/Calcutta", "Asia/Calcutta"), ("Moon/Base", "UTC")],
)
def test_the_time_zone_comes_from_the_browser(app, cast, sent, kept):
    cast.guest.submit("/signup", username="sam", password=PASSWORD, time_zone=sent)
    assert account_of(app, "sam").time_zone == kept
    assert soup(cast.guest.get("/account")).select_one("#time_zone [selected]")["value"] == kept


def test_the_time_zone_can_be_changed_to_a_real_one_only(app, cast):
    cast.parent.submit("/account", time_zone="Asia/Tokyo")
    assert "from the list" in words(cast.parent.submit("/account", time_zone="Moon/Base"))
    assert account_of(app, cast.parent.username).time_zone == "Asia/Tokyo"


def test_usernames_ignore_letter_case_and_outer_spaces(cast):
    cast.guest.submit("/signin", username=f" {cast.parent.username.upper()} ", password=PASSWORD)
    assert signed_in(cast.guest)


def test_an_unknown_username_is_answered_like_a_wrong_password(cast):
    for times in (1, limits.PASSWORD_TRIES.attempts):
        known = guess(cast.guest, cast.parent.username, times)
        unknown = guess(cast.guest, "nobody", times)
        assert (known.status_code, words(known)) == (unknown.status_code, words(unknown))
    assert not signed_in(cast.guest)


def test_too_many_guesses_hold_up_one_account_for_a_while(app, cast):
    username = cast.parent.username
    assert guess(cast.guest, username.upper(), limits.PASSWORD_TRIES.attempts).status_code == 200
    reply = cast.guest.submit("/signin", username=username, password=PASSWORD)
    assert reply.status_code == 429
    assert "Wait 15 minutes" in words(reply)
    assert not signed_in(cast.guest)
    assert signed_in(cast.outsider.other_device())
    expire(app, Throttle)
    assert signed_in(cast.parent.other_device())


def test_signing_in_forgets_earlier_mistakes(cast):
    for _ in range(2):
        guess(cast.guest, cast.parent.username, limits.PASSWORD_TRIES.attempts - 1)
        assert signed_in(cast.parent.other_device())


def test_every_password_form_on_a_device_shares_the_same_tries(cast):
    guess(cast.parent, cast.parent.username, limits.DEVICE_PASSWORD_TRIES.attempts)
    assert cast.parent.submit("/unlock", password=PASSWORD).status_code == 429
    reply = cast.parent.submit("/account/password", password=PASSWORD, new_password=NEW_PASSWORD)
    assert reply.status_code == 429


@pytest.mark.parametrize("page", ["/account/password", "/account/recovery-code", "/account/delete"])
def test_a_wrong_password_counts_as_a_try_on_every_form(cast, page):
    tries = limits.DEVICE_PASSWORD_TRIES.attempts
    replies = [
        cast.parent.submit(page, password="a wrong guess", new_password=NEW_PASSWORD)
        for _ in range(tries + 1)
    ]
    assert [reply.status_code for reply in replies] == [200] * tries + [429]


@pytest.mark.parametrize("page", ["/unlock", "/signin"])
def test_a_childs_guesses_hold_up_only_that_device_and_briefly(app, cast, page):
    for _ in range(limits.DEVICE_PASSWORD_TRIES.attempts + 1):
        reply = cast.tablet.submit(page, username=cast.parent.username, password="a wrong guess")
    assert "Wait 2 minutes" in words(reply)
    assert signed_in(cast.parent.other_device())
    expire(app, Throttle)
    assert cast.tablet.submit("/unlock", password=PASSWORD).request.path == "/family"


def test_guesses_from_elsewhere_do_not_lock_the_familys_own_device(cast):
    tablet = cast.tablet
    guess(cast.guest, cast.parent.username, limits.PASSWORD_TRIES.attempts + 1)
    assert tablet.submit("/unlock", password=PASSWORD).request.path == "/family"


@pytest.mark.parametrize("page", ["/unlock", "/forgotten-password", "/help"])
def test_an_adults_page_on_a_childs_device_is_in_the_adults_language(cast, page):
    cast.parent.set_access(cast.child_id, language="es")
    languages = [soup(cast.tablet.get(each)).html["lang"] for each in ("/mine", page)]
    assert languages == ["es", "en"]


def test_signing_in_returns_to_the_page_that_was_asked_for(cast):
    page = f"/family/children/{cast.child_id}/edit?page=2"
    form = cast.guest.get(page).location
    reply = cast.guest.submit(form, username=cast.parent.username, password=PASSWORD)
    assert reply.request.full_path == page


def test_signing_in_never_leads_off_the_site(cast):
    fields = {"username": cast.parent.username, "password": PASSWORD}
    for start in ("//", "https://", "/\\", "/\t/", "/\n/", "javascript:", ""):
        query = {"next": f"{start}elsewhere.invalid"}
        assert cast.guest.post("/signin", query_string=query, data=fields).location == "/family"


def test_a_device_handed_to_a_child_asks_for_the_password_again(cast):
    form = cast.tablet.get("/account").location
    assert form.startswith("/unlock")
    assert "not the password" in words(cast.tablet.submit(form, password="a wrong guess"))
    assert not signed_in(cast.tablet)
    assert cast.tablet.submit(form, password=PASSWORD).request.path == "/account"


def test_after_unlocking_the_device_no_longer_plays_as_the_child(cast):
    game = cast.tablet.post("/api/games", json={"piles": 1}).json
    cast.tablet.submit("/unlock", password=PASSWORD)
    assert cast.tablet.get(f"/api/games/{game['id']}").status_code == 404


def test_signing_out_ends_the_sign_in_for_a_copied_cookie_too(cast):
    copy, other = copy_of(cast.parent), cast.parent.other_device()
    cast.parent.submit("/signout")
    assert (signed_in(cast.parent), signed_in(copy), signed_in(other)) == (False, False, True)


def test_a_sign_in_expires(app, cast):
    assert signed_in(cast.parent)
    expire(app, SignIn)
    assert not signed_in(cast.parent)


def test_changing_the_password_ends_every_other_sign_in(cast):
    copy, other, tablet = copy_of(cast.parent), cast.parent.other_device(), cast.tablet
    cast.parent.submit("/account/password", password=PASSWORD, new_password=NEW_PASSWORD)
    assert (signed_in(cast.parent), signed_in(copy), signed_in(other)) == (True, False, False)
    assert "Sample Fox" not in words(tablet.get("/"))


def test_only_the_new_password_works_after_a_change(cast):
    cast.parent.submit("/account/password", password=PASSWORD, new_password=NEW_PASSWORD)
    assert not signed_in(cast.parent.other_device())
    cast.guest.submit("/signin", username=cast.parent.username, password=NEW_PASSWORD)
    assert signed_in(cast.guest)


def test_changing_the_password_needs_the_current_one(cast):
    reply = cast.parent.submit("/account/password", password="wrong", new_password=NEW_PASSWORD)
    assert "not the password" in words(reply)
    assert signed_in(cast.parent.other_device())


def test_a_teacher_with_no_family_signs_in_to_their_classes(cast):
    cast.teacher.add_class("Sample Class")
    page = cast.guest.submit("/signin", username=cast.teacher.username, password=PASSWORD)
    assert page.request.path == "/classes"


@pytest.mark.parametrize(("teaches", "first"), [(True, "/classes"), (False, "/family/add-child")])
def test_signing_up_leads_a_teacher_and_a_parent_to_their_own_first_page(cast, teaches, first):
    form = {"username": "sample", "password": PASSWORD, "teaches": teaches}
    welcome = cast.guest.submit("/signup?next=/grown-ups", **form)
    assert soup(welcome).select_one("main a.button")["href"] == first


def test_the_front_pages_door_leads_a_teacher_to_their_classes(cast):
    cast.teacher.add_class("Sample Class")
    assert cast.teacher.get("/grown-ups").location == "/classes"
    cast.teacher.add_child("Sample Fox")
    assert cast.teacher.get("/grown-ups").location == "/family"
