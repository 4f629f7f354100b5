"""A page that shows the code of an invitation or a pass can be reloaded."""

import pytest
from sqlalchemy import select

from edu_pyramid.store.accounts import invitations
from edu_pyramid.store.classes import substitutes
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Invitation, SubstitutePass
from tests.support.cast import soup, words
from tests.support.routes import today

MAKERS = [
    "/family/sharing",
    "/classes/{}/co-teacher",
    "/classes/{}/hand-over",
    "/classes/{}/parent-invitations",
    "/classes/{}/substitute",
]


def codes_on(page):
    return [code.text.replace(" ", "") for code in soup(page).select(".secret-code")]


def make(cast, path):
    return cast.teacher.submit(path.format(cast.classroom_id), day=today())


@pytest.mark.parametrize("path", MAKERS)
def test_a_reload_shows_the_same_codes_and_they_still_work(cast, path):
    page = make(cast, path)
    codes, address = codes_on(page), page.request.full_path
    assert page.request.method == "GET"
    assert len(set(codes)) == (3 if "parent" in path else 1)
    assert codes_on(cast.teacher.get(address)) == codes
    with cast.app.app_context():
        assert all(invitations.find(code) or substitutes.class_of(code) for code in codes)
        tables = (Invitation.__table__, SubstitutePass.__table__)
        stored = str([db.session.execute(select(table)).all() for table in tables])
    assert not [code for code in codes if code in stored + address]

    elsewhere = cast.teacher.other_device().get(address)
    assert "cannot be shown again" in words(elsewhere)
    assert codes_on(elsewhere) == []
    assert set(codes_on(make(cast, path))).isdisjoint(codes)


@pytest.mark.parametrize("path", [path for path in MAKERS if "parent" not in path])
def test_a_reload_does_not_bring_back_a_withdrawn_code(cast, path):
    page = make(cast, path)
    cast.teacher.submit(f"{path.format(cast.classroom_id)}/withdraw")
    assert "cannot be shown again" in words(cast.teacher.get(page.request.full_path))
    with cast.app.app_context():
        [code] = codes_on(page)
        assert (invitations.find(code), substitutes.class_of(code)) == (None, None)
