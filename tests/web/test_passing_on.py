"""The cookie that a device sets when a child is picked with no network."""

import pytest

from tests.support.cast import PASSWORD

COOKIE = "edu_pyramid_handed_to"


def test_the_next_request_of_any_kind_passes_the_device_on_once(cast):
    cast.parent.client.set_cookie(COOKIE, cast.child_id)
    cast.parent.get("/healthz")
    assert cast.parent.client.get_cookie(COOKIE) is None
    assert cast.parent.get("/family").location.startswith("/unlock")
    assert cast.parent.mine()["player"] == cast.child_id


@pytest.mark.parametrize("child", ["deleted", "another family's", "a\0b"])
def test_a_child_who_is_not_the_familys_only_locks_the_device(cast, child):
    named = cast.outsider.child_id if child == "another family's" else child
    cast.parent.client.set_cookie(COOKIE, named)
    assert cast.parent.get("/family").location.startswith("/unlock")
    assert cast.parent.setup()["face"] is None


def test_it_is_left_for_another_installation_until_someone_signs_in_here(cast):
    cast.guest.client.set_cookie(COOKIE, cast.child_id)
    cast.guest.get("/")
    assert cast.guest.client.get_cookie(COOKIE).value == cast.child_id
    page = cast.guest.submit("/signin", username="sample-parent", password=PASSWORD)
    assert page.request.path == "/family"
