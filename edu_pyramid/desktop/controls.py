"""The running app, with what its own pages can do to it: let tablets in, restore, and stop.

Where there is no sound database, the page that offers the backups stands in for the app.
"""

import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask

from edu_pyramid import computer_settings, jobs, networks
from edu_pyramid.desktop.tablets import Tablets
from edu_pyramid.errors import NoDataError, SetupError
from edu_pyramid.store.database import backups, db, locks, startup
from edu_pyramid.web import create_app
from edu_pyramid.web.common import this_computer
from edu_pyramid.web.factory import create_rescue_app
from edu_pyramid.web.setup import housekeeping

_WATCH_SECONDS = 5
_GOODBYE_SECONDS = 1


class Controls:
    def __init__(self, folder: Path, port: int) -> None:
        self._folder, self._url = folder, startup.locate(folder)
        self._tablets = Tablets(folder, port)
        self._app: Flask
        self._has_data = False
        self._opened = ExitStack()
        self._changing = threading.RLock()
        self._closed = threading.Event()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # A request that comes during a restore waits for the restored app.
        with self._changing:
            app = self._app
        return app(environ, start_response)

    @property
    def tablets_address(self) -> str | None:
        return self._tablets.address

    def follow_settings(self) -> None:
        with self._changing:
            settings = computer_settings.read(self._folder)
            network = networks.for_tablets(settings)
            is_agreed = network and settings.lets_tablets_join_at(network.address)
            may_listen = is_agreed and self._has_data and not self._closed.is_set()
            self._tablets.listen_at(network.address if network and may_listen else None)

    def stop_soon(self) -> None:
        threading.Timer(_GOODBYE_SECONDS, signal.raise_signal, [signal.SIGINT]).start()

    def restore(self, backup: Path) -> None:
        self.reopen(lambda: backups.restore(backup, self._url, self._folder, overwrite=True))

    def start_afresh(self) -> None:
        self.reopen(lambda: backups.start_afresh(self._url, self._folder))

    def reopen(self, meanwhile: Callable[[], object] = lambda: None) -> None:
        with self._changing:
            self._tablets.listen_at(None)
            self._opened.close()
            try:
                meanwhile()
            finally:
                self._open()

    @contextmanager
    def running(self) -> Iterator[None]:
        self._open()
        threading.Thread(target=self._watch, name="watcher", daemon=True).start()
        try:
            yield
        finally:
            self._closed.set()
            self.follow_settings()

    def _open(self) -> None:
        try:
            app, self._has_data = create_app(self._folder), True
        except NoDataError:
            app, self._has_data = create_rescue_app(self._folder), False
            self._opened.callback(locks.share(self._url))
        else:
            with app.app_context():
                self._opened.callback(db.engine.dispose)
            self._opened.callback(housekeeping.housekeeping_of(app).stop)
            housekeeping.housekeeping_of(app).start()
        app.config[this_computer.CONTROLS] = self
        self._app = app
        self.follow_settings()

    def _watch(self) -> None:
        """Follow the laptop from network to network, and notice if the database fails."""
        while not self._closed.wait(_WATCH_SECONDS):
            # Asking for the adapters can fail while they are changing.
            with suppress(OSError, SetupError), self._changing:
                config = self._app.config
                if self._has_data and not config[startup.IS_THERE]():
                    jobs.back_up(self._app, at_once=True)
                    self.reopen()
                elif config.get(this_computer.IS_DAMAGED):
                    self.reopen()
                self.follow_settings()
