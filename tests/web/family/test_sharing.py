from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from sqlalchemy import update

from edu_pyramid.store import limits
from edu_pyramid.store.accounts import invitations
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Invitation
from tests.support.cast import PASSWORD, Grownup, soup, words


def sees(adult, child_id):
    return adult.get(f"/family/children/{child_id}/edit").status_code == 200


@pytest.fixture
def code(cast):
    assert cast.child_id
    return cast.parent.invite()


def test_both_adults_have_every_child_and_later_ones_too(cast, code):
    cast.outsider.submit(f"/invitation/{code}")
    assert sees(cast.outsider, cast.child_id)
    assert sees(cast.parent, cast.outsider.child_id)
    assert sees(cast.parent, cast.outsider.add_child("Sample Later"))


def test_a_typed_code_leads_through_sign_up_to_the_family(cast, code):
    offer = cast.guest.submit("/invitation", code=f" {code[:4]}-{code[4:].lower()}")
    assert "Sample Fox" not in offer.text
    sign_up = soup(offer).select_one("main .button")["href"]
    welcome = cast.guest.submit(sign_up, username="new", password=PASSWORD)
    back = soup(welcome).select_one("main .button")["href"]
    assert cast.guest.get(back).status_code == 200
    assert not sees(cast.guest, cast.child_id)
    assert "Sample Fox" in words(cast.guest.submit(back))


def test_only_one_of_two_who_accept_together_joins(cast, code, monkeypatch):
    rivals, both_found_it = [Grownup(cast.app, name) for name in "ab"], Barrier(2, timeout=10)
    use_up = invitations.use_up
    monkeypatch.setattr(invitations, "use_up", lambda it: (both_found_it.wait(), use_up(it))[1])
    with ThreadPoolExecutor() as pool:
        replies = pool.map(lambda rival: rival.post(f"/invitation/{code}").status_code, rivals)
    assert sorted(replies) == [302, 404]
    assert sum(sees(rival, cast.child_id) for rival in rivals) == 1


@pytest.mark.parametrize("path", ["/family/sharing", "/family/sharing/withdraw"])
def test_a_replaced_or_withdrawn_invitation_is_refused(cast, code, path):
    cast.parent.submit(path)
    assert cast.outsider.submit(f"/invitation/{code}").status_code == 404


def test_an_expired_invitation_is_refused(cast, code):
    with cast.app.app_context():
        db.session.execute(update(Invitation).values(expires_at=now()))
        db.session.commit()
    assert "out of date" in words(cast.outsider.submit(f"/invitation/{code}"))


def test_a_refusal_leaves_the_invitation_open(cast, code):
    assert "your own invitation" in words(cast.parent.submit(f"/invitation/{code}"))
    cast.outsider.submit(f"/invitation/{Grownup(cast.app, 'third').invite()}")
    assert "End that sharing first" in words(cast.outsider.submit(f"/invitation/{code}"))
    assert "Sample Fox" in words(Grownup(cast.app, "fourth").submit(f"/invitation/{code}"))


def test_guesses_are_throttled(cast, code, monkeypatch):
    monkeypatch.setattr(limits, "INVITATION_TRIES", limits.INVITATION_TRIES._replace(attempts=2))
    replies = [cast.guest.get(f"/invitation/{each}").status_code for each in ("3", "4", code)]
    assert replies == [404, 404, 429]


@pytest.mark.parametrize("who", ["parent", "outsider"])
def test_ending_leaves_each_adult_their_own_children(cast, code, who):
    cast.outsider.submit(f"/invitation/{code}")
    tablet = cast.outsider.tablet_for(cast.child_id)
    game_id = tablet.post("/api/games", json={"piles": 1}).json["id"]
    getattr(cast, who).submit("/family/sharing/end")
    children = (cast.child_id, cast.outsider.child_id, cast.parent.add_child("Sample Later"))
    assert [sees(cast.parent, child) for child in children] == [True, False, True]
    assert [sees(cast.outsider, child) for child in children] == [False, True, False]
    assert tablet.get(f"/api/games/{game_id}").status_code == 404


def test_a_child_deleted_by_one_adult_becomes_the_others_own(cast, code):
    cast.outsider.submit(f"/invitation/{code}")
    delete = f"/family/children/{cast.child_id}/delete"
    assert "another adult shares them" in words(cast.parent.get(delete))
    cast.parent.submit(delete)
    cast.parent.submit("/family/sharing/end")
    assert [sees(adult, cast.child_id) for adult in (cast.parent, cast.outsider)] == [False, True]


@pytest.mark.parametrize("who", ["parent", "outsider"])
def test_either_adult_can_share_a_deleted_child_again(cast, code, who):
    cast.outsider.submit(f"/invitation/{code}")
    cast.parent.submit(f"/family/children/{cast.child_id}/delete")
    adult = getattr(cast, who)
    page = adult.get("/family/sharing")
    assert "Sample Fox would stay with" in words(page)
    for _double_tap in range(2):
        adult.submit(soup(page).select_one("form.notice")["action"])
    assert [sees(each, cast.child_id) for each in (cast.parent, cast.outsider)] == [True, True]
    assert "Share again" not in words(adult.get("/family/sharing"))


def test_an_invitation_on_a_childs_device_leads_through_the_password(cast):
    offer = f"/invitation/{cast.outsider.invite()}"
    first = soup(cast.tablet.get(offer)).select_one("main .button")["href"]
    assert cast.tablet.submit(first, password=PASSWORD).request.path == offer


@pytest.mark.parametrize("deleter", ["parent", "outsider"])
@pytest.mark.parametrize("who", ["parent", "outsider"])
def test_a_child_who_is_shared_again_goes_back_to_whoever_added_them(cast, code, deleter, who):
    cast.outsider.submit(f"/invitation/{code}")
    getattr(cast, deleter).submit(f"/family/children/{cast.child_id}/delete")
    assert words(cast.parent.get("/family/sharing")).count("Sample Fox would stay with") == 1
    getattr(cast, who).submit(f"/family/sharing/children/{cast.child_id}")
    assert "Sample Fox would stay with you." in words(cast.parent.get("/family/sharing"))
    getattr(cast, who).submit("/family/sharing/end")
    assert [sees(adult, cast.child_id) for adult in (cast.parent, cast.outsider)] == [True, False]


@pytest.mark.parametrize("by_account", [False, True])
def test_a_child_left_with_the_second_adult_stays_theirs_in_a_later_sharing(cast, code, by_account):
    cast.outsider.submit(f"/invitation/{code}")
    if by_account:
        cast.parent.submit("/account/delete", password=PASSWORD)
    else:
        cast.parent.submit(f"/family/children/{cast.child_id}/delete")
        cast.parent.submit("/family/sharing/end")
    third = Grownup(cast.app, "third")
    third.submit(f"/invitation/{cast.outsider.invite()}")
    third.submit("/family/sharing/end")
    assert [sees(adult, cast.child_id) for adult in (cast.outsider, third)] == [True, False]
