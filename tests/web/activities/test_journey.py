"""Finds, the stops of the journey, and playing together, as the server keeps them."""

import json

import pytest
from sqlalchemy import delete

from edu_pyramid.store.database import db
from edu_pyramid.store.models import Child, Game, Pupil
from tests.support.cast import soup
from tests.support.deals import whole_game
from tests.support.school import stored

DEAL, EVENTS, _ = whole_game()
DEAL = DEAL | {"frames": []}


def counts(device):
    return [device.mine()["collection"][name] for name in ("finds", "extras", "gems")]


def with_pass(device, path, body):
    return device.client.post(path, json=body, headers={"X-Player-Pass": device.mine()["pass"]})


def with_first_companion(device):
    return {"X-Player-Pass": device.setup()["companions"][0]["pass"]}


def play_together(device):
    body, headers = DEAL | {"id": "together"}, with_first_companion(device)
    game = device.client.post("/api/games", json=body, headers=headers).json
    for _again in range(2):
        body, headers = {"start": 0, "events": EVENTS}, {"X-Game-Token": game["token"]}
        assert device.client.post("/api/games/together/events", json=body, headers=headers).json[
            "over"
        ]


def pyramids(adult, subject_id):
    return [
        row.text for row in soup(adult.get(f"/reports/{subject_id}")).select("[data-kind=pyramid]")
    ]


def test_only_a_clear_earns_and_what_is_earned_stays(app, cast):
    cast.tablet.play(*whole_game(cleared=False)[:2])
    assert counts(cast.tablet) == [0, 0, 0]
    for _ in range(4):
        cast.tablet.play(DEAL, EVENTS)
    assert counts(cast.tablet) == [3, 1, 0]
    with app.app_context():
        db.session.execute(delete(Game))
        db.session.commit()
    assert counts(cast.tablet) == [3, 1, 0]


def test_a_child_who_was_past_the_last_shine_keeps_their_extras_and_gems(app, cast):
    with app.app_context():
        child = db.session.get(Child, cast.child_id)
        child.most_found = {"home": [144, 216, 9], "home_head_start": [144]}
        db.session.commit()
    cast.tablet.play(DEAL, EVENTS)
    assert counts(cast.tablet) == [145, 216, 9]


def test_finds_and_their_spots_go_along_in_an_export(cast):
    cast.tablet.play(DEAL, EVENTS)
    for spots in ({"0": [1, 2], "7": [3, 4]}, {"0": [50, 60]}):
        assert with_pass(cast.tablet, "/api/spots", {"spots": spots}).status_code == 200
    other, file = cast.outsider, cast.parent.export(cast.child_id)
    assert json.loads(file)["found"] == [1, 0, 0]
    other.import_into(other.child_id, file)
    home = other.tablet_for(other.child_id).mine()
    assert (home["collection"]["finds"], home["spots"]) == (1, {"0": [50, 60], "7": [3, 4]})


@pytest.mark.parametrize(
    ("spots", "error"),
    [({"84": [1, 2]}, "no find"), ({"1": [1, 101]}, "from 0 to 100"), ([], "must be an object")],
)
def test_a_spot_that_is_nowhere_is_refused(cast, spots, error):
    assert error in with_pass(cast.tablet, "/api/spots", {"spots": spots}).json["error"]


def test_a_stop_is_played_again_without_leaving_the_path(cast):
    home = cast.tablet.mine()
    assert ([stop["key"] for stop in home["stops"]], home["reached"]["key"]) == (
        ["rows3", "rows4"],
        "rows3",
    )
    told = cast.tablet.setup("/play?step=shuffled")
    deals = {(deal["rows"], deal["level"], deal["step"]) for deal in told["askedHand"]["deals"]}
    assert deals == {(6, "shuffled", None)}
    assert cast.tablet.game()["step"] == "rows3"


def test_a_game_together_counts_once_for_each_and_judges_neither(cast):
    sibling = cast.parent.add_child("Sample Owl", "owl")
    assert [each["key"] for each in cast.tablet.mine()["companions"]] == [sibling, "grown-up"]
    play_together(cast.tablet)
    for child_id in (cast.child_id, sibling):
        [row] = pyramids(cast.parent, child_id)
        assert "With a partner" in row
        tablet = cast.parent.tablet_for(child_id)
        assert (counts(tablet), any(tablet.badges().values())) == ([1, 0, 0], False)


def test_the_state_says_whether_a_sibling_may_still_play(cast):
    sibling = cast.parent.add_child("Sample Owl", "owl")
    settings = {"name": "Sample Owl", "avatar": "owl", "piles": 1, "daily_games": 1}
    cast.parent.submit(f"/family/children/{sibling}/edit", **settings)
    cast.parent.tablet_for(sibling).play(DEAL, EVENTS)
    offered = {each["key"]: each["allowance"] for each in cast.tablet.mine()["companions"]}
    assert offered == {sibling: {"left": 0, "daily": 1}, "grown-up": None}


def test_a_game_with_a_sibling_who_has_since_been_deleted_is_kept(cast):
    sibling = cast.parent.add_child("Sample Owl", "owl")
    headers = with_first_companion(cast.tablet)
    cast.parent.submit(f"/family/children/{sibling}/delete")
    game = cast.tablet.client.post("/api/games", json=DEAL, headers=headers).json
    assert stored(cast, Game, game["id"]).companion_id is None


def test_partners_in_class_take_turns_and_both_have_played(cast):
    session_id = cast.teacher.start_session(cast.classroom_id, partners="y")
    tablet = cast.pupil_tablet(cast.pupil_ids[0])
    tablet.get("/play")
    tablet.submit("/class/partner", partner=cast.pupil_ids[1])
    assert tablet.setup()["partner"] == stored(cast, Pupil, cast.pupil_ids[1]).child_id
    play_together(tablet)
    assert [len(pyramids(cast.teacher, each)) for each in cast.pupil_ids] == [1, 1, 0]
    rows = cast.teacher.get(f"/sessions/{session_id}/summary.csv").text.splitlines()[1:]
    assert [row.split(",")[1] for row in rows] == ["1", "1", "0"]
