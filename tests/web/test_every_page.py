"""Every page, opened by every kind of visitor."""

import pytest

from tests.support.routes import (
    ADULT,
    CHILD,
    CLASS,
    OWN_ACCOUNT,
    PUBLIC,
    ROUTES,
    address_of,
    own_class,
)

PAGES = [name for name in ROUTES if name.startswith("GET")]
VISITORS = ("guest", "child", "owner", "another adult", "pupil")
#: A status for each of the VISITORS, by who the page is for, or by its name where it differs.
STATUSES = {
    PUBLIC: (200, 200, 200, 200, 200),
    OWN_ACCOUNT: (302, 302, 200, 200, 302),
    ADULT: (302, 302, 200, 404, 302),
    CHILD: (404, 200, 404, 404, 404),
    CLASS: (302, 302, 200, 302, 200),
    "GET accounts.home": (302, 302, 302, 302, 302),
    "GET accounts.unlock": (302, 200, 200, 200, 302),
    "GET bluff.class_table": (302, 302, 302, 302, 302),
    "GET bluff.poll_lobby": (404, 404, 200, 404, 404),
    "GET bluff.poll_table": (404, 404, 200, 404, 404),
    "GET bluff.table": (404, 404, 200, 404, 404),
    "GET computer.restore": (302, 302, 200, 403, 302),
    "GET join.by_card": (302, 302, 302, 302, 302),
    "GET join.by_code": (302, 302, 302, 302, 302),
    "GET sessions.call": (302, 302, 302, 302, 302),
    "GET sessions.done": (302, 302, 302, 302, 302),
    "GET sessions.poll_for_substitute": (404, 404, 404, 404, 404),
    "GET sessions.poll_board": (401, 401, 200, 404, 401),
    "GET sessions.poll_goal": (401, 401, 200, 404, 401),
    "GET sessions.partner": (302, 302, 302, 302, 302),
}

SESSIONS = {
    "own deals": {},
    "the same deal": {"activity": "same", "games": 1},
    "quick tens": {"activity": "quick"},
    "bluff": {"activity": "bluff"},
    "lessons": {"activity": "lesson"},
    "stations": {"stations": "y"},
    "partners": {"partners": "y"},
}
#: The pages that a session can change, for the teacher and for the pupil.
TEACHERS = ("GET sessions.", "GET reports.show_class", "GET classes.show", "GET bluff.index")
PUPILS = (
    "GET sessions.",
    "GET activities.",
    "GET play.",
    "GET bluff.",
    "GET front.index",
    "GET join.",
)


def get(device, name, owner, **options):
    query = ROUTES[name].query
    return device.get(address_of(name, owner), query_string=query and query(owner), **options)


@pytest.mark.parametrize("name", PAGES)
def test_a_page_gives_each_visitor_its_status(owner, name):
    route, cast = ROUTES[name], owner.cast
    if route.prepare:
        route.prepare(owner)
    pupil = cast.pupil_tablet(owner.pupil_id)
    devices = (cast.guest, cast.tablet, cast.parent, cast.outsider, pupil)
    statuses = [get(device, name, owner).status_code for device in devices]
    expected = STATUSES.get(name, STATUSES[route.access])
    assert dict(zip(VISITORS, statuses, strict=True)) == dict(zip(VISITORS, expected, strict=True))


@pytest.mark.parametrize("kind", SESSIONS)
@pytest.mark.long
def test_each_page_leads_somewhere_during_and_after_a_session(owner, kind):
    teacher, pupil = owner.parent, owner.cast.pupil_tablet(owner.pupil_id)
    own_class(owner)
    visits = [
        (teacher, name)
        for name in PAGES
        if name.startswith(TEACHERS) and ROUTES[name].access == ADULT
    ]
    visits += [
        (pupil, name)
        for name in PAGES
        if name.startswith(PUPILS)
        and ROUTES[name].access in (PUBLIC, CLASS)
        and name not in ("GET join.by_card", "GET sessions.poll_for_substitute")
    ]

    def statuses_other_than_200():
        return [
            (name, status)
            for device, name in visits
            if (status := get(device, name, owner, follow_redirects=True).status_code) != 200
        ]

    owner.session_id = teacher.start_session(owner.classroom_id, **SESSIONS[kind])
    assert statuses_other_than_200() == []
    teacher.submit(f"/sessions/{owner.session_id}/end")
    assert statuses_other_than_200() == []
