"""The backups that the app keeps by itself."""

import os
import shutil
from datetime import timedelta

import pytest

from edu_pyramid import jobs
from edu_pyramid.errors import InputError, NoDataError, SetupError
from edu_pyramid.store.database import backups, db, now, startup
from edu_pyramid.store.database.backups import daily, files
from edu_pyramid.store.models import Secret
from edu_pyramid.web import create_app
from tests.support.cast import words
from tests.support.deals import CASES

pytestmark = pytest.mark.sqlite


@pytest.fixture
def folder(app):
    return app.config["DATA_FOLDER"] / "backups"


def let_pass(folder, **time):
    for made_at, path in reversed(daily.copies_in(folder)):
        then = made_at - timedelta(**time)
        os.utime(path, (then.timestamp(), then.timestamp()))
        if "days" in time and path.name.startswith("daily"):
            path.rename(daily.free_name(folder, "daily", then))


def children_in(folder):
    """Oldest first."""
    copies = reversed(daily.copies_in(folder))
    return [files.heading_of(copy.path).counts.get("children") for copy in copies]


def lose_database(app):
    with app.app_context():
        db.engine.dispose()
    (app.config["DATA_FOLDER"] / "edu-pyramid.sqlite3").unlink()
    return startup.locate(app.config["DATA_FOLDER"]), app.config["DATA_FOLDER"]


def test_todays_backup_is_renewed_within_the_hour(cast, folder, monkeypatch):
    jobs.back_up(cast.app)
    assert cast.child_id
    jobs.back_up(cast.app)
    assert children_in(folder) == [0]
    monkeypatch.setattr(daily, "RENEWED_AFTER", timedelta())
    jobs.back_up(cast.app)
    assert children_in(folder) == [1]
    assert [path.name for path in folder.iterdir()] == [f"daily-{now():%Y-%m-%d}.backup"]


def test_a_deleted_child_is_in_the_backups_for_a_week(cast, folder):
    def children_after(days):
        let_pass(folder, days=days)
        jobs.back_up(cast.app)
        return children_in(folder)

    child_id = cast.child_id
    assert children_after(0) == [1]
    cast.parent.submit(f"/family/children/{child_id}/delete")
    assert children_after(6) == [1, 0]
    assert children_after(2) == [0, 0]
    assert "A daily backup of everything: 7 days" in words(cast.guest.get("/privacy"))


def test_while_backups_fail_the_last_one_stays_and_the_page_says_so(
    cast, folder, caplog, monkeypatch
):
    def disk_is_full(*_):
        raise OSError(28, "No space left on device")

    jobs.back_up(cast.app)
    assert "A backup is due" not in words(cast.parent.get("/computer"))
    [(_, first)] = daily.copies_in(folder)
    for name in ("daily-2020-01-01.backup", "mine.backup"):
        os.utime(shutil.copy(first, folder / name), (10**9, 10**9))
    let_pass(folder, days=9)
    last = daily.copies_in(folder)[0].path
    monkeypatch.setattr(files, "write", disk_is_full)
    jobs.back_up(cast.app)
    assert set(folder.iterdir()) == {last, folder / "mine.backup"}
    assert "No space left" in caplog.text
    assert "A backup is due" in words(cast.parent.get("/computer"))


def test_a_fresh_start_is_on_purpose_and_costs_no_backup(cast, folder):
    assert cast.child_id
    jobs.back_up(cast.app)
    place = lose_database(cast.app)
    with pytest.raises(NoDataError, match=rf"restore {folder}/daily-.*start-afresh"):
        create_app(folder.parent)
    backups.start_afresh(*place)
    fresh = create_app(folder.parent)
    jobs.back_up(fresh, at_once=True)
    assert children_in(folder) == [1, 0]
    let_pass(folder, days=400)
    jobs.back_up(fresh)
    assert children_in(folder) == [1, 0]


def test_a_sound_database_is_not_started_afresh(cast):
    assert cast.child_id
    with cast.app.app_context():
        db.engine.dispose()
    with pytest.raises(InputError, match="holds data"):
        backups.start_afresh(
            cast.app.config["SQLALCHEMY_DATABASE_URI"], cast.app.config["DATA_FOLDER"]
        )


def test_restoring_the_wrong_backup_costs_no_newer_one(cast, folder):
    jobs.back_up(cast.app)
    let_pass(folder, days=1)
    assert cast.child_id
    jobs.back_up(cast.app)
    let_pass(folder, days=60)
    backups.restore(daily.copies_in(folder)[-1].path, *lose_database(cast.app))
    jobs.back_up(create_app(folder.parent))
    assert children_in(folder) == [1, 0, 0]


def test_an_older_file_put_back_after_a_holiday_costs_no_newer_backup(cast, folder):
    jobs.back_up(cast.app)
    with cast.app.app_context():
        db.session.get_one(Secret, "last-backup").value = str(now() - timedelta(days=90))
        db.session.commit()
    let_pass(folder, days=60)
    jobs.back_up(cast.app)
    assert len(daily.copies_in(folder, "before-restore-*")) == 1


def test_the_backup_that_is_named_is_the_newest_whole_one_whatever_its_file_time(cast, folder):
    jobs.back_up(cast.app)
    [(_, first)] = daily.copies_in(folder)
    whole = first.read_bytes()
    first.unlink()
    for day, content in ((9, whole[:-9]), (8, whole), (3, whole)):
        (folder / f"daily-2020-01-0{day}.backup").write_bytes(content)
    lose_database(cast.app)
    with pytest.raises(NoDataError, match="daily-2020-01-08"):
        create_app(folder.parent)


def test_a_tablet_holds_the_play_of_a_child_whom_a_restore_took_away(cast, folder):
    jobs.back_up(cast.app)
    headers = {"X-Player-Pass": cast.tablet.setup()["pass"]}
    backups.restore(daily.copies_in(folder)[0].path, *lose_database(cast.app))
    (restored := create_app(folder.parent)).testing = True
    reply = restored.test_client().post("/api/games", json={}, headers=headers)
    assert (reply.status_code, reply.headers.get("X-Installation")) == (403, None)


def test_each_restore_keeps_what_it_replaces(cast, folder):
    assert cast.child_id
    with cast.app.app_context():
        db.engine.dispose()
    for _twice in range(2):
        old = CASES / "format-0017" / "all.backup"
        backups.restore(old, startup.locate(folder.parent), folder.parent, overwrite=True)
    assert children_in(folder) == [1, None, 5, None]


def test_a_backup_from_an_earlier_release_expires_only_for_its_own_installation(
    app, folder, tmp_path
):
    old = CASES / "format-0017" / "all.backup"
    backups.restore(old, startup.locate(tmp_path / "own"), tmp_path / "own")
    for each, is_kept in ((app, True), (create_app(tmp_path / "own"), False)):
        jobs.back_up(each)
        copy = shutil.copy(old, each.config[daily.FOLDER] / "daily-2020-01-01.backup")
        os.utime(copy, (0, 0))
        jobs.back_up(each)
        assert copy.exists() == is_kept


def test_the_setting_must_name_a_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("EDU_PYRAMID_BACKUPS", "on")
    with pytest.raises(SetupError, match="full path of a folder"):
        create_app(tmp_path)
