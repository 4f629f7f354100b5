"""A school year on the last release's data, with the clock moved on.

Each of its three terms has three days of play. EDU_PYRAMID_TERM_DAYS=50 lives the whole year.
"""

import csv
import os
import sqlite3
from collections import Counter
from contextlib import closing
from datetime import timedelta
from random import Random

import pytest

from edu_pyramid import jobs
from edu_pyramid.learning.facts import TEENS_LESSON
from edu_pyramid.learning.simulation import Kind, make_child
from edu_pyramid.learning.simulation.kinds import able_to_learn
from edu_pyramid.store.database import backups, db, startup
from edu_pyramid.web import create_app
from tests.support.cast import PASSWORD, Cast, Device, Grownup, shown_code, soup, words
from tests.support.deals import CASES
from tests.support.living import Living
from tests.support.school import class_tablet, tap_pictures

pytestmark = [pytest.mark.long, pytest.mark.sqlite]
TERM_DAYS = int(os.environ.get("EDU_PYRAMID_TERM_DAYS", "3"))
PUPILS = (Kind.QUICK, Kind.COUNTS_ON, Kind.GUESSER, Kind.BEGINNER, Kind.SLOW_BUT_SURE)
TURNS_A_DAY = 4


def living(kind):
    return Living(able_to_learn(make_child(kind, Random(kind))))


def scores_in_spreadsheet(adult, subject_id):
    sheet = adult.get(f"/reports/{subject_id}/games.csv").data.decode("utf-8-sig")
    return Counter(
        (row["Date"], int(row["Cards left"]))
        for row in csv.DictReader(sheet.splitlines())
        if row["Cards left"]
    )


class Year:
    def __init__(self, folder, set_clock):
        self.folder, self.set_clock, self.day = folder, set_clock, 0
        self.cast = cast = Cast(create_app(folder, ""))
        cast.app.testing = True
        cast.parent, cast.teacher = (
            Grownup(cast.app, name) for name in ("new-parent", "new-teacher")
        )
        cast._class = cast.teacher.add_class("Sample", [f"Sample {n}" for n in range(len(PUPILS))])
        self.pupils = dict(zip(cast.pupil_ids, map(living, PUPILS), strict=True))
        self.siblings = {
            cast.parent.add_child(f"Sample {kind}"): living(kind)
            for kind in (Kind.BEGINNER, Kind.QUICK)
        }
        self.tablet = cast.parent.other_device()
        self.stations = [class_tablet(cast) for _ in range(2)]

    def holiday(self, days):
        self.day += days
        self.set_clock(timedelta(days=self.day))
        with self.cast.app.app_context():
            jobs.clear_out(self.cast.app)

    def term(self):
        for number in range(TERM_DAYS):
            self.holiday(1 if number % 5 else 3)
            for child_id, child in self.siblings.items():
                assert self.tablet.post(f"/play-as/{child_id}").location == "/mine"
                child.sit_down(self.tablet, games=3)
            self._lesson()
        self.check()

    def _lesson(self):
        cast = self.cast
        board = soup(cast.teacher.submit(f"/classes/{cast.classroom_id}/routine", tablets=2))
        for turn in range(TURNS_A_DAY):
            self.set_clock(timedelta(days=self.day, seconds=10 * turn))
            station = self.stations[turn % 2]
            pupil_id = station.get("/api/class/call").json["called"]
            tap_pictures(cast, station, pupil_id)
            self.pupils[pupil_id].sit_down(station, games=1)
            station.post("/class/next")
        session_id = board.select_one("[data-poll]")["data-poll"].split("/")[-2]
        assert cast.teacher.submit(f"/sessions/{session_id}/end").status_code == 200

    def check(self):
        """The adults may have been signed out meanwhile."""
        cast, room = self.cast, f"/classes/{self.cast.classroom_id}"
        for adult, children in ((cast.parent, self.siblings), (cast.teacher, self.pupils)):
            adult.submit("/signin", username=adult.username, password=PASSWORD)
            for key, child in children.items():
                played = Counter((game.day, game.score) for game in child.games)
                assert scores_in_spreadsheet(adult, key) == played
                assert adult.get(f"/reports/{key}").status_code == 200
        for page in ("/progress", "/progress?figures=1", "/progress/sheets", "/groups", "/week"):
            assert cast.teacher.get(room + page).status_code == 200
        family = soup(cast.parent.get("/family"))
        for key in self.siblings:
            headline = soup(cast.parent.get(f"/reports/{key}")).select_one("#headline").text
            assert headline.strip() in family.select_one(f"[data-child='{key}']").text
        turns = [len(pupil.games) for pupil in self.pupils.values()]
        assert max(turns) - min(turns) <= 1

    def lose_the_database(self):
        """It comes back from a backup, and every device goes on with the cookie that it has."""
        cast, file = self.cast, self.folder / "kept.backup"
        with cast.app.app_context():
            backups.save(db.engine.url, file)
            db.engine.dispose()
        for each in self.folder.glob("edu-pyramid.sqlite3*"):
            each.unlink()
        backups.restore(file, startup.locate(self.folder, ""), self.folder)
        cast.app = create_app(self.folder, "")
        cast.app.testing = True
        for device in (cast.parent, cast.teacher, self.tablet, *self.stations):
            device.app = device.client.application = cast.app


@pytest.mark.timeout(100 * TERM_DAYS)
def test_a_family_and_a_class_live_a_year(tmp_path, set_clock):
    with closing(sqlite3.connect(tmp_path / "edu-pyramid.sqlite3")) as database:
        database.executescript((CASES / "format-0017" / "database.sql").read_text())
    year = Year(tmp_path, set_clock)
    cast = year.cast
    year.term()

    year.holiday(16)
    lost = year.tablet
    year.stations[0] = class_tablet(cast)
    for old, new in ((PASSWORD, "for a moment"), ("for a moment", PASSWORD)):
        cast.parent.submit("/account/password", password=old, new_password=new)
    assert "Sample" not in words(lost.get("/"))
    year.tablet = cast.parent.other_device()
    year.term()

    year.lose_the_database()
    year.holiday(9)
    year.term()

    offer = shown_code(cast.teacher.submit(f"/classes/{cast.classroom_id}/hand-over"))
    last_years, cast.teacher = cast.teacher, Grownup(cast.app, "next-teacher")
    cast.teacher.submit(f"/invitation/{offer}")
    assert last_years.get(f"/reports/{cast.pupil_ids[0]}").status_code == 404
    year.holiday(45)
    year.check()

    beginner, quick = year.siblings.values()
    assert TEENS_LESSON in quick.lessons
    assert any(game.total == 13 for game in quick.games)
    assert beginner.finds > TERM_DAYS
    from_before = Device(cast.app)
    from_before.submit("/signin", username="sample-parent", password=PASSWORD)
    assert "Sample Fox" in words(from_before.get("/family"))


def test_a_teacher_who_presses_start_each_month_stays_signed_in(cast, set_clock):
    for month in range(4):
        set_clock(timedelta(days=25 * month))
        page = cast.teacher.submit(f"/classes/{cast.classroom_id}/routine")
        assert page.request.path == f"/classes/{cast.classroom_id}/live"
