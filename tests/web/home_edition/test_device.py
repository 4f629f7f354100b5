"""The home edition's Python, asked as its worker asks it."""

import io
import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace
from zipfile import ZipFile

import pytest
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from edu_pyramid.errors import SetupError
from edu_pyramid.web.home_edition.device import Device
from tests.support.cast import PIN, soup, words
from tests.support.deals import whole_game

pytestmark = pytest.mark.sqlite
ROOT = "https://pages.test/maths/app"
CASES = Path(__file__).parents[2] / "cases"


class Tablet:
    def __init__(self, folder, stored):
        folder.mkdir()
        self.device = Device(str(folder), stored, ROOT, "Europe/Madrid")
        self.headers, self.player = {"X-Is-Kept": "yes", "Referer": ROOT}, None

    def ask(self, path, method="GET", body=b"", **headers):
        url = "https://pages.test" + path if path.startswith("/maths/") else ROOT + path
        status, fields, data = self.device.answer(
            method, url, self.headers | headers, body, self.player
        )
        if place := dict(fields).get("Location"):
            assert place.startswith("/maths/app/")
            return self.ask(place)
        text = data.decode(errors="replace")
        return SimpleNamespace(status=status, path=url.removeprefix(ROOT), data=data, text=text)

    def api(self, path, body=None, **headers):
        reply = self.ask(path, *(("POST", json.dumps(body).encode()) if body else ()), **headers)
        assert reply.status < 300, reply.text
        return json.loads(reply.text)

    def submit(self, path, **fields):
        self.player = None
        token = soup(self.ask("/print")).select_one("[name=csrf-token]")["content"]
        boundary, body = encode_multipart({"csrf_token": token, **fields})
        kind = {"Content-Type": f"multipart/form-data; boundary={boundary}"}
        return self.ask(path, "POST", body, **kind)

    def add_child(self, name):
        self.ask("/family")
        page = self.submit("/family/add-child", name=name, avatar="fox")
        return soup(page).select("[data-child]")[-1]["data-child"]

    def play(self, child_id):
        self.player, (deal, events, _score) = child_id, whole_game()
        game = self.api("/api/games", deal, **{"X-Player-Pass": self.api("/api/state")["pass"]})
        token = {"X-Game-Token": game["token"]}
        self.api(f"/api/games/{game['id']}/events", {"start": 0, "events": events}, **token)

    def solve(self, page):
        first, second = map(int, re.search(r"(\d+) × (\d+)", words(page)).groups())
        return self.submit(page.path, product=first * second)

    def scores(self, child_id):
        return [
            row["data-score"]
            for row in soup(self.ask(f"/reports/{child_id}")).select("tr[data-game]")
        ]


@pytest.fixture
def start(tmp_path, migrated_folder):
    def start(stored=None):
        empty = (migrated_folder / "edu-pyramid.sqlite3").read_bytes()
        return Tablet(tmp_path / f"device-{len(list(tmp_path.iterdir()))}", stored or empty)

    return start


@pytest.fixture
def family(start):
    """Unlocked, with a PIN, and a child who has played one game."""
    tablet = start()
    child_id = tablet.add_child("Sample Fox")
    tablet.submit("/pin", pin=PIN)
    tablet.play(child_id)
    assert tablet.submit("/unlock", pin=PIN).path == "/family"
    return tablet, child_id


def upload(content, name="copy.zip"):
    return FileStorage(io.BytesIO(content), name)


def test_every_link_leads_to_a_page_under_the_root_and_none_speaks_of_a_server(family):
    tablet, _child_id = family
    waiting = ["/maths/app/", "/maths/app/family"]
    for path in waiting:
        page = tablet.ask(path)
        assert page.status == 200, path
        if page.text.lstrip().startswith("<!doctype"):
            assert not re.search(r"(?i)password|\baccount|teacher’s|server|invit", words(page)), (
                path
            )
            links = [each["href"].partition("#")[0] for each in soup(page).select("a[href]")]
            assert all(link.startswith(("/maths/app/", "?")) for link in links if link), path
            known = {each.partition("?")[0] for each in waiting}
            new = {link.partition("?")[0]: link for link in links if link.startswith("/")}
            waiting += [link for address, link in new.items() if address not in known]
    assert len(waiting) > 20
    absent = ("/signup", "/classes", "/join", "/computer", "/bluff/join", "/family/sharing")
    assert {tablet.ask(path).status for path in absent} == {404}


def test_a_bluff_game_that_has_gone_offers_a_new_one_and_asks_for_no_code(start):
    page = soup(start().ask("/bluff/tables/gone"))
    assert page.select_one("main a")["href"] == "/maths/app/bluff"
    assert not page.select("form")


def test_a_child_is_added_only_where_the_data_will_be_kept(start):
    tablet = start()
    del tablet.headers["X-Is-Kept"]
    for path in ("/family/add-child", "/family/import", "/family/restore"):
        assert "home screen" in words(tablet.ask(path))
    tablet.submit("/family/add-child", name="Sample Fox", avatar="fox")
    assert not soup(tablet.ask("/family")).select("[data-child]")


def test_the_game_that_a_guest_played_before_python_started_is_taken(start):
    tablet = start()
    tablet.api("/api/games", whole_game()[0] | {"id": "a" * 24}, **{"X-Player-Pass": "guest"})
    assert tablet.api(f"/api/games/{'a' * 24}")["total"] == 10


def test_the_pages_lock_when_a_child_plays_and_at_each_start(family, start):
    tablet, child_id = family
    assert start(tablet.device.database()).ask("/family").path.startswith("/unlock")
    tablet.player = child_id
    assert tablet.ask(f"/reports/{child_id}").path.startswith("/unlock")
    assert "not the PIN" in words(tablet.submit("/unlock", pin="1357"))
    assert tablet.ask("/pin").path.startswith("/unlock")


def test_a_forgotten_pin_costs_a_sum_and_no_data(family):
    tablet, child_id = family
    tablet.play(child_id)
    for _try in range(5):
        page = tablet.submit("/unlock", pin="1357")
    assert tablet.submit("/unlock", pin=PIN).path == page.path == "/unlock/sum"
    page = tablet.submit(page.path, product="12")
    assert tablet.solve(page).path == "/pin"
    assert tablet.scores(child_id) == ["0", "0"]


def test_with_no_pin_yet_a_child_still_cannot_walk_in(start):
    tablet = start()
    tablet.player = tablet.add_child("Sample Fox")
    assert tablet.ask("/family").path.startswith("/unlock/sum")


def test_a_copy_brings_the_family_to_another_device_and_adds_nothing_twice(family, start):
    tablet, _child_id = family
    tablet.add_child("Sample Owl")
    copy = tablet.ask("/family/copy.zip").data
    assert "not saved a copy yet" in words(tablet.ask("/family"))
    tablet.ask("/api/copy-saved", "POST")
    assert "saved a copy today" in words(tablet.ask("/family"))
    other = start()
    added_again = other.add_child("sample fox")
    for _time in range(2):
        page = other.submit("/family/restore", file=upload(copy))
    restored = [each["data-child"] for each in soup(page).select("[data-child]")]
    assert other.scores(added_again) == ["0"]
    assert sorted(map(other.scores, restored)) == [[], ["0"]]


def test_children_who_were_added_again_get_their_own_settings_back(start):
    def daily_amounts(tablet):
        ids = [each["data-child"] for each in soup(tablet.ask("/family")).select("[data-child]")]
        kept = [tablet.api(f"/family/children/{each}/export.json")["child"] for each in ids]
        return {child["name"]: child["daily_games"] for child in kept}

    def add(tablet, name, amount):
        settings = {"name": name, "avatar": "owl", "piles": 1, "daily_games": amount}
        tablet.submit(f"/family/children/{tablet.add_child(name)}/edit", **settings)

    lost, new = start(), start()
    for name, amount in (("Sample Hà", 1), ("Sample Hạ", 2), ("Sample Léo", 3), ("Sample Bo", 1)):
        add(lost, name, amount)
    new.add_child("Sample Hạ")
    new.add_child("Sample Leo")
    add(new, "Sample Bo", 2)
    new.submit("/family/restore", file=upload(lost.ask("/family/copy.zip").data))
    assert daily_amounts(new) == {"Sample Hà": 1, "Sample Hạ": 2, "Sample Leo": 3, "Sample Bo": 2}


def zipped(text):
    with ZipFile(file := io.BytesIO(), "w") as copy:
        copy.writestr("1.json", text)
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"{}", "ends in .zip"),
        (zipped("{}")[:-9], "not a whole copy"),
        (zipped("{}"), "not a child"),
    ],
    ids=["not a zip", "cut short", "another zip"],
)
def test_a_bad_copy_is_refused_with_its_cause(start, content, cause):
    tablet = start()
    tablet.ask("/family")
    assert cause in words(tablet.submit("/family/restore", file=upload(content)))


def test_a_childs_export_moves_whole_to_a_server_and_back(family, start, cast):
    def record(content):
        return json.loads(content) | {"exported_at": None}

    tablet, child_id = family
    first = tablet.ask(f"/family/children/{child_id}/export.json").data
    page = cast.parent.submit("/family/import", file=(io.BytesIO(first), "a.json"), child="new")
    served = cast.parent.export(soup(page).select_one("[data-child]")["data-child"])
    other = start()
    other.ask("/family")
    page = other.submit("/family/import", file=upload(served, "a.json"), child="new")
    child_id = soup(page).select_one("[data-child]")["data-child"]
    assert record(other.ask(f"/family/children/{child_id}/export.json").data) == record(first)


def test_an_older_database_is_migrated_and_a_newer_one_is_refused(start):
    with closing(sqlite3.connect(":memory:")) as old:
        old.executescript((CASES / "format-0017" / "database.sql").read_text())
        played = "SELECT count(*) FROM games WHERE child_id IS NOT NULL AND event_count > 0"
        count = old.execute(played).fetchone()
        migrated = start(old.serialize()).device
        old.execute("UPDATE alembic_version SET version_num = '9999'")
        old.commit()
        with pytest.raises(SetupError, match="newer"):
            start(old.serialize())
    with closing(sqlite3.connect(migrated.app.config["SQLALCHEMY_DATABASE_URI"].database)) as new:
        assert new.execute(played).fetchone() == count > (0,)


def test_a_finished_game_gets_its_par_in_a_lull(family):
    tablet, child_id = family
    assert [tablet.device.do_a_job() for _ in range(2)] == [True, False]
    tablet.player = child_id
    (game_id,) = tablet.api("/api/state")["today"]["finished"]
    assert tablet.api(f"/api/games/{game_id}")["par"] == 0


def test_the_lock_is_in_the_grown_ups_language_and_not_the_childs(start):
    tablet = start()
    child_id = tablet.add_child("Sample Fox")
    settings = {"name": "Sample Fox", "avatar": "fox", "piles": "1", "language": "es"}
    tablet.submit(f"/family/children/{child_id}/edit", **settings)
    tablet.play(child_id)
    assert soup(tablet.ask("/mine")).html["lang"] == "es"
    lock = tablet.ask("/family")
    assert (lock.path.partition("?")[0], soup(lock).html["lang"]) == ("/unlock/sum", "en")
