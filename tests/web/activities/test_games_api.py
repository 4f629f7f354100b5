from datetime import timedelta

import pytest

from edu_pyramid.store import limits
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Child, Game
from edu_pyramid.store.play.players import Player
from edu_pyramid.store.progress import history
from tests.support.deals import whole_game

DEAL, EVENTS, SCORE = whole_game(cleared=False)


def send(device, game, start, events, **options):
    body = {"start": start, "events": events}
    return device.post(f"/api/games/{game['id']}/events", json=body, **options)


def stored(device, game):
    return device.get(f"/api/games/{game['id']}").json


@pytest.fixture
def game(cast):
    reply = cast.tablet.post("/api/games", json=DEAL)
    assert reply.status_code == 201
    return reply.json


def test_the_server_works_out_the_score(cast, game):
    reply = send(cast.tablet, game, 0, EVENTS)
    assert reply.json == {"count": len(EVENTS), "score": SCORE, "over": True, "par": None}
    assert stored(cast.tablet, game)["events"] == EVENTS


def test_events_sent_again_count_once(cast, game):
    send(cast.tablet, game, 0, EVENTS[:4])
    assert send(cast.tablet, game, 0, EVENTS[:2]).json["count"] == 4
    assert send(cast.tablet, game, 2, EVENTS[2:6]).json["count"] == 6
    assert stored(cast.tablet, game)["events"] == EVENTS[:6]


@pytest.mark.parametrize(
    ("start", "events", "cause"),
    [(3, EVENTS[3:4], "gap"), (1, [{"sheet": True, "ms": 5}], "differs")],
)
def test_a_gap_or_a_disagreement_is_a_conflict(cast, game, start, events, cause):
    send(cast.tablet, game, 0, EVENTS[:2])
    reply = send(cast.tablet, game, start, events)
    assert (reply.status_code, cause in reply.json["error"]) == (409, True)
    assert stored(cast.tablet, game)["events"] == EVENTS[:2]


@pytest.mark.parametrize(
    "bad",
    [{"move": DEAL["cards"][0], "ms": 1}, {"move": "turn:2", "ms": 1}, {"move": "turn"}, "turn"],
)
def test_one_bad_event_stores_none_of_the_batch(cast, game, bad):
    reply = send(cast.tablet, game, 0, [EVENTS[0], bad])
    assert (reply.status_code, reply.json["index"]) == (422, 1)
    assert stored(cast.tablet, game)["events"] == []


def test_no_event_follows_the_end(cast, game):
    reply = send(cast.tablet, game, 0, [*EVENTS, {"undo": True, "ms": 1}])
    assert (reply.status_code, reply.json["index"]) == (422, len(EVENTS))


@pytest.mark.parametrize(
    ("body", "status"),
    [("{", 400), ("[" * 100_000, 400), ("[]", 422), ("{}", 422), (" " * 300_000, 413)],
    ids=["cut short", "deep", "a list", "empty", "huge"],
)
def test_a_bad_body_gets_a_json_error(cast, game, body, status):
    reply = cast.tablet.post(f"/api/games/{game['id']}/events", data=body)
    assert reply.status_code == status
    assert reply.json["error"]


def test_a_game_with_the_pages_id_is_safe_to_repeat(cast):
    first, second = (cast.guest.post("/api/games", json={"id": "mine", "piles": 3}) for _ in "12")
    assert (second.status_code, second.json) == (201, first.json)
    assert cast.tablet.post("/api/games", json={"id": "mine", "piles": 3}).status_code == 409


def test_play_resumes_a_game_until_it_is_over(cast, game):
    send(cast.tablet, game, 0, EVENTS[:3])
    assert cast.tablet.game()["events"] == EVENTS[:3]
    send(cast.tablet, game, 3, EVENTS[3:])
    assert cast.tablet.game()["id"] != game["id"]


def test_win_resend_and_retry_give_one_result_a_game(app, cast):
    deal, events, _ = whole_game()
    won = {"id": cast.tablet.play(deal, events)}
    send(cast.tablet, won, 0, events)
    cast.tablet.get("/play")
    cast.tablet.play(deal, events)
    with app.app_context():
        results = [
            (game.row.score, game.row.retry) for game in history.whole(Player(cast.child_id).sees)
        ]
    assert results == [(0, False), (0, True)]


def test_cookies_alone_cannot_write(cast, game):
    client = cast.tablet.client
    assert client.post("/api/games", json=DEAL).status_code == 400
    assert client.post(f"/api/games/{game['id']}/events", json={}).status_code == 400


def test_a_token_writes_under_any_sign_in_and_reads_nothing(cast, game):
    token = {"X-Game-Token": game["token"]}
    assert send(cast.outsider, game, 0, EVENTS, headers=token).status_code == 200
    assert cast.outsider.get(f"/api/games/{game['id']}", headers=token).status_code == 404
    assert send(cast.outsider, game, 0, EVENTS, headers={"X-Game-Token": "é"}).status_code == 404


def test_a_pass_starts_a_game_for_its_own_child_only_while_they_exist(app, cast):
    headers = {"X-Player-Pass": cast.tablet.setup()["pass"]}
    game = cast.outsider.post("/api/games", json=DEAL, headers=headers).json
    assert set(game) == {"id", "token", "code"}
    assert stored(cast.tablet, game)["cards"] == DEAL["cards"]
    with app.app_context():
        db.session.delete(db.session.get(Child, cast.child_id))
        db.session.commit()
    assert cast.guest.post("/api/games", json=DEAL, headers=headers).status_code == 410


def test_a_late_game_keeps_when_it_was_played(app, cast, game):
    body = {"start": 0, "events": EVENTS, "age_ms": 3 * 86_400_000}
    cast.tablet.post(f"/api/games/{game['id']}/events", json=body)
    with app.app_context():
        row = db.session.get(Game, game["id"])
    assert round((now() - row.played_at) / timedelta(hours=1)) == 72
    assert round((now() - row.arrived_at) / timedelta(hours=1)) == 0


def test_a_guest_keeps_only_the_newest_games(cast, monkeypatch):
    monkeypatch.setattr(limits, "GAMES_PER_GUEST", 2)
    ids = [cast.guest.play(DEAL, EVENTS) for _ in range(3)]
    assert [cast.guest.get(f"/api/games/{id}").status_code for id in ids] == [404, 200, 200]


def test_the_hand_stays_until_a_few_tens_are_made_in_an_earlier_game(cast):
    cast.guest.play(DEAL, EVENTS[:1])
    assert cast.guest.setup()["isFirstGame"]
    cast.guest.play(DEAL, EVENTS)
    assert not cast.guest.setup()["isFirstGame"]
