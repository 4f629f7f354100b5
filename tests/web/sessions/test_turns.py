"""One Start, one queue that lasts from day to day, and summaries that stay as they were."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from random import Random

import pytest

from edu_pyramid.store.classes import absences, class_sessions, classrooms, turns
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Classroom, ClassSession, Pupil
from tests.support.cast import Device, shown_code, soup, words
from tests.support.deals import whole_game
from tests.support.school import class_code, class_tablet, stored, tap_pictures

DEAL, EVENTS, _ = whole_game()
MINUTE = timedelta(minutes=1)


@pytest.fixture
def room(cast):
    return f"/classes/{cast.classroom_id}"


def start(cast, **fields):
    board = soup(cast.teacher.submit(f"/classes/{cast.classroom_id}/routine", **fields))
    return board.select_one("[data-poll]")["data-poll"].split("/")[-2]


def called(tablet):
    face = soup(tablet.get("/class/station", follow_redirects=True)).select_one(".called bdi")
    return face and face.text.split()[1]


def take_turn(cast, tablet):
    pupil_id = tablet.get("/api/class/call").json["called"]
    tap_pictures(cast, tablet, pupil_id)
    return pupil_id


def states(cast):
    tiles = soup(cast.teacher.get(f"/classes/{cast.classroom_id}/live")).select(".pupil-tile")
    return {tile.bdi.text.split()[1]: tile["data-state"] for tile in tiles}


@pytest.mark.parametrize(("tablets", "stations"), [("", False), (3, False), (2, True)])
def test_start_teaches_and_stations_follow_from_the_tablets(cast, tablets, stations):
    for fields in ({"tablets": tablets}, {}):
        session = stored(cast, ClassSession, start(cast, **fields))
        assert (session.activity, session.by_group, session.stations) == ("lesson", True, stations)
        assert session.turn_minutes == (5 if stations else None)
        cast.teacher.submit(f"/sessions/{session.id}/end")
    assert stored(cast, Classroom, cast.classroom_id).routine is None


def test_a_number_of_tablets_that_cannot_be_read_starts_nothing(cast, room):
    for path in ("routine", "live"):
        page = words(cast.teacher.submit(f"{room}/{path}", tablets=0))
        assert "Type a whole number from 1 to 200." in page
    assert not states(cast)


def test_a_check_is_one_round_each_and_leaves_the_routine_alone(cast, room):
    first = cast.teacher.start_session(cast.classroom_id, "same", keep="y", tablets=1)
    cast.teacher.submit(f"/sessions/{first}/end")
    check = stored(cast, ClassSession, start(cast, check=""))
    assert (check.activity, check.games, check.stations) == ("quick", 1, True)
    assert check.turn_minutes is None
    tablet = class_tablet(cast)
    for _child in cast.pupil_ids:
        take_turn(cast, tablet)
        tablet.post("/class/next")
    assert called(tablet) is None
    cast.teacher.submit(f"/sessions/{check.id}/end")
    assert "The same deal for all" in soup(cast.teacher.get(f"{room}/live")).find(id="routine").text
    forgotten = soup(cast.teacher.submit(f"{room}/routine/forget"))
    assert "own day" in forgotten.find(id="routine").text


def test_the_queue_goes_on_from_where_the_last_session_stopped(cast):
    tablet, order = class_tablet(cast), []
    for _day in range(3):
        session_id = start(cast, tablets=1)
        for _turn in range(2):
            order.append(cast.pupil_ids.index(take_turn(cast, tablet)))
            tablet.post("/class/next")
        cast.teacher.submit(f"/sessions/{session_id}/end")
    assert order == [0, 1, 2, 0, 1, 2]


def test_a_call_follows_an_absence_a_late_arrival_and_a_sign_in_elsewhere(cast, room):
    bee, cat, dog = cast.pupil_ids
    start(cast, tablets=2)
    tablet, other = class_tablet(cast), class_tablet(cast)

    def call():
        return tablet.get("/api/class/call").json["called"]

    assert call() == bee
    cast.teacher.submit(f"{room}/absent", pupil=bee)
    assert call() == cat
    cast.teacher.submit(f"{room}/absent")
    assert call() == bee
    tap_pictures(cast, other, bee)
    assert call() == cat
    # Bee moves to this tablet. Her turn goes on, and the one that she left calls the next child.
    tap_pictures(cast, tablet, bee)
    assert called(other) == "Cat"
    assert states(cast) == {"Cat": "called", "Bee": "playing", "Dog": "waiting"}
    assert stored(cast, Pupil, dog).last_turn_at is stored(cast, Pupil, bee).last_turn_at is None


def test_not_here_is_no_turn(cast, set_clock):
    session_id, tablet = start(cast, tablets=1), class_tablet(cast)
    assert called(tablet) == "Bee"
    tablet.submit("/class/station")
    take_turn(cast, tablet)
    tablet.post("/class/next")
    assert called(tablet) == "Dog"
    set_clock(6 * MINUTE)
    assert called(tablet) == "Bee"
    tablet.submit("/class/station")
    cast.teacher.submit(f"/sessions/{session_id}/end")
    start(cast)
    assert called(tablet) == "Bee"


def test_signing_in_before_a_session_or_in_it_takes_the_absence_away(cast, room):
    bee, cat, dog = cast.pupil_ids
    cast.teacher.submit(f"{room}/absent", pupil=[bee, cat])
    tap_pictures(cast, class_tablet(cast), bee)
    start(cast, tablets=1)
    shown = soup(cast.teacher.get(f"{room}/live")).select_one("#absent [name=shown]")["value"]
    tap_pictures(cast, class_tablet(cast), cat)
    cast.teacher.submit(f"{room}/absent", pupil=[cat, dog], shown=shown)
    assert states(cast) == {"Bee": "waiting", "Cat": "playing", "Dog": "absent"}


@pytest.mark.parametrize("page", ["/mine", "/today/ending", "/quick", "/play"])
def test_a_turn_ends_whichever_page_the_child_is_on(cast, set_clock, page):
    start(cast, tablets=1)
    tablet = class_tablet(cast)
    take_turn(cast, tablet)
    tablet.play(DEAL, EVENTS[:9])
    set_clock(5.2 * MINUTE)
    assert tablet.get(page).location == "/class/done"
    set_clock(6 * MINUTE)
    assert tablet.post("/api/class/presence", json={}).json["signal"]["pupil"] is None
    assert called(tablet) == "Cat"
    assert states(cast)["Bee"] == "played"


@pytest.mark.parametrize(("played", "first", "minutes"), [(1, "Bee", 4), (4, "Cat", 6)])
def test_a_turn_that_the_end_cuts_short_is_made_up(cast, set_clock, played, first, minutes):
    session_id, tablet = start(cast, tablets=1), class_tablet(cast)
    bee = take_turn(cast, tablet)
    set_clock(played * MINUTE)
    cast.teacher.submit(f"/sessions/{session_id}/end")
    start(cast)
    assert called(tablet) == first
    tap_pictures(cast, tablet, bee)
    turn_ms = tablet.get("/api/state").json["turnMs"]
    assert turn_ms == pytest.approx(60_000 * minutes, abs=20_000)


def test_a_tablet_that_sleeps_through_a_pause_keeps_its_child(cast, set_clock):
    session_id = start(cast, tablets=2, check="")
    asleep, other = class_tablet(cast), class_tablet(cast)
    bee = take_turn(cast, asleep)
    for paused in ("yes", "no"):
        cast.teacher.submit(f"/sessions/{session_id}/pause", paused=paused)
        set_clock(4 * MINUTE)
        assert called(other) == "Cat"
        assert asleep.get("/api/class/signal").json["pupil"] == bee
    set_clock(8 * MINUTE)
    called(other)
    assert asleep.get("/api/class/signal").json["pupil"] is None


def test_a_summary_stays_as_it_was(cast, room, set_clock):
    bee, cat, dog = cast.pupil_ids
    cast.teacher.submit(f"{room}/absent", pupil=dog)
    session_id = start(cast)
    tablet = cast.pupil_tablet(bee)
    tablet.play(DEAL, EVENTS)
    player_pass = tablet.get("/api/state").json["pass"]

    def summary():
        page = soup(cast.teacher.get(f"/sessions/{session_id}")).select_one("section.panel")
        return page.text, cast.teacher.get(f"/sessions/{session_id}/summary.csv").text

    cast.teacher.submit(f"/sessions/{session_id}/end")
    before = summary()
    assert "Absent: Sample Dog." in before[0]
    set_clock(10 * MINUTE)
    # A tablet that was offline never heard of the end.
    later = {"id": "r", "total": 10, "answers": [{"given": 7, "answer": 3, "ms": 900}]}
    tablet.post("/api/rounds", json=later, headers={"X-Player-Pass": player_pass})
    start(cast)
    tap_pictures(cast, class_tablet(cast), dog)
    with cast.app.app_context():
        for pupil_id in (bee, cat):
            db.session.get(Pupil, pupil_id).name = "Sample Zebra"
        db.session.commit()
    assert summary() == before


def test_a_substitute_marks_absences_and_the_board_leads_to_their_pass(cast, room):
    code = shown_code(cast.teacher.submit(f"{room}/substitute", day=now().date()))
    substitute = Device(cast.app)
    substitute.submit("/substitute", code=code)
    page = soup(substitute.submit("/substitute/do", do="start"))
    substitute.submit(page.select_one("#absent form")["action"], pupil=cast.pupil_ids[1])
    assert states(cast)["Cat"] == "absent"
    assert soup(cast.teacher.get(f"{room}/live")).select(f"a[href='{room}/substitute']")


class Term:
    """A class of fourteen with three tablets. Time is counted in minutes from the term's start."""

    def __init__(self, classroom_id, set_clock):
        self.classroom_id, self.set_clock = classroom_id, set_clock
        self.pupils = [pupil.id for pupil in classrooms.pupils(classroom_id)]
        self.minutes, self.was_ever_away = Counter(), set()
        #: For each child, those who have begun a turn while they were present and waiting.
        self.overtaken_by = {pupil: {} for pupil in self.pupils}

    def mark(self, absent):
        self.absent = set(absent)
        self.was_ever_away |= self.absent
        absences.mark(self.classroom_id, classrooms.today(self.classroom_id), self.absent)

    def lesson(self, first, last, latecomers):
        self.set_clock(first * MINUTE)
        class_sessions.start(self.classroom_id, activity="lesson", stations=True, turn_minutes=5)
        session, playing = class_sessions.live(self.classroom_id), {}
        for minute in range(first, last):
            self.set_clock(minute * MINUTE)
            if minute == first + 3:
                self.mark(self.absent - latecomers)
            for tablet in "abc":
                if tablet in playing and turns.time_left(session, playing[tablet]) < MINUTE / 2:
                    turns.leave(session, playing.pop(tablet).pupil_id)
                if tablet not in playing:
                    self.begin(session, tablet, playing)
                self.minutes[playing[tablet].pupil_id] += 1
        self.set_clock(last * MINUTE)
        class_sessions.end(ClassSession.id == session.id)
        db.session.commit()

    def begin(self, session, tablet, playing):
        pupil = turns.call(session, tablet)
        playing[tablet] = turns.arrive(session, pupil, tablet)
        self.overtaken_by[pupil.id].clear()
        for waiting in set(self.pupils) - self.absent - {p.pupil_id for p in playing.values()}:
            # The rest of a turn that was cut short has the same turn before it.
            earlier = self.overtaken_by[waiting].setdefault(pupil.id, pupil.last_turn_at)
            assert earlier == pupil.last_turn_at, "a second turn while another waits"


def test_over_a_term_nobody_waits_for_two_turns_and_minutes_differ_only_by_absence(cast, set_clock):
    classroom_id, _ids = cast.teacher.add_class("Sample", [f"Sample {n}" for n in range(14)])
    with cast.app.app_context():
        term, random = Term(classroom_id, set_clock), Random(1)
        for day in range(50):
            start_of_day = day * 24 * 60
            set_clock(start_of_day * MINUTE)
            away = random.sample(term.pupils[:5], random.randint(0, 2))
            term.mark(away)
            bell = start_of_day + random.randint(6, 13)
            # One day in five, the teacher ends the session by mistake and starts another.
            restart = start_of_day + random.randint(1, 5) if day % 5 == 0 else bell
            term.lesson(start_of_day, restart, set(away[:1]))
            if restart < bell:
                term.lesson(restart, bell, set())
    always_there = [term.minutes[each] for each in term.pupils if each not in term.was_ever_away]
    assert len(always_there) == 9
    assert min(always_there) > 90
    assert max(always_there) - min(always_there) <= 8
    assert max(term.minutes.values()) <= min(always_there) + 8


def test_the_board_puts_a_child_who_was_not_there_at_the_back(cast):
    start(cast, tablets=1)
    tablet = class_tablet(cast)
    missing = called(tablet)
    tablet.submit("/class/station")
    assert called(tablet) != missing
    assert list(states(cast))[-1] == missing


def test_the_list_of_classes_has_start_once_any_session_has_run(cast, room):
    def has_start():
        return bool(soup(cast.teacher.get("/classes")).select(f"form[action='{room}/routine']"))

    assert not has_start()
    cast.teacher.submit(f"/sessions/{start(cast, tablets='')}/end")
    assert has_start()


def test_start_does_not_go_on_with_a_session_that_was_forgotten_yesterday(cast, room, set_clock):
    started = []
    for hours in (0, 11, 23):
        set_clock(timedelta(hours=hours))
        started.append(soup(cast.teacher.submit(f"{room}/routine")).select_one("[data-poll]"))
    first, same_day, next_day = (board["data-poll"] for board in started)
    assert first == same_day != next_day


@pytest.mark.parametrize("change", ["new-code", "new-pictures"])
def test_signing_the_class_out_costs_no_child_their_turn(cast, room, change):
    start(cast, tablets=1)
    tablet = class_tablet(cast)
    assert called(tablet) == "Bee"
    take_turn(cast, tablet)
    cast.teacher.submit(f"{room}/{change}")
    tablet.get(f"/join/{class_code(cast)}")
    assert called(tablet) == "Bee"


@pytest.mark.parametrize(("has_finished", "next_up"), [(False, "Bee"), (True, "Cat")])
def test_a_new_code_gives_back_a_check_unless_it_was_finished(cast, room, has_finished, next_up):
    cast.teacher.start_session(cast.classroom_id, activity="quick", stations="y")
    tablet = class_tablet(cast)
    take_turn(cast, tablet)
    if has_finished:
        tablet.answer([(3, 7)] * 5)
    cast.teacher.submit(f"{room}/new-code")
    tablet.get(f"/join/{class_code(cast)}")
    assert called(tablet) == next_up


@pytest.mark.parametrize("is_marked_first", [True, False])
def test_a_tablet_left_signed_in_does_not_bring_an_absent_child_back(cast, room, is_marked_first):
    tablet, dog = class_tablet(cast), cast.pupil_ids[2]
    tap_pictures(cast, tablet, dog)
    if not is_marked_first:
        start(cast, tablets="")
        tablet.get("/play")
    cast.teacher.submit(f"{room}/absent", pupil=dog)
    start(cast, tablets="")
    assert tablet.get("/play").location == "/class"
    assert states(cast)["Dog"] == "absent"
    tap_pictures(cast, tablet, dog)
    tablet.get("/play")
    with cast.app.app_context():
        assert not absences.on(cast.classroom_id, classrooms.today(cast.classroom_id))


@pytest.mark.parametrize("tablets", [1, ""])
@pytest.mark.parametrize("address", ["/api/state", "/mine", "/play"])
def test_a_request_that_meets_the_start_gives_an_absent_child_no_turn(
    cast, room, monkeypatch, address, tablets
):
    left_signed_in, find_live = class_tablet(cast), class_sessions.live
    tap_pictures(cast, left_signed_in, cast.pupil_ids[2])

    def start_meanwhile(classroom_id):
        monkeypatch.setattr(class_sessions, "live", find_live)
        with ThreadPoolExecutor() as teacher:
            teacher.submit(cast.teacher.submit, f"{room}/absent", pupil=cast.pupil_ids[2]).result()
            teacher.submit(start, cast, tablets=tablets).result()
        return find_live(classroom_id)

    monkeypatch.setattr(class_sessions, "live", start_meanwhile)
    assert left_signed_in.get(address).status_code < 400
    assert states(cast)["Dog"] == "absent"
