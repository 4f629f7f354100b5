"""A game or a lesson that was begun waits, and the state says so."""

from datetime import timedelta

import pytest
from sqlalchemy import update

from edu_pyramid.store.classes import home_links
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Child, Game, Lesson, Pupil
from edu_pyramid.store.progress import standing
from scripts import state_types
from tests.support.cast import soup
from tests.support.deals import whole_game
from tests.support.school import link

DEAL, EVENTS, _ = whole_game()
SUMS = [(given, 10 - given) for given in (9, 5, 8, 3, 6, 1, 7, 2)]


def state(device):
    return device.setup("/today")


def waiting(device):
    return [game["id"] for game in state(device)["games"]]


def begin(device, game_id, player_pass=None, **more):
    """As a page does, with three moves."""
    headers = {"X-Player-Pass": player_pass or state(device)["pass"]}
    game = device.client.post("/api/games", json=DEAL | {"id": game_id} | more, headers=headers)
    moves, token = {"start": 0, "events": EVENTS[:3]}, {"X-Game-Token": game.json["token"]}
    device.client.post(f"/api/games/{game_id}/events", json=moves, headers=token)


def count(device, right, **more):
    return device.answer([(3, 3), (6, 6)][:right], path="/api/lessons", low=0, **more)


def test_the_browser_has_the_same_types_as_the_server():
    assert state_types.FILE.read_text() == state_types.text(), "run python -m scripts.state_types"


def test_a_game_alone_and_a_game_together_both_wait_until_one_is_given_up(cast):
    begin(cast.tablet, "alone")
    begin(cast.tablet, "together", state(cast.tablet)["companions"][0]["pass"])
    games = state(cast.tablet)["games"]
    assert [(game["id"], game["companion"]) for game in games] == [
        ("together", "grown-up"),
        ("alone", None),
    ]
    assert cast.tablet.game()["id"] == "alone"
    begin(cast.tablet, "instead", replaces="alone")
    assert waiting(cast.tablet) == ["instead", "together"]


def test_a_pass_gives_up_no_game_of_another_child(cast):
    begin(cast.tablet, "theirs")
    begin(cast.outsider.tablet_for(cast.outsider.child_id), "other", replaces="theirs")
    assert waiting(cast.tablet) == ["theirs"]


def next_session(cast, last, **settings):
    cast.teacher.submit(f"/sessions/{last}/end")
    return cast.teacher.start_session(cast.classroom_id, **settings)


@pytest.fixture
def left(cast):
    """A session, and the tablet of a pupil who has begun a game in it."""
    session_id = cast.teacher.start_session(cast.classroom_id)
    tablet = cast.pupil_tablet(cast.pupil_ids[0])
    begin(tablet, "begun", tablet.setup()["pass"])
    return session_id, tablet


def test_a_game_waits_through_sessions_and_looks_and_counts_only_once_it_goes_on(cast, left):
    session_id, tablet = left
    score = tablet.game()["score"]
    cast.teacher.submit(f"/sessions/{session_id}/end")
    tablet.game()
    for _ in range(2):
        session_id = next_session(cast, session_id)
        game = tablet.game()
        assert (game["cards"], game["score"]) == (DEAL["cards"], score)
    assert len(soup(cast.teacher.get(f"/reports/{cast.pupil_ids[0]}")).select("tr[data-kind]")) == 1
    tablet.post(f"/api/games/{game['id']}/events", json={"start": 3, "events": EVENTS[3:]})
    next_session(cast, session_id)
    assert tablet.game()["cards"] != DEAL["cards"]


def test_a_copy_goes_when_the_rest_of_its_game_arrives_late(cast, left):
    session_id, tablet = left
    next_session(cast, session_id)
    assert tablet.game()["cards"] == DEAL["cards"]
    tablet.post("/api/games/begun/events", json={"start": 3, "events": EVENTS[3:]})
    assert tablet.game()["cards"] != DEAL["cards"]


def test_what_the_teacher_sets_comes_before_a_game_from_another_session(cast, left):
    session_id, tablet = left
    session_id = next_session(cast, session_id, activity="lesson")
    assert waiting(tablet) == []
    assert tablet.setup("/play?today")["games"][0]["cards"] == DEAL["cards"]
    next_session(cast, session_id, step="rows3")
    assert tablet.game()["rows"] == 3


def test_partners_find_their_game_in_the_next_session(cast):
    def pair_up():
        tablet.get("/play")
        tablet.submit("/class/partner", partner=cast.pupil_ids[1])

    session_id = cast.teacher.start_session(cast.classroom_id, partners="y")
    tablet = cast.pupil_tablet(cast.pupil_ids[0])
    pair_up()
    begin(tablet, "ours", tablet.setup()["pass"])
    next_session(cast, session_id, partners="y")
    pair_up()
    assert tablet.game()["cards"] == DEAL["cards"]


def test_a_lesson_from_one_session_is_not_added_to_in_the_next(cast):
    session_id = cast.teacher.start_session(cast.classroom_id, activity="lesson")
    tablet = cast.pupil_tablet(cast.pupil_ids[0])
    count(tablet, 1, over=False)
    assert state(tablet)["begunLesson"]
    next_session(cast, session_id, activity="lesson")
    assert state(tablet)["begunLesson"] is None


def test_a_head_start_follows_a_pupil_into_a_family_and_out_again_and_never_grows(cast):
    pupil_id = cast.pupil_ids[0]
    with cast.app.app_context():
        marks = {"class": [7, 0, 0], "class_head_start": [7]}
        db.session.get(Child, db.session.get(Pupil, pupil_id).child_id).most_found = marks
        db.session.commit()
    cast.pupil_tablet(pupil_id).play(DEAL, EVENTS)
    for _ in range(2):
        link(cast, pupil_id)
        assert cast.tablet.mine()["collection"]["finds"] == 8
        with cast.app.app_context():
            home_links.unlink(db.session.get(Pupil, pupil_id))
            db.session.commit()
        assert cast.pupil_tablet(pupil_id).mine()["collection"]["finds"] == 8
        assert cast.tablet.mine()["collection"]["finds"] == 8


@pytest.mark.parametrize(("slips", "rows"), [([8], 6), ([8, 3], 3)])
def test_a_check_with_one_slip_leads_to_six_rows(cast, slips, rows):
    count(cast.tablet, 2)
    answers = [
        {"given": given, "answer": 9 if given in slips else right, "ms": 2000}
        | ({"helped": True} if right in slips else {})
        for given, right in SUMS
    ]
    body = {"id": "sums", "total": 10, "opening": True, "over": True, "answers": answers}
    cast.tablet.post(
        "/api/rounds", json=body, headers={"X-Player-Pass": state(cast.tablet)["pass"]}
    )
    assert cast.tablet.game()["rows"] == rows


@pytest.mark.parametrize(("days", "waits"), [(1, True), (15, False)])
def test_a_lesson_that_was_left_is_still_due_and_waits_for_two_weeks(cast, days, waits):
    cast.tablet.take_lesson(5)
    begun = cast.tablet.answer([(9, 1)], path="/api/lessons", low=1, over=False)
    with cast.app.app_context():
        earlier = now() - timedelta(days=days)
        db.session.execute(update(Lesson).filter_by(id=begun).values(played_at=earlier))
        db.session.commit()
    told = state(cast.tablet)
    assert (told["lesson"], bool(told["begunLesson"])) == ({"total": 10, "low": 1}, waits)


def test_games_with_no_frames_named_get_the_childs_own_and_count_as_todays(cast):
    cast.tablet.answer(SUMS * 3)
    ids = [cast.tablet.play(DEAL, EVENTS) for _ in range(8)]
    assert cast.tablet.get(f"/api/games/{ids[0]}").json["frames"] == []
    assert cast.tablet.mine()["collection"]["finds"] == 3


def test_the_same_deal_for_all_has_each_childs_own_frames(cast):
    tablet = cast.pupil_tablet(cast.pupil_ids[0])
    tablet.answer(SUMS * 3)
    cast.teacher.start_session(cast.classroom_id, activity="same")
    assert tablet.game()["frames"] == []
    assert cast.pupil_tablet(cast.pupil_ids[1]).game()["frames"] == [1, 2, 3, 4, 5]


def test_a_table_works_out_the_standing_once(cast, monkeypatch):
    tablet, calls, real = cast.tablet, [], standing.of
    monkeypatch.setattr(standing, "of", lambda *given: calls.append(given) or real(*given))
    assert len(tablet.setup()["hand"]["deals"]) > 0
    assert len(calls) == 1


def test_a_game_that_was_given_up_does_not_come_back_with_an_import(cast):
    begin(cast.tablet, "first")
    begin(cast.tablet, "second", replaces="first")
    other = cast.outsider
    other.import_into(other.child_id, cast.parent.export(cast.child_id))
    assert len(waiting(other.tablet_for(other.child_id))) == 1
    with cast.app.app_context():
        assert db.session.query(Game).filter_by(child_id=other.child_id).count() == 2


def test_only_its_own_adults_get_a_state_for_a_child_or_a_projector(cast):
    sibling = cast.parent.add_child("Sample Owl", "owl")
    devices = cast.guest, cast.tablet, cast.teacher, cast.outsider
    for query, statuses in (
        (f"player={sibling}", [404, 200, 404, 404]),
        (f"projector={cast.classroom_id}", [401, 401, 200, 404]),
    ):
        assert [device.get(f"/api/state?{query}").status_code for device in devices] == statuses
