"""A round of play shares one flush, and no reply comes before it."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import event
from werkzeug.test import EnvironBuilder

from edu_pyramid.cli.rounds import Rounds
from edu_pyramid.store.database import db
from tests.support.deals import whole_game

pytestmark = pytest.mark.sqlite

DEAL, EVENTS, _ = whole_game()
NORMAL, FULL = 1, 2


@pytest.fixture
def engine(app):
    with app.app_context():
        return db.engine


def first_move(device):
    game = device.post("/api/games", json=DEAL).json
    return EnvironBuilder(
        f"/api/games/{game['id']}/events",
        method="POST",
        json={"start": 0, "events": EVENTS[:1]},
        headers={"X-Game-Token": game["token"]},
    ).get_environ()


def answer_together(app, requests, on_reply=lambda: None):
    rounds = Rounds(app)

    async def answer(request):
        reply = await rounds.answer(request)
        on_reply()
        return reply

    async def answer_all():
        return await asyncio.gather(*map(answer, requests))

    # Once a browser test has run, Playwright has a loop running in the main thread.
    with ThreadPoolExecutor() as threads:
        return threads.submit(asyncio.run, answer_all()).result()


def mode_of(connection):
    return connection.connection.execute("PRAGMA synchronous").fetchone()[0]


def test_replies_follow_the_flush_and_later_commits_flush_for_themselves(app, cast, engine):
    moves, steps = [first_move(cast.guest) for _ in range(3)], []
    event.listen(engine, "commit", lambda connection: steps.append(mode_of(connection)))

    replies = answer_together(app, moves, lambda: steps.append("reply"))
    assert [reply.json["count"] for reply in replies] == [1, 1, 1]
    assert steps == [NORMAL] * 3 + [FULL] + ["reply"] * 3

    steps.clear()
    cast.parent.add_child("Sample")
    assert set(steps) == {FULL}


def test_the_flush_writes_to_the_log_even_when_the_round_stored_nothing_new(app, cast, engine):
    """A move that is sent again may be one whose flush failed."""
    move = first_move(cast.guest) | {"HTTP_X_GAME_TOKEN": "wrong"}
    log = next(app.config["DATA_FOLDER"].glob("*-wal"))
    before = log.read_bytes()
    assert answer_together(app, [move])[0].status_code == 404
    assert log.read_bytes() != before


def test_a_round_whose_flush_fails_says_stored_to_nobody(app, cast, engine, caplog):
    moves = [first_move(cast.guest) for _ in range(3)]

    @event.listens_for(engine, "before_cursor_execute")
    def lose_the_file(_connection, _cursor, statement, *_):
        if "user_version" in statement:
            next(app.config["DATA_FOLDER"].glob("*.sqlite3")).unlink()

    replies = answer_together(app, moves)
    assert [(reply.status_code, list(reply.json)) for reply in replies] == [(503, ["error"])] * 3
    assert "was removed" in caplog.text


def test_more_requests_than_fit_in_a_round_are_all_answered(app, cast):
    asked = [first_move(cast.tablet) for _ in range(101)]
    assert [reply.status_code for reply in answer_together(app, asked)] == [200] * 101
