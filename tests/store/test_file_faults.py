"""The SQLite file goes, is damaged, or is being read by a backup."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import event, text

from edu_pyramid.errors import InputError, SetupError
from edu_pyramid.store.database import backups, db, schema
from edu_pyramid.store.database.connection import wipe_log
from edu_pyramid.web import create_app
from tests.support.cast import words
from tests.support.deals import whole_game

pytestmark = pytest.mark.sqlite


@pytest.fixture
def file(app):
    return app.config["DATA_FOLDER"] / "edu-pyramid.sqlite3"


def close(app):
    with app.app_context():
        db.engine.dispose()


def overwrite_games(file):
    with closing(sqlite3.connect(file)) as own:
        [page] = own.execute("SELECT rootpage FROM sqlite_master WHERE name = 'games'").fetchone()
        [size] = own.execute("PRAGMA page_size").fetchone()
    with file.open("r+b") as pages:
        pages.seek((page - 1) * size)
        pages.write(b"\xff" * size)


def test_no_move_is_acknowledged_while_the_folder_is_gone(cast, file, tmp_path, caplog):
    deal, events, _ = whole_game()
    game = cast.tablet.post("/api/games", json=deal).json
    path, body = f"/api/games/{game['id']}/events", {"start": 0, "events": events}

    def statuses():
        move = cast.tablet.client.post(path, json=body, headers={"X-Game-Token": game["token"]})
        return {move.status_code, cast.guest.get("/healthz").status_code}

    file.parent.rename(tmp_path / "away")
    assert statuses() == {503}
    assert "was removed, emptied or replaced" in caplog.text
    shutil.copytree(tmp_path / "away", file.parent)
    assert statuses() == {503}
    shutil.rmtree(file.parent)
    (tmp_path / "away").rename(file.parent)
    assert cast.tablet.get(f"/api/games/{game['id']}").json["events"] == []
    assert statuses() == {200}


def test_no_empty_database_is_made_in_place_of_a_removed_one(cast, file):
    close(cast.app)
    file.unlink()
    assert cast.guest.get("/healthz").status_code == 503
    assert not file.exists()


@pytest.mark.parametrize("spoil", [overwrite_games, lambda file: file.write_bytes(b"")])
def test_a_damaged_file_is_named_and_the_advice_works(cast, file, tmp_path, spoil):
    cast.tablet.play(*whole_game()[:2])
    url, backup = cast.app.config["SQLALCHEMY_DATABASE_URI"], tmp_path / "backup"
    backups.save(url, backup)
    close(cast.app)
    spoil(file)
    with pytest.raises(SetupError, match=r"is damaged.*restore .* --overwrite"):
        create_app(file.parent)
    if spoil is overwrite_games:
        with pytest.raises(InputError, match="add --overwrite"):
            backups.restore(backup, url, file.parent)
    assert backups.restore(backup, url, file.parent, overwrite=True)["games"] == 1
    assert create_app(file.parent).secret_key == cast.app.secret_key


def test_damage_met_while_serving_is_explained_and_cuts_no_export_short(cast, file, caplog):
    cast.tablet.play(*whole_game()[:2])
    close(cast.app)
    overwrite_games(file)
    for path in (f"/reports/{cast.child_id}", f"/family/children/{cast.child_id}/export.json"):
        reply = cast.parent.get(path)
        assert reply.status_code == 503
        assert "restore a backup" in words(reply)
    assert "start it again: it will say what to do" in caplog.text


def test_wiping_gives_way_to_a_backup_and_is_done_later(session, file):
    log = file.with_name(f"{file.name}-wal")
    with schema.snapshot(db.engine.url) as backup:
        backup.exec_driver_sql("SELECT * FROM secrets").all()
        for change in ("INSERT INTO secrets VALUES ('sample', 'trace')", "DELETE FROM secrets"):
            session.execute(text(change))
            session.commit()
        wipe_log(db.engine)
        assert b"trace" in log.read_bytes()
    wipe_log(db.engine)
    assert b"trace" not in log.read_bytes()


def test_no_writer_can_commit_during_our_checkpoint(session, file):
    refusals = []

    @event.listens_for(db.engine, "before_cursor_execute")
    def write_meanwhile(_connection, _cursor, statement, *_):
        if "wal_checkpoint" in statement:
            with closing(sqlite3.connect(file, timeout=0)) as other:
                with pytest.raises(sqlite3.OperationalError) as refusal:
                    other.execute("BEGIN IMMEDIATE")
                refusals.append(refusal)

    wipe_log(db.engine)
    assert [str(each.value) for each in refusals] == ["database is locked"]


def test_macos_is_told_to_empty_the_disks_cache(session):
    assert session.scalar(text("PRAGMA fullfsync")) == 1
