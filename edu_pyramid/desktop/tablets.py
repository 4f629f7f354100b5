"""Letting tablets in. They are served by a second process, on the same database.

Ending that process closes its port and every connection, and nothing that reaches it can stop the
app.
"""

import multiprocessing
import signal
import socket
import threading
from contextlib import suppress
from multiprocessing.process import BaseProcess
from pathlib import Path

from edu_pyramid import server
from edu_pyramid.desktop import log_file
from edu_pyramid.errors import SetupError
from edu_pyramid.web import create_app
from edu_pyramid.web.setup import housekeeping
from edu_pyramid.web.setup.deployment import SIGN_UPS_OPEN

_ENDING_SECONDS = 3


class Tablets:
    def __init__(self, folder: Path, port: int) -> None:
        self._folder, self._port = folder, port
        self._process: BaseProcess | None = None
        self.address: str | None = None

    def listen_at(self, address: str | None) -> None:
        """Let tablets in at this address. With None, stop letting them in."""
        if address == self.address and self._process and self._process.is_alive():
            return
        self._stop_listening()
        if address:
            # The page says that tablets cannot join, and the watcher tries again.
            with suppress(SetupError):
                self._listen(address)

    def _listen(self, address: str) -> None:
        # Tablets that come while the process is starting wait on this socket.
        with server.listen(address, self._port) as listener:
            # A fork would copy the other threads' locks, and the database's connections.
            process = multiprocessing.get_context("spawn").Process(
                target=_serve_tablets, args=[listener, self._folder], daemon=True
            )
            process.start()
        self._process, self.address = process, address

    def _stop_listening(self) -> None:
        if process := self._process:
            process.terminate()
            process.join(_ENDING_SECONDS)
            process.kill()
            process.join()
        self._process = self.address = None


def _serve_tablets(listener: socket.socket, folder: Path) -> None:
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(KeyboardInterrupt):
        log_file.start(folder / "tablets.log")
        app = create_app(folder)
        # Anyone on the Wi-Fi can reach this, so an account made here needs an invitation.
        app.config[SIGN_UPS_OPEN] = False
        # The first process does the housekeeping, and the last backup once this one has ended.
        housekeeping.housekeeping_of(app).stop()
        server.run(app, listener)


def _end_with_parent() -> None:
    """If the app is killed, it must not stay open to the network with no page to close it."""
    if parent := multiprocessing.parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)
