"""Every route, tried by those whom it does not belong to."""

import pytest

from tests.support.routes import (
    ADULT,
    CHILD,
    CLASS,
    OWN_ACCOUNT,
    PASS,
    PUBLIC,
    ROUTES,
    address_of,
    send,
    values_for,
)


def turned_away(reply):
    target = (reply.location or "").split("?")[0]
    return reply.status_code in (401, 403, 404) or target in ("/", "/join", "/signin", "/unlock")


def test_every_route_is_listed(app):
    served = {
        f"{method} {rule.endpoint}"
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }
    assert served == set(ROUTES)


@pytest.mark.parametrize("name", ROUTES)
def test_a_route_serves_its_owner_and_nobody_else(owner, name):
    access, cast = ROUTES[name].access, owner.cast
    if prepare := ROUTES[name].prepare:
        prepare(owner)
    # Each stranger, and whether they must be turned away outright.
    strangers = {
        "a guest": (cast.guest, access != PUBLIC),
        "another family's child": (cast.outsiders_tablet, access != PUBLIC),
        "another family": (cast.outsider, access in (ADULT, CHILD, PASS, CLASS)),
    }
    if access in (OWN_ACCOUNT, ADULT):
        strangers["the family's child"] = (cast.tablet, True)
    address_of(name, owner)
    before = owner.rows()

    for who, (device, refused) in strangers.items():
        reply = send(device, name, owner)
        refused |= name == "GET sessions.poll_for_substitute"
        assert turned_away(reply) if refused else reply.status_code < 400, who
        # A redirect repeats the ids that were asked for, which gives nothing away.
        shown = reply.text
        in_address = [*values_for(name, owner).values(), *reply.request.args.values()]
        for asked in in_address if reply.location else [reply.request.path]:
            shown = shown.replace(asked, "")
        assert not [text for text in owner.private if text in shown], who
        assert owner.rows() == before, who

    if access != PUBLIC:
        headers = {"X-Player-Pass": cast.tablet.setup()["pass"]} if access == PASS else {}
        before = owner.rows()
        reply = send(cast.tablet if access == CHILD else cast.parent, name, owner, headers)
        assert reply.status_code < 400
        assert not turned_away(reply)
        if name.startswith("GET"):
            assert reply.status_code == 200
        elif not ROUTES[name].in_cookie:
            assert owner.rows() != before, "the request must be one that changes something"
