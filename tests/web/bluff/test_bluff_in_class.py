from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from sqlalchemy import update

from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import BluffTable, Presence
from edu_pyramid.store.play.bluff import gathering
from tests.support.cast import soup, words


class Room:
    """A class of twelve, in a session of bluff."""

    def __init__(self, cast, **settings):
        self.cast = cast
        names = [f"Sample {number:02}" for number in range(12)]
        self.id, self.pupil_ids = cast.teacher.add_class("Sample Class", names)
        self.session_id = cast.teacher.start_session(self.id, activity="bluff", **settings)
        self.tablets = []

    def arrive(self, count):
        for pupil_id in self.pupil_ids[len(self.tablets) :][:count]:
            self.tablets.append(self.cast.pupil_tablet(pupil_id))
            assert "Finding your table" in words(self.tablets[-1].get("/class/bluff"))

    def change(self, statement):
        with self.cast.app.app_context():
            db.session.execute(statement)
            db.session.commit()

    def wait(self, seconds):
        waiting = update(Presence).where(Presence.waiting_since.is_not(None))
        self.change(waiting.values(waiting_since=now() - timedelta(seconds=seconds)))

    def phase(self, tablet):
        return tablet.get("/api/class/bluff").json["phase"]

    def board(self):
        return self.cast.teacher.get(f"/classes/{self.id}/live")

    def sizes(self):
        tables = soup(self.board()).select(".pupil-tile")
        return [len(table.select(".table-seat")) for table in tables]


@pytest.fixture
def room(cast):
    return Room(cast)


def test_the_children_who_are_there_are_split_after_a_lull(room):
    room.arrive(10)
    assert room.phase(room.tablets[0]) == "waiting"
    room.wait(6)
    with ThreadPoolExecutor(5) as pool:
        assert set(pool.map(room.phase, room.tablets)) == {"seated"}
    assert room.sizes() == [4, 3, 3]
    assert "Not at a table yet: Sample 10 and Sample 11." in words(room.board())
    assert "Robot" not in words(room.board())


def test_a_whole_class_does_not_wait(room):
    room.arrive(12)
    assert room.phase(room.tablets[0]) == "seated"
    assert room.sizes() == [4, 4, 4]


def test_two_children_wait_for_a_third_and_then_sit_together_with_a_robot(room):
    room.arrive(2)
    room.wait(6)
    assert room.phase(room.tablets[0]) == "waiting"
    room.wait(21)
    assert room.phase(room.tablets[0]) == "seated"
    assert (room.sizes(), words(room.board()).count("Robot")) == ([3], 1)


def test_a_child_whose_tablet_has_gone_quiet_gets_no_seat(room):
    room.arrive(5)
    gone = update(Presence).filter_by(pupil_id=room.pupil_ids[4])
    room.change(gone.values(seen_at=now() - timedelta(minutes=1)))
    room.wait(6)
    room.phase(room.tablets[0])
    assert room.sizes() == [4]


def test_a_child_comes_back_to_their_table_and_after_its_end_waits_for_another(cast):
    room = Room(cast, classic="y")
    room.arrive(12)
    room.phase(tablet := room.tablets[0])
    table_id = tablet.setup()["table"]
    assert tablet.setup()["table"] == table_id
    assert not tablet.get(f"/api/bluff/{table_id}").json["house"]["make_ten"]
    room.change(update(BluffTable).values(over=True))
    assert "Finding your table" in words(tablet.get("/play", follow_redirects=True))
    room.wait(21)
    room.phase(tablet)
    assert tablet.setup()["table"] != table_id


def test_a_teacher_sees_every_table_but_no_hand_and_can_pause_them(cast, room):
    room.arrive(12)
    room.phase(tablet := room.tablets[0])
    address = f"/api/bluff/{tablet.setup()['table']}"
    assert cast.teacher.get(address).json["hand"] == []
    cast.teacher.submit(f"/sessions/{room.session_id}/pause", paused="yes")
    assert tablet.post(f"{address}/actions", json={"kind": "ready", "turn": 0}).status_code == 409
    assert "Table 3" in words(cast.teacher.submit(f"/sessions/{room.session_id}/end"))


def before_the_lock(monkeypatch, other_requests):
    """Let other tablets in between the next request's first look and its lock."""

    def late_lock(*row):
        monkeypatch.undo()
        with ThreadPoolExecutor(1) as pool:
            pool.submit(other_requests).result()
        gathering.lock(*row)

    monkeypatch.setattr(gathering, "lock", late_lock)


def test_a_poll_that_comes_second_does_not_seat_a_latecomer_alone(room, monkeypatch):
    room.arrive(4)
    room.wait(6)
    before_the_lock(monkeypatch, lambda: (room.phase(room.tablets[1]), room.arrive(1)))
    room.phase(room.tablets[0])
    assert room.sizes() == [4]


def test_a_child_who_reloads_while_being_seated_gets_one_seat(room, monkeypatch):
    room.arrive(4)
    room.wait(6)
    before_the_lock(monkeypatch, lambda: room.phase(room.tablets[1]))
    room.tablets[0].get("/class/bluff")
    room.arrive(3)
    room.wait(6)
    room.phase(room.tablets[4])
    assert room.sizes() == [4, 3]


def test_a_child_who_slept_through_their_game_is_not_left_waiting(room):
    room.arrive(12)
    room.phase(room.tablets[1])
    room.change(update(BluffTable).values(over=True))
    assert room.phase(room.tablets[0]) == "seated"


@pytest.mark.parametrize("reloads", [True, False])
def test_time_offline_does_not_count_as_waiting(room, reloads):
    room.arrive(1)
    room.wait(60)
    room.change(update(Presence).values(seen_at=now() - timedelta(seconds=60)))
    [tablet] = room.tablets
    tablet.get("/class/bluff") if reloads else tablet.post("/api/class/presence", json={})
    assert room.phase(tablet) == "waiting"


def test_dealing_waits_for_a_pause_and_a_late_child_takes_a_robots_seat(cast, room):
    room.arrive(2)
    room.wait(21)
    for paused, phase in (("yes", "waiting"), ("no", "seated")):
        cast.teacher.submit(f"/sessions/{room.session_id}/pause", paused=paused)
        assert room.phase(room.tablets[0]) == phase
    room.arrive(1)
    room.wait(21)
    late = room.tablets[2]
    assert room.phase(late) == "seated"
    assert (room.sizes(), "Robot" in words(room.board())) == ([3], False)
    address = f"/api/bluff/{late.setup()['table']}"
    cast.teacher.submit(f"/sessions/{room.session_id}/end")
    view = cast.teacher.get(address).json
    assert (view["ended"], view["waiting"]) == (True, [])


@pytest.mark.parametrize("choice", [{"games": "2"}, {"partners": "y"}])
def test_a_choice_that_bluff_would_ignore_is_refused(cast, choice):
    classroom_id, _pupils = cast.teacher.add_class("Sample Class", ["Sample One"])
    page = cast.teacher.submit(f"/classes/{classroom_id}/live", activity="bluff", **choice)
    assert "Bluff is played all at once" in words(page)
