"""Every later version must open the files in tests/cases/format-*, so never remake them.

Each holds the sample school of tests/support/filled.py, and `tablet.json` holds what that
release left in a browser's storage after play with no network.
Nothing here depends on today's date.
"""

import csv
import json
import sqlite3
from contextlib import closing
from io import BytesIO

import pytest
from sqlalchemy import select, text

from edu_pyramid.store.database import backups, db, startup
from edu_pyramid.store.models import Child, Classroom, Pupil
from edu_pyramid.web import create_app
from tests.support.cast import PASSWORD, Device, words
from tests.support.deals import CASES, whole_game
from tests.support.filled import SECRET_KEY


@pytest.fixture(params=sorted(CASES.glob("format-*")), ids=lambda path: path.name)
def old(request):
    return request.param


@pytest.fixture(params=["database", pytest.param("backup", marks=pytest.mark.either_database)])
def opened(request, old, tmp_path):
    url = ""
    if request.param == "database":
        with closing(sqlite3.connect(tmp_path / "edu-pyramid.sqlite3")) as database:
            database.executescript((old / "database.sql").read_text())
    else:
        url = request.getfixturevalue("database_url")
        backups.restore(old / "all.backup", startup.locate(tmp_path, url), tmp_path)
    app = create_app(tmp_path, url)
    app.testing = True
    yield app
    with app.app_context():
        db.engine.dispose()


def signed_in(app, username):
    device = Device(app)
    device.submit("/signin", username=username, password=PASSWORD)
    return device


def first(app, column, **which):
    with app.app_context():
        return db.session.scalar(select(column).filter_by(**which))


def holds(now, then):
    """Later versions may add fields, but may change or drop none."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def assert_known_record(parent, child_id, old):
    sheets = parent.get(f"/reports/{child_id}/games.csv").data, (old / "games.csv").read_bytes()
    now, then = (list(csv.DictReader(sheet.decode().splitlines())) for sheet in sheets)
    # An old spreadsheet left out the kinds of play that have no score.
    assert holds([row for row in now if row["Game"] in {old["Game"] for old in then}], then)
    record = json.loads((old / "child.json").read_text())
    del record["exported_at"], record["version"]
    assert holds(json.loads(parent.get(f"/family/children/{child_id}/export.json").data), record)


def assert_no_row_is_lost(opened, old):
    with closing(sqlite3.connect(":memory:")) as database, opened.app_context():
        database.executescript((old / "database.sql").read_text())
        for (table,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
            # A restore adds a note of its time.
            but_the_note = "WHERE name != 'restored-at'" if table == "secrets" else ""
            count = f"SELECT count(*) FROM {table} {but_the_note}"
            assert db.session.scalar(text(count)) == database.execute(count).fetchone()[0] > 0
    assert opened.secret_key == SECRET_KEY


def assert_the_family_sees_the_same_record(opened, old):
    parent, child_id = (
        signed_in(opened, "sample-parent"),
        first(opened, Child.id, name="Sample Fox"),
    )
    assert_known_record(parent, child_id, old)
    assert "Sample Fox" in words(parent.get(f"/reports/{child_id}?range=all"))


def assert_the_two_adults_still_share_the_family(opened):
    page = words(signed_in(opened, "sample-parent").get("/family/sharing"))
    assert "Sample Fox would stay with you. Sample Owl would stay with sample-outsider." in page


def assert_the_class_and_its_printed_cards_still_work(opened):
    progress = signed_in(opened, "sample-teacher").get(
        f"/classes/{first(opened, Classroom.id)}/progress"
    )
    assert "Sample Bee" in words(progress)
    token = first(opened, Pupil.card_token, name="Sample Bee")
    assert Device(opened).get(f"/card/{token}").location in ("/play", "/mine")


def test_an_old_school_opens_whole(opened, old):
    assert_no_row_is_lost(opened, old)
    assert_the_family_sees_the_same_record(opened, old)
    assert_the_two_adults_still_share_the_family(opened)
    assert_the_class_and_its_printed_cards_still_work(opened)


def test_an_export_is_imported_whole(cast, old):
    file = BytesIO((old / "child.json").read_bytes()), "child.json"
    cast.parent.submit("/family/import", file=file, child="new")
    record = json.loads(cast.parent.export(first(cast.app, Child.id, name="Sample Fox")))
    known = json.loads((old / "child.json").read_text())
    del known["exported_at"], known["version"]
    assert holds(record, known)


@pytest.mark.parametrize(("clears", "finds"), [(20, 20), (60, 48)])
def test_clears_from_before_there_were_finds_keep_theirs_and_the_next_wins_more(
    tmp_path, clears, finds
):
    with closing(sqlite3.connect(tmp_path / "edu-pyramid.sqlite3")) as database:
        database.executescript((CASES / "format-0009" / "database.sql").read_text())
        database.row_factory = sqlite3.Row
        fox = "child_id = (SELECT id FROM children WHERE name = 'Sample Fox')"
        won = dict(database.execute(f"SELECT * FROM games WHERE {fox} AND score = 0").fetchone())
        database.execute(f"DELETE FROM games WHERE {fox}")
        adding = f"INSERT INTO games VALUES ({', '.join('?' * len(won))})"
        database.executemany(adding, [[*(won | {"id": f"won{n}"}).values()] for n in range(clears)])
        database.commit()
    app = create_app(tmp_path, "")
    app.testing = True
    tablet = signed_in(app, "sample-parent")
    tablet.post(f"/play-as/{won['child_id']}")
    assert tablet.mine()["collection"]["finds"] == finds
    tablet.play(*whole_game()[:2])
    assert tablet.mine()["collection"]["finds"] == finds + 1


def test_a_version_1_export_brings_a_find_for_each_clear(cast):
    record = json.loads((CASES / "format-0009" / "child.json").read_text())
    won = next(game for game in record["games"] if game["score"] == 0)
    record["games"] = [won | {"started_at": f"2025-12-01T10:{n}:00+00:00"} for n in range(10, 30)]
    file = BytesIO(json.dumps(record).encode()), "child.json"
    cast.parent.submit("/family/import", file=file, child="new")
    tablet = cast.parent.tablet_for(first(cast.app, Child.id, name="Sample Fox"))
    assert tablet.mine()["collection"]["finds"] == 20
