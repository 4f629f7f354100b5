"""A walk through every page, as each kind of visitor sees it."""

import logging
import re
import socket
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Thread
from urllib.parse import urlencode
from weakref import WeakSet

from flask import request, template_rendered
from playwright.sync_api import Error, expect
from werkzeug.serving import make_server

import edu_pyramid.web
from edu_pyramid.store import limits
from tests.browser.chromium import HOST
from tests.support.cast import PASSWORD, Device, Grownup, shown_code, soup
from tests.support.deals import whole_game
from tests.support.filled import play_bluff
from tests.support.routes import ROUTES, Owner, address_of
from tests.support.school import class_tablet, tap_pictures

_COOKIE = "edu_pyramid"
#: These are parts of pages, which polls bring up to date.
_PARTS = {
    "bluff/seats.html",
    "bluff/waiting.html",
    "sessions/goal.html",
    "sessions/live.html",
    "sessions/tile.html",
}
#: Only `open` shows these, and test_restoring.py takes axe-core through them.
_OF_THE_APP = {f"computer/{name}.html" for name in ("restore", "restored", "rescue", "stopped")}
#: No server shows these.
_OF_THE_HOME_EDITION = {
    f"home_edition/{name}.html" for name in ("install", "pin", "restore", "unlock")
}
#: Every template that a route names.
PAGES = (
    {
        name
        for source in Path(edu_pyramid.web.__file__).parent.rglob("*.py")
        for name in re.findall(r'"([\w/]+\.html)"', source.read_text(encoding="utf-8"))
    }
    - _PARTS
    - _OF_THE_APP
    - _OF_THE_HOME_EDITION
)


class _ServerInThread:
    def __init__(self, app):
        self.app, self.port = app, 0
        self.start()

    def start(self, other_app=None):
        """Start, on the same port as before."""
        self._server = make_server("127.0.0.1", self.port, other_app or self.app, threaded=True)
        self.port = self._server.port
        self._connections = WeakSet()
        self._server.verify_request = self._note
        self._thread = Thread(target=self._server.serve_forever, args=[0.05])
        self._thread.start()

    def _note(self, connection, _address):
        self._connections.add(connection)
        return True

    def kill(self):
        self._server.shutdown()
        self._thread.join()
        # A browser opens connections ahead of need, and each would still answer one request.
        for connection in list(self._connections):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


@contextmanager
def serving(app):
    """The cast's own app, so that the browser shares their records."""
    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    server = _ServerInThread(app)
    try:
        yield server
    finally:
        server.kill()


def wait_until_filled(page):
    """A shell is empty until the server has answered it, and a bluff table until its first poll."""
    opened = "html:is([data-shell=open], :not(:has(meta[name=asks])))"
    # With nothing to ask or teach, the day's page goes straight on to the table.
    passing = ":has([name=asks][content*='for=lesson']):has(body:not([data-part]))"
    page.locator(f"{opened}:not({passing}, :has(main#bluff:not([data-phase])))").wait_for(
        state="attached"
    )


def visit(page, device, address):
    """Open a page as one of the cast."""
    # The last page's polls must not meet the next visitor's cookie.
    try:
        page.evaluate("window.fetch = () => new Promise(() => {}); 0")
    except Error:
        # A poll has just sent it to another page.
        page.wait_for_load_state()
        page.goto("about:blank")
    page.context.clear_cookies()
    if cookie := device.client.get_cookie(_COOKIE):
        page.context.add_cookies(
            [{"name": _COOKIE, "value": cookie.value, "url": f"http://{HOST}"}]
        )
    page.goto(address)
    wait_until_filled(page)


class Tour:
    """Calls `look(page, label)` at each stop."""

    def __init__(self, cast, page, look):
        self.cast, self.page, self.look = cast, page, look
        self.classroom = f"/classes/{cast.classroom_id}"
        self.in_browser, self.looked_at, self.last_template = None, set(), None

    def run(self):
        """Returns the templates that were looked at."""
        self.page.add_init_script("window.print = () => {}")
        with template_rendered.connected_to(self._note):
            self._addresses()
            self._forms()
            self._invitations()
            self._limits()
            self._getting_back_in()
            self._importing()
            self._sessions()
        return self.looked_at

    def _note(self, _app, template, **_):
        if not request.host.startswith(HOST):
            self.last_template = template.name
        elif template.name not in _PARTS:
            self.in_browser = template.name

    def _look(self, label):
        self.looked_at.add(self.in_browser)
        self.look(self.page, f"{self.in_browser}, {label}")

    def _open(self, device, address):
        visit(self.page, device, address)
        self._look("opened")

    def _send(self, device, address, form="main form", **typed):
        visit(self.page, device, address)
        for field, text in typed.items():
            self.page.locator(f"[name={field}]").evaluate("(node, text) => node.value = text", text)
        with self.page.expect_navigation():
            self.page.locator(form).first.evaluate("(form) => form.submit()")
        wait_until_filled(self.page)
        self._look("after a form")

    def _parts_of(self, device, address):
        """A page's template, and the kinds of element on it. Data and redirects have none."""
        self.last_template = None
        reply = device.get(address)
        if reply.mimetype != "text/html" or not self.last_template:
            return set()
        nodes = soup(reply).select("main *")
        return {self.last_template, *((node.name, *node.get("class", [])[:1]) for node in nodes)}

    def _addresses(self):
        """Each route, and again for any visitor who sees something new on it."""
        cast, owner = self.cast, Owner(self.cast)
        pupil = cast.pupil_tablet(owner.pupil_id)
        for player in (pupil, cast.parent.tablet_for(owner.subject_id)):
            player.play(*whole_game()[:2])
        visitors = {"adult": cast.parent, "guest": cast.guest, "child": cast.tablet, "pupil": pupil}
        seen, prepared = set(), {None}
        for name, route in ROUTES.items():
            if not name.startswith("GET"):
                continue
            if route.prepare not in prepared:
                prepared.add(route.prepare)
                route.prepare(owner)
            # A real card would turn every visitor into a pupil.
            owner.card_token = "lost"
            address = address_of(name, owner)
            if route.query:
                address += f"?{urlencode(route.query(owner))}"
            for who, device in visitors.items():
                if unseen := self._parts_of(device, address) - seen:
                    seen |= unseen
                    visit(self.page, device, address)
                    self._look(who)
        cast.tablet.post(f"/play-as/{cast.child_id}")
        self._open(cast.tablet, "/lesson")
        self._open(cast.tablet, "/mine#meadow")
        play_bluff(cast)
        self._open(cast.parent, f"/reports/{cast.child_id}")
        # The cast's guest has followed a class's code by now, and would be asked who they are.
        guest = Device(cast.app)
        self._open(guest, f"/bluff/join?code={cast.parent.open_table()[1]}")
        self._send(guest, "/bluff", "#choices")

    def _forms(self):
        """Forms with mistakes, and the pages that only a form leads to."""
        cast, teacher = self.cast, self.cast.teacher
        for device, address in ((cast.guest, "/signup"), (teacher, "/family/add-child")):
            self._send(device, address)
            expect(self.page.locator("[aria-invalid]").first).to_be_visible()
        self._send(Device(cast.app), "/signup", username="sample", password=PASSWORD)
        self._send(cast.guest, "/join", code="nothing")
        self._send(teacher, f"{self.classroom}/add", names="Sample Elk\nSample Bee")
        self._send(teacher, f"{self.classroom}/add", names="Elk, Sample")
        empty_class, _nobody = teacher.add_class("Sample Empty Class")
        for address in ("/family", f"/classes/{empty_class}", f"/classes/{empty_class}/live"):
            self._open(teacher, address)

    def _invitations(self):
        cast, teacher = self.cast, self.cast.teacher
        self._open(teacher, "/family/sharing")
        self._send(teacher, "/family/sharing")
        self._open(teacher, f"{self.classroom}/co-teacher")
        for kind, tab in (("co-teacher", "settings"), ("parent-invitations", "signing-in")):
            self._send(teacher, f"{self.classroom}/{tab}", f"form[action$='{kind}']")
            code = shown_code(teacher.submit(f"{self.classroom}/{kind}"))
            self._open(cast.outsider, f"/invitation/{code}")
        code = shown_code(teacher.submit(f"{self.classroom}/hand-over"))
        self._open(cast.outsider, f"/invitation/{code}")

    def _limits(self):
        cast, pupil_id = self.cast, self.cast.pupil_ids[0]
        tablet = class_tablet(cast)
        self._send(tablet, f"/class/pupils/{pupil_id}", pictures="key")
        for _try in range(limits.PICTURE_TRIES.attempts):
            tap_pictures(cast, tablet, pupil_id, right=False)
        self._open(tablet, f"/class/pupils/{pupil_id}")
        self._open(cast.teacher, f"{self.classroom}/signing-in")

        parent = Grownup(cast.app, "sample-strict")
        child_id = parent.add_child("Sample Frog")
        self._open(parent, f"/reports/{child_id}")
        settings = {"name": "Sample Frog", "avatar": "frog", "piles": 1, "daily_games": 1}
        parent.submit(f"/family/children/{child_id}/edit", **settings)
        tablet = parent.tablet_for(child_id)
        tablet.play(*whole_game()[:2])
        self._open(tablet, "/play")

    def _getting_back_in(self):
        parent = Grownup(self.cast.app, "sample-forgetful")
        tablet = parent.tablet_for(parent.add_child("Sample Crab"))
        self._open(tablet, f"/invitation/{self.cast.teacher.invite()}")
        self._send(parent.other_device(), "/unlock", password=PASSWORD)
        parent.set_pin()
        self._send(tablet, "/unlock", pin="0001")

    def _importing(self):
        file = self.cast.parent.export(self.cast.child_id)
        visit(self.page, self.cast.outsider, "/family/import")
        self.page.set_input_files(
            "#file", {"name": "a.json", "mimeType": "application/json", "buffer": file}
        )
        self.page.check(f"[value='{self.cast.outsider.child_id}']")
        self.page.click("[name=preview]")
        self.page.wait_for_selector("#preview ~ .button-row button:enabled")
        self._look("previewed")
        with self.page.expect_navigation():
            self.page.click("#import button")
        self._open(self.cast.outsider, "/family/import")

    @contextmanager
    def _session(self, **settings):
        session_id = self.cast.teacher.start_session(self.cast.classroom_id, **settings)
        yield
        # A page that heard of the end would move on by itself, in a race with the next visit.
        self.page.goto("about:blank")
        self.cast.teacher.submit(f"/sessions/{session_id}/end")
        self.summary = f"/sessions/{session_id}"

    def _sessions(self):
        teacher, pupil = self.cast.teacher, self.cast.pupil_tablet(self.cast.pupil_ids[0])
        with self._session(games=1):
            pupil.get("/play")
            pupil.play(*whole_game()[:2])
            self._open(pupil, "/play")
            self._open(teacher, f"{self.classroom}/live")
        self._open(teacher, self.summary)
        with self._session(partners="y"):
            self._open(pupil, "/play")
        with self._session(activity="bluff"):
            self._open(pupil, "/play")
            self._open(teacher, f"{self.classroom}/projector")
            for classmate in map(self.cast.pupil_tablet, self.cast.pupil_ids[1:]):
                classmate.get("/class/bluff")
            pupil.get("/api/class/bluff")
            pupil.post("/api/class/presence", json={"hand": True})
            self._open(pupil, "/play")
            self._open(teacher, f"{self.classroom}/live")
        self._open(teacher, self.summary)
        self._send(teacher, f"{self.classroom}/substitute")
        visit(self.page, teacher, f"{self.classroom}/substitute")
        self.page.locator("[name=day]").first.check()
        with self.page.expect_navigation():
            self.page.locator("form:has([name=day]) button").click()
        self._look("after a form")
        substitute = Device(self.cast.app)
        substitute.submit("/substitute", code=self.page.inner_text("#code"))
        with self._session(stations="y", keep="y"):
            self._open(substitute, "/substitute")
            pupil.post("/class/next")
            self._open(pupil, "/class/station")
