"""The welcome, lessons and fading frames, as the server tells a page of them."""

import json

import pytest

from tests.support.deals import events_of, whole_game

ALL = [1, 2, 3, 4, 5]
DEAL, EVENTS, _ = whole_game()
KNOWN = [(given, 10 - given) for given in [*range(1, 10)] * 3]
WELCOME = "9H+AS turn 5C+5D turn turn 7D+3H turn turn 8C+2D turn turn 4H+6H"


def test_a_new_child_is_welcomed_then_taught_then_dealt_those_pairs(cast):
    welcome, today = cast.tablet.game(), cast.tablet.setup("/today")
    assert (welcome["cards"][:6], today["lesson"]) == (["4H", "8C", "7D", "9H", "AS", "5C"], None)
    events = [{"move": move, "ms": 4000} for move in WELCOME.split()]
    for before, wrong in ((5, "9S+7D"), (9, "4C+8C")):
        events.insert(before, {"wrong": wrong, "ms": 4000})
    cast.tablet.post(f"/api/games/{welcome['id']}/events", json={"start": 0, "events": events})
    for low in (1, 5):
        assert cast.tablet.setup("/today")["lesson"] == {"total": 10, "low": low}
        cast.tablet.take_lesson(low)
    assert cast.tablet.setup("/today")["timesTaught"] == {"10 1": 1, "10 5": 1}
    assert cast.tablet.setup("/today")["lesson"] is None
    game = cast.tablet.game()
    assert {card[:-1] for card in game["cards"]} == {"A", "9", "5", "10"}


def test_a_new_child_who_plays_together_is_not_dealt_the_welcome_again(cast):
    def next_deal():
        return cast.tablet.get("/api/state?for=pyramid&deals=1").json["hand"]["deals"][0]

    welcome, [grown_up] = next_deal(), cast.tablet.setup("/today")["companions"]
    client = cast.tablet.client
    game = client.post("/api/games", json=welcome, headers={"X-Player-Pass": grown_up["pass"]}).json
    moves = {"start": 0, "events": events_of(WELCOME.split())}
    sent = client.post(
        f"/api/games/{game['id']}/events", json=moves, headers={"X-Game-Token": game["token"]}
    )
    assert sent.status_code == 200
    assert next_deal()["cards"] != welcome["cards"]


def test_a_script_still_gets_a_whole_deck(cast):
    cast.tablet.take_lesson(1)
    assert len(cast.tablet.post("/api/games", json={"piles": 1}).json["cards"]) == 40


def test_frames_start_on_fade_with_success_and_can_be_pinned(cast):
    assert cast.guest.game()["frames"] == cast.tablet.game()["frames"] == ALL
    cast.tablet.answer(KNOWN)
    assert cast.tablet.game()["frames"] == []
    settings = {"name": "Sample Fox", "avatar": "fox", "piles": 1, "frames_pinned": "True"}
    cast.parent.submit(f"/family/children/{cast.child_id}/edit", **settings)
    table = cast.tablet.setup()
    assert table["games"][0]["frames"] == table["fading"]["10"]["frames"] == ALL


@pytest.mark.parametrize(("sent", "kept"), [({}, ALL), ({"frames": [4, 3]}, [3, 4])])
def test_a_games_frames_are_kept_and_exported(cast, sent, kept):
    cast.tablet.play(DEAL | sent, EVENTS)
    file = cast.parent.export(cast.child_id)
    assert json.loads(file)["games"][0]["frames"] == kept
    other = cast.outsider
    other.import_into(other.child_id, file)
    assert json.loads(other.export(other.child_id))["games"][0]["frames"] == kept


def test_a_lesson_on_no_pair_is_refused_by_name(cast):
    body = {"id": "sample", "total": 10, "low": 6, "answers": [{"given": 1, "answer": 9, "ms": 1}]}
    headers = {"X-Player-Pass": cast.tablet.setup("/today")["pass"]}
    reply = cast.tablet.client.post("/api/lessons", json=body, headers=headers)
    assert (reply.status_code, reply.json["error"]) == (422, '"low" cannot be 6')
    assert cast.tablet.get("/lesson?total=10&low=6").status_code == 404


def test_a_class_session_comes_before_the_days_lessons(cast):
    cast.teacher.start_session(cast.classroom_id)
    assert cast.pupil_tablet(cast.pupil_ids[0]).get("/today").location == "/play"
