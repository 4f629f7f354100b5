"""Every page, opened by every kind of visitor."""

import pytest

from tests.support.routes import ADULT, OWN_ACCOUNT, ROUTES, Owner, address_of, own_class

SESSIONS = {
    "own deals": {},
    "the same deal": {"activity": "same", "games": 1},
    "quick tens": {"activity": "quick"},
    "bluff": {"activity": "bluff"},
    "stations": {"stations": "y"},
    "partners": {"partners": "y"},
}


PAGES = [name for name in ROUTES if name.startswith("GET")]
#: The pages that a session can change, for the teacher and for the pupil.
TEACHERS = ("sessions.", "reports.show_class", "classes.show", "bluff.index")
PUPILS = [name for name in PAGES if ROUTES[name].access not in (ADULT, OWN_ACCOUNT)]


def broken_pages(owner, visitors, names=PAGES):
    addresses = [address_of(name, owner) for name in names]
    return [
        (who, address)
        for who, device in visitors.items()
        for address in addresses
        if device.get(address, follow_redirects=who == "pupil").status_code >= 500
    ]


@pytest.fixture
def owner(cast):
    owner = Owner(cast)
    own_class(owner)
    # A real card would turn every visitor into a pupil.
    owner.card_token = "lost"
    return owner


def test_no_page_breaks_for_any_visitor(cast, owner):
    visitors = {
        "guest": cast.guest,
        "child": cast.tablet,
        "parent and teacher": cast.parent,
        "another adult": cast.outsider,
        "pupil": cast.pupil_tablet(owner.pupil_id),
    }
    assert broken_pages(owner, visitors) == []


def test_no_page_breaks_during_or_after_any_kind_of_session(cast, owner):
    pupil = {"pupil": cast.pupil_tablet(owner.pupil_id)}
    teachers = [name for name in PAGES if name.split()[1].startswith(TEACHERS)]

    def broken():
        return broken_pages(owner, pupil, PUPILS) + broken_pages(
            owner, {"teacher": cast.parent}, teachers
        )

    for kind, settings in SESSIONS.items():
        owner.session_id = cast.parent.start_session(owner.classroom_id, **settings)
        assert broken() == [], kind
        cast.parent.submit(f"/sessions/{owner.session_id}/end")
        assert broken() == [], f"after {kind}"
