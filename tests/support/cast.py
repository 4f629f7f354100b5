"""The people in the web tests, each with a device of their own. All are samples."""

import json
import re
from contextlib import contextmanager
from datetime import timedelta
from functools import cached_property
from io import BytesIO
from itertools import cycle
from unittest.mock import patch

from argon2 import PasswordHasher
from bs4 import BeautifulSoup

from edu_pyramid.store.accounts import adults, children
from edu_pyramid.store.classes import classrooms
from edu_pyramid.store.database import db, new_public_id, now
from edu_pyramid.store.models import Pupil

PASSWORD = "sample password"
PIN = "2580"


@contextmanager
def cheap_hashes():
    """Passwords are hashed with Argon2 at its least cost."""
    with patch.object(adults, "_hasher", lambda: PasswordHasher(1, 8, 1)):
        yield
    adults._decoy_hash.cache_clear()


def soup(response):
    return BeautifulSoup(response.text, "html.parser")


def words(response):
    """A page's text as a reader sees it."""
    page = soup(response)
    for name in page.select(".in-sentence"):
        name.unwrap()
    page.smooth()
    return " ".join(page.get_text(" ").split())


def shown_code(response):
    return soup(response).select_one(".secret-code").text.replace(" ", "")


class Device:
    """A browser's cookies, sending the CSRF token as the app's own pages do."""

    def __init__(self, app):
        self.app = app
        self.client = app.test_client()
        self._token = None

    def get(self, path, **options):
        # A download left unread would hold its connection into some later test.
        return self.client.get(path, buffered=True, **options)

    def csrf_token(self):
        """Read from a small page again whenever the cookie has changed."""
        if self._token is None or self._token[0] != self.client.get_cookie("edu_pyramid"):
            page = self.get("/print").text
            token = re.search(r'name="csrf-token" content="(.+?)"', page)[1]
            self._token = self.client.get_cookie("edu_pyramid"), token
        return self._token[1]

    def post(self, path, **options):
        headers = {"X-CSRFToken": self.csrf_token(), **options.pop("headers", {})}
        return self.client.post(path, headers=headers, **options)

    def submit(self, path, /, **fields):
        """Send a form, and follow it to the page that it leads to."""
        fields["csrf_token"] = self.csrf_token()
        return self.client.post(path, data=fields, follow_redirects=True)

    def setup(self, path="/play"):
        """What the server tells a page's script."""
        page = soup(self.get(path, follow_redirects=True))
        own, asks = page.select_one("#setup, #state"), page.select_one("meta[name=asks]")
        return json.loads(own.string) if own else self.get(asks["content"]).json

    def game(self, path="/play"):
        """The game on the table."""
        page = soup(self.get(path, follow_redirects=True))
        games = json.loads(page.select_one("#state").string)["games"]
        return next(game for game in games if game["id"] == page.main["data-game"])

    def mine(self):
        """What the child's home is told."""
        return self.setup("/mine")

    def badges(self):
        return {f"{each['low']}+{each['high']}": each["level"] for each in self.mine()["badges"]}

    def answer(self, answers, round_id=None, path="/api/rounds", **more):
        """Send a round of Quick tens, from pairs of a number given and its answer."""
        body = {
            "id": round_id or new_public_id(),
            "total": 10,
            "over": True,
            "answers": [{"given": given, "answer": said, "ms": 1500} for given, said in answers],
        }
        headers = {"X-Player-Pass": self.setup("/quick")["pass"]}
        reply = self.client.post(path, json=body | more, headers=headers)
        assert reply.status_code == 200, reply.json
        return body["id"]

    def take_lesson(self, low, total=10):
        answers = [(total - low, low), (low, total - low)]
        return self.answer(answers, path="/api/lessons", total=total, low=low)

    def play(self, deal, events):
        """Play a game through the API, and return its id."""
        game = self.post("/api/games", json=deal).json
        reply = self.post(f"/api/games/{game['id']}/events", json={"start": 0, "events": events})
        assert reply.status_code == 200, reply.json
        return game["id"]


class Grownup(Device):
    def __init__(self, app, username):
        super().__init__(app)
        self.username = username
        self.welcome = self.submit("/signup", username=username, password=PASSWORD)

    @cached_property
    def id(self):
        with self.app.app_context():
            return adults.find(self.username).id

    def add_child(self, name, avatar="fox"):
        with self.app.app_context():
            child = children.add_to_family(self.id, name, avatar)
            db.session.commit()
            return child.id

    def add_class(self, name, pupil_names=()):
        """Returns the class's id, and its pupils' ids."""
        with self.app.app_context():
            classroom = classrooms.create(self.id, name)
            faces = zip(pupil_names, cycle(children.AVATARS))
            pupils = [classrooms.add_pupil(classroom.id, *face) for face in faces]
            db.session.commit()
            return classroom.id, [pupil.id for pupil in pupils]

    def start_session(self, classroom_id, activity="own", **settings):
        board = self.submit(f"/classes/{classroom_id}/live", activity=activity, **settings)
        return soup(board).select_one("[data-poll]")["data-poll"].split("/")[-2]

    def open_table(self, **rules):
        """Returns the bluff table's id and its code."""
        lobby = self.submit("/bluff", **{"with": "friends"}, **rules)
        return lobby.request.path.split("/")[-1], soup(lobby).select_one("#code").text

    def note_card_game(self, child_id, score, played_on=None):
        game = {"score": score, "played_on": played_on or (now() - timedelta(days=300)).date()}
        self.post(f"/family/children/{child_id}/card-games", data=game)
        page = soup(self.get(f"/reports/{child_id}?range=all"))
        return page.select_one("tr[data-game]:has(form)")["data-game"]

    def set_access(self, child_id, **fields):
        settings = {"name": "Sample Fox", "avatar": "fox", "piles": 1} | fields
        saved = self.submit(f"/family/children/{child_id}/edit", **settings)
        assert saved.request.path == "/family"

    def set_pin(self):
        assert "Your PIN is set." in self.submit("/account/pin", pin=PIN).text

    def invite(self):
        return shown_code(self.submit("/family/sharing"))

    def import_into(self, child_id, content):
        """Agreeing to the preview, which comes where the file has another child's name."""
        reply = self.submit("/family/import", file=(BytesIO(content), "a.json"), child=child_id)
        previewed = soup(reply).select_one("[name=previewed]")["value"]
        file = BytesIO(content), "a.json"
        return self.submit("/family/import", file=file, child=child_id, previewed=previewed)

    def export(self, child_id):
        return self.get(f"/family/children/{child_id}/export.json").data

    def other_device(self):
        device = Device(self.app)
        device.submit("/signin", username=self.username, password=PASSWORD)
        return device

    def tablet_for(self, child_id):
        """A second device of the family, handed to a child."""
        tablet = self.other_device()
        assert tablet.post(f"/play-as/{child_id}").status_code == 302
        return tablet


class Cast:
    """Each member is made on first use."""

    def __init__(self, app):
        self.app = app

    @cached_property
    def guest(self):
        return Device(self.app)

    @cached_property
    def parent(self):
        return Grownup(self.app, "sample-parent")

    @cached_property
    def child_id(self):
        return self.parent.add_child("Sample Fox")

    @cached_property
    def tablet(self):
        return self.parent.tablet_for(self.child_id)

    @cached_property
    def outsider(self):
        outsider = Grownup(self.app, "sample-outsider")
        outsider.child_id = outsider.add_child("Sample Owl", "owl")
        return outsider

    @cached_property
    def teacher(self):
        return Grownup(self.app, "sample-teacher")

    @cached_property
    def _class(self):
        return self.teacher.add_class("Sample Class", ["Sample Bee", "Sample Cat", "Sample Dog"])

    @property
    def classroom_id(self):
        return self._class[0]

    @property
    def pupil_ids(self):
        return self._class[1]

    def pupil_tablet(self, pupil_id):
        """A new device, signed in with the pupil's card."""
        tablet = Device(self.app)
        with self.app.app_context():
            token = db.session.get(Pupil, pupil_id).card_token
        assert tablet.get(f"/card/{token}").location in ("/play", "/mine")
        return tablet
