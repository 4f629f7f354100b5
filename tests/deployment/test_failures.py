"""Each failure in the manual, met by an adult who does the obvious thing and not what it says.

The server is real, with its default settings. Whatever they do, the child's game is still there.
"""

import re
import shlex
import shutil
import signal
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from edu_pyramid.store.database.backups import daily
from tests.cli.command import refusal, run
from tests.support.cast import Cast, soup
from tests.support.deals import whole_game
from tests.support.servers import Server, connect_to, send_requests, wait_for

pytestmark = [
    pytest.mark.long,
    pytest.mark.sqlite,
    pytest.mark.skipif(sys.platform != "linux", reason="These need Linux's signals and limits."),
]
MANUAL = (Path(__file__).parents[2] / "docs" / "operators.md").read_text(encoding="utf-8")
DEAL, EVENTS, _ = whole_game()


def add_child(parent, name):
    page = soup(parent.submit("/family/add-child", name=name, avatar="fox"))
    return page.select("[data-child]")[-1]["data-child"]


class Home:
    def __init__(self, server, cast):
        self.server, self.cast, self.folder = server, cast, server.folder
        self.file = self.folder / "edu-pyramid.sqlite3"

    def copies(self):
        return [copy.path for copy in daily.copies_in(self.folder / "backups")]

    def stop(self):
        self.server.process.send_signal(signal.SIGINT)
        assert self.server.process.wait(60) == 0
        self.server.kill()

    def start_and_do_as_told(self):
        told = refusal(run("serve", "--port", "0"))
        assert run(*shlex.split(re.search(r"`(.+?)`", told)[1])[1:]).returncode == 0
        self.server.start()

    def restart_with_clock(self, shift):
        """As the database sees it: its last note of the time lies that far from the clock."""
        self.stop()
        with closing(sqlite3.connect(self.file)) as database, database:
            moved = "strftime('%Y-%m-%dT%H:%M:%S+00:00', 'now', ?)"
            database.execute(
                f"UPDATE secrets SET value = {moved} WHERE name LIKE 'clock%'", [shift]
            )
        self.server.start()


def file_is_missing(home):
    home.stop()
    home.file.unlink()
    home.start_and_do_as_told()


def folder_is_removed_while_serving(home):
    """They pull the plug, so there is no backup at the stop."""
    shutil.rmtree(home.folder)
    wait_for(home.copies)
    home.server.kill()
    home.start_and_do_as_told()


def file_is_damaged(home):
    """They delete the file that the message names."""
    home.stop()
    home.file.write_bytes(b"x" * 5000)
    assert "is damaged" in refusal(run("serve", "--port", "0"))
    home.file.unlink()
    home.start_and_do_as_told()


def older_file_is_put_back(home):
    home.stop()
    shutil.copy(home.folder / "before-the-game", home.file)
    home.server.start()
    home.stop()
    assert run("restore", home.copies()[1], "--overwrite").returncode == 0
    home.server.start()


def restore_while_serving(home):
    assert "Stop it" in refusal(run("restore", home.copies()[0], "--overwrite"))


def disk_is_full(home):
    """They stop the server and start it again."""
    psutil.Process(home.server.process.pid).rlimit(psutil.RLIMIT_FSIZE, (1, 1))
    assert home.cast.tablet.post("/api/games", json=DEAL).status_code == 503
    before = [path.read_bytes() for path in home.copies()]
    home.server.kill()
    assert [path.read_bytes() for path in home.copies()] == before
    home.server.start()


def child_is_deleted_during_a_backup(home):
    other = add_child(home.cast.parent, "Sample Gone")
    with closing(sqlite3.connect(home.file, isolation_level=None)) as backup:
        backup.executescript("BEGIN; SELECT * FROM children")
        assert home.cast.parent.submit(f"/family/children/{other}/delete").status_code == 200


FAILURES = {
    "The SQLite file is missing": file_is_missing,
    "The SQLite file or its folder is removed while serving": folder_is_removed_while_serving,
    "The SQLite file is empty or damaged": file_is_damaged,
    "An older copy of the SQLite file is put in its place": older_file_is_put_back,
    "Someone restores or upgrades while the server runs": restore_while_serving,
    "The disk is full": disk_is_full,
    "The clock is set back": lambda home: home.restart_with_clock("+400 days"),
    "The clock leaps over 7 days ahead": lambda home: home.restart_with_clock("-400 days"),
    "A child is deleted during a backup": child_is_deleted_during_a_backup,
}


def test_every_failure_in_the_manual_is_tried():
    rows = re.findall(r"^\| ([A-Z][^|,.]+)", MANUAL.partition("## When something fails")[2], re.M)
    assert rows == list(FAILURES)


@pytest.mark.parametrize("failure", FAILURES)
def test_nothing_is_lost(app, tmp_path, monkeypatch, failure):
    monkeypatch.setenv("EDU_PYRAMID_DATA", str(tmp_path / "home"))
    monkeypatch.setenv("EDU_PYRAMID_DATABASE_URL", "")
    with Server(tmp_path / "home") as server:
        send_requests(app, lambda: connect_to(server))
        home = Home(server, cast := Cast(app))
        wait_for(home.copies)
        cast.child_id = add_child(cast.parent, "Sample Fox")
        with (
            closing(sqlite3.connect(home.file)) as source,
            closing(sqlite3.connect(home.folder / "before-the-game")) as copy,
        ):
            source.backup(copy)
        game_id = cast.tablet.play(DEAL, EVENTS)
        FAILURES[failure](home)
        assert cast.tablet.get(f"/api/games/{game_id}").json["events"] == EVENTS
