import gzip
import os
import subprocess
import sys
from io import BytesIO

import pytest
from sqlalchemy import select

from edu_pyramid.errors import InputError, SetupError
from edu_pyramid.store.database import backups, db, schema, startup
from edu_pyramid.store.database.backups import files
from edu_pyramid.store.database.connection import Base
from edu_pyramid.store.models import Game
from edu_pyramid.web import create_app
from tests.support.deals import CASES
from tests.support.filled import fill, reports

BACKUP = CASES / "format-0008" / "all.backup"


def restore(path, folder, url="", **options):
    return backups.restore(path, startup.locate(folder, url), folder, **options)


def rows_in(path):
    """All but the note that each restore adds."""
    rows = (f"{batch.table} {row}" for batch in files.batches_in(path) for row in batch.rows)
    return sorted(row for row in rows if not row.startswith("secrets ['restored-at'"))


def contents(folder, url=""):
    backups.save(startup.locate(folder, url), folder / "contents")
    return rows_in(folder / "contents")


def test_reports_are_the_same_on_postgresql_and_back(cast, tmp_path, empty_postgres):
    fill(cast)
    before, path, first = reports(cast), tmp_path / "backup", cast.app
    counts = backups.save(first.config["SQLALCHEMY_DATABASE_URI"], path)
    assert set(counts) == set(Base.metadata.tables)
    rows = rows_in(path)
    for folder, url in ((tmp_path / "there", empty_postgres), (tmp_path / "back", "")):
        assert restore(path, folder, url) == counts
        counts = backups.save(startup.locate(folder, url), path)
        assert rows_in(path) == rows
        restored = create_app(folder, url)
        restored.testing = True
        first.wsgi_app = restored.wsgi_app
        assert reports(cast) == before
        with restored.app_context():
            db.engine.dispose()


def test_a_backup_is_of_one_moment(session, child, new_game, tmp_path, monkeypatch):
    write = files.write

    def write_after_a_game_arrives(*arguments):
        new_game(child)
        write(*arguments)

    monkeypatch.setattr(files, "write", write_after_a_game_arrives)
    counts = backups.save(db.engine.url, tmp_path / "backup")
    assert (counts["children"], counts["games"]) == (1, 0)
    assert session.scalar(select(Game))


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_only_the_owner_can_read_a_backup(session, tmp_path):
    backups.save(db.engine.url, tmp_path / "backup")
    assert (tmp_path / "backup").stat().st_mode & 0o077 == 0


def test_a_backup_that_fails_leaves_the_last_one(tmp_path):
    class FillsTheDisk(BytesIO):
        def read(self, _size):
            raise OSError("full")

    (tmp_path / "backup").write_bytes(b"the last one")
    with pytest.raises(OSError, match="full"):
        files.put_in_place(FillsTheDisk(), tmp_path / "backup")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"the last one"]


@pytest.mark.sqlite
def test_a_backup_that_is_killed_leaves_no_part_of_itself(app, tmp_path):
    script = (
        "import os, sys; from edu_pyramid.cli import main;"
        "from edu_pyramid.store.database.backups import files;"
        "write = files.write; files.write = lambda *all: (write(*all), os._exit(9)); main()"
    )
    (empty := tmp_path / "empty").mkdir()
    places = {"EDU_PYRAMID_DATA": str(app.config["DATA_FOLDER"]), "TMPDIR": str(empty)}
    command = [sys.executable, "-c", script, "backup", empty / "all.backup"]
    assert subprocess.run(command, env=os.environ | places, timeout=60).returncode == 9
    assert list(empty.iterdir()) == []


def test_a_backup_never_replaces_another_kind_of_file(session, tmp_path):
    (tmp_path / "notes").write_text("sample notes")
    with pytest.raises(InputError, match="not a backup"):
        backups.save(db.engine.url, tmp_path / "notes")


def test_there_is_no_backup_of_nothing(tmp_path, empty_database):
    with pytest.raises(SetupError, match="no Edu Pyramid data"):
        backups.save(startup.locate(tmp_path, empty_database), tmp_path / "backup")
    assert list(tmp_path.iterdir()) == []


def test_data_is_overwritten_only_when_asked(session, child, app, database_url):
    place = app.config["DATA_FOLDER"], database_url
    before = contents(*place)
    session.close()
    db.engine.dispose()
    with pytest.raises(InputError, match="--overwrite"):
        restore(BACKUP, *place)
    assert contents(*place) == before
    restore(BACKUP, *place, overwrite=True)
    assert child.child_id not in str(contents(*place))
    assert "Sample Fox" in str(contents(*place))


def test_a_server_that_nobody_has_used_counts_as_empty(app, session, database_url):
    db.engine.dispose()
    assert restore(BACKUP, app.config["DATA_FOLDER"], database_url)["adults"] == 3


def edited(old, new):
    return lambda data: gzip.compress(gzip.decompress(data).replace(old, new, 1))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "damaged"),
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: data[:-1], "cut short"),
        (lambda data: data[:-8] + bytes(4) + data[-4:], "damaged"),
        (lambda data: data + data, "damaged"),
        (edited(b'{"end": true}\n', b""), "cut short"),
        (edited(b'"revision": "0008"', b'"revision": "9999"'), "newer"),
        (edited(b'"version": 1', b'"version": 2'), "newer"),
        (edited(b'"table": "games"', b'"table": "others"'), "damaged"),
        (edited(b'"Sample Fox"', b"null"), "refuses"),
        (edited(b'"rows": [["', b'"rows": [["other-'), "refuses|broken links"),
    ],
)
def test_a_bad_file_changes_nothing(app, child, database_url, tmp_path, damage, cause):
    place = app.config["DATA_FOLDER"], database_url
    before = contents(*place)
    db.engine.dispose()
    (tmp_path / "bad").write_bytes(damage(BACKUP.read_bytes()))
    with pytest.raises((InputError, SetupError), match=cause):
        restore(tmp_path / "bad", *place, overwrite=True)
    assert contents(*place) == before


def test_an_older_backup_goes_through_the_migrations(tmp_path, empty_database):
    old = startup.locate(tmp_path, "")
    with schema.migration_lock(old) as connection:
        schema.migrate(connection, "0001")
        connection.exec_driver_sql(
            "INSERT INTO children (id, name, avatar, piles, created_at) "
            "VALUES ('old', 'Sample Old', 'fox', 1, '2026-01-01 09:00:00')"
        )
    backups.save(old, tmp_path / "backup")
    place = tmp_path / "new", empty_database
    restore(tmp_path / "backup", *place)
    (child,) = contents(*place)
    assert "Sample Old" in child
    assert files.heading_of(tmp_path / "new" / "contents").revision >= "0008"
