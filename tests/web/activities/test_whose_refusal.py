"""A reply names its installation only where the pass or token is that installation's own."""

from datetime import timedelta

import pytest

from edu_pyramid.store import limits
from edu_pyramid.store.database import installation
from tests.support.deals import whole_game

DEAL, EVENTS, _ = whole_game()
BY_PASS = ["/api/games", "/api/rounds", "/api/lessons", "/api/spots"]


def outcome(app, reply):
    named = reply.headers.get("X-Installation")
    assert named in (None, app.config[installation.IDENTITY])
    return reply.status_code, named is not None


def test_a_pass_is_answered_by_name_only_where_it_is_ours(app, cast, monkeypatch):
    ours = cast.tablet.setup()["pass"]

    def outcomes(text):
        headers = {"X-Player-Pass": text}
        replies = (cast.guest.client.post(path, json=[], headers=headers) for path in BY_PASS)
        return {outcome(app, reply) for reply in replies}

    assert outcomes(ours) == {(422, True)}
    with monkeypatch.context() as patch:
        patch.setattr(limits, "OUTBOX_LIFE", timedelta(seconds=-5))
        assert outcomes(ours) == {(410, True)}
        patch.setitem(app.config, "SECRET_KEY", "another installation's key")
        assert outcomes(ours) == {(403, False)}


@pytest.mark.parametrize(
    ("is_ours", "start", "expected"),
    [(True, 0, (200, True)), (True, 3, (409, True)), (False, 0, (404, False))],
)
def test_a_token_is_answered_by_name_only_where_it_is_ours(app, cast, is_ours, start, expected):
    game = cast.tablet.post("/api/games", json=DEAL).json
    reply = cast.guest.client.post(
        f"/api/games/{game['id']}/events",
        json={"start": start, "events": EVENTS},
        headers={"X-Game-Token": game["token"] if is_ours else "another"},
    )
    assert outcome(app, reply) == expected
