"""What static/home_edition/python.js calls. It does the work of a server and of its jobs."""

import sqlite3
from collections.abc import Mapping
from pathlib import Path

from sqlalchemy import delete, select
from werkzeug.test import EnvironBuilder
from werkzeug.wrappers import Response

from edu_pyramid import jobs
from edu_pyramid.solitaire import yardstick
from edu_pyramid.store.accounts import sign_ins
from edu_pyramid.store.database import data_folder, db
from edu_pyramid.store.models import Adult, SignIn
from edu_pyramid.web.accounts import time_zones
from edu_pyramid.web.home_edition import app as edition
from edu_pyramid.web.setup import passing_on


class Device:
    def __init__(self, folder: str, stored: bytes, root: str, time_zone: str) -> None:
        """`stored` is the database, or empty at first. `root` is the app's whole address."""
        file = Path(str(data_folder.sqlite_url(Path(folder)).database))
        if stored:
            file.write_bytes(stored)
        self.app, self._root = edition.create(Path(folder)), root
        with self.app.app_context():
            adult = db.session.scalar(select(Adult)) or Adult(
                username="family", username_key="family", password_hash=""
            )
            adult.time_zone = time_zones.known_or_default(time_zone)
            db.session.add(adult)
            db.session.execute(delete(SignIn))
            edition.sign_in(self.app, sign_ins.add(SignIn(adult_id=adult.id, handed_over=True)))
            jobs.clear_out(self.app)
        # The browser keeps the old database until the new one is whole, so this is not needed.
        for copy in Path(folder).glob("safety-copy-*"):
            copy.unlink()
        self._watcher = sqlite3.connect(file)

    def answer(
        self, method: str, url: str, headers: Mapping[str, str], body: bytes, player: str | None
    ) -> tuple[int, list[tuple[str, str]], bytes]:
        """`player` is whoever the pages last gave the device to."""
        path, _mark, query = url.removeprefix(self._root).partition("#")[0].partition("?")
        if player and player != edition.GUEST:
            headers = {**headers, "Cookie": f"{passing_on.COOKIE}={player}"}
        asked = EnvironBuilder(
            path, self._root, query, method, headers=headers.items(), data=bytes(body)
        )
        reply = Response.from_app(self.app, asked.get_environ(), buffered=True)
        return reply.status_code, list(reply.headers), reply.get_data()

    def do_a_job(self) -> bool:
        """One short piece of the work that no request waits for. False where none is left."""
        with self.app.app_context():
            done = jobs.measure_deals(yardstick.measure, 1) or jobs.rebuild_evidence()
            db.session.commit()
        return bool(done)

    def version(self) -> int:
        """It changes with every commit."""
        return int(self._watcher.execute("PRAGMA data_version").fetchone()[0])

    def database(self) -> bytes:
        return self._watcher.serialize()
