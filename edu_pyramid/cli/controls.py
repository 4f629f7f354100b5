"""What the page "This computer" does under `edu-pyramid open`.

Tablets are served by a second process, on the same database. Ending it closes its port and every
connection, whatever the web server, and nothing that reaches it can stop the app.
"""

import multiprocessing
import signal
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.process import BaseProcess
from pathlib import Path

from edu_pyramid import computer_settings, networks
from edu_pyramid.cli import server
from edu_pyramid.errors import SetupError
from edu_pyramid.store.database.backups import daily
from edu_pyramid.web import create_app

_WATCH_SECONDS = 5
_GOODBYE_SECONDS = 1
_ENDING_SECONDS = 3


class Controls:
    def __init__(self, folder: Path, port: int, backups: Path) -> None:
        self._folder, self._port, self._backups = folder, port, backups
        self._process: BaseProcess | None = None
        self._changing = threading.Lock()
        self._closed = threading.Event()
        self.tablets_address: str | None = None

    def follow_settings(self) -> None:
        with self._changing:
            wanted = self._wanted_address()
            if wanted == self.tablets_address and self._process and self._process.is_alive():
                return
            self._stop_listening()
            if wanted:
                # The page says that tablets cannot join, and the watcher tries again.
                with suppress(SetupError):
                    self._listen(wanted)

    def stop_soon(self) -> None:
        threading.Timer(_GOODBYE_SECONDS, signal.raise_signal, [signal.SIGINT]).start()

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Follow the laptop as it joins a network, or is given a new address."""
        self.follow_settings()
        threading.Thread(target=self._watch, name="networks", daemon=True).start()
        try:
            yield
        finally:
            self._closed.set()
            self.follow_settings()

    def _watch(self) -> None:
        while not self._closed.wait(_WATCH_SECONDS):
            # Asking for the adapters can fail while they are changing.
            with suppress(OSError):
                self.follow_settings()

    def _wanted_address(self) -> str | None:
        settings = computer_settings.read(self._folder)
        if self._closed.is_set() or not settings.tablets_join:
            return None
        network = networks.for_tablets(settings)
        return network.address if network else None

    def _listen(self, address: str) -> None:
        # Tablets that come while the process is starting wait on this socket.
        with server.listen(address, self._port) as listener:
            # A fork would copy the other threads' locks, and the database's connections.
            process = multiprocessing.get_context("spawn").Process(
                target=_serve_tablets, args=[listener, self._folder, self._backups], daemon=True
            )
            process.start()
        self._process, self.tablets_address = process, address

    def _stop_listening(self) -> None:
        if process := self._process:
            process.terminate()
            process.join(_ENDING_SECONDS)
            process.kill()
            process.join()
        self._process = self.tablets_address = None


def _serve_tablets(listener: socket.socket, folder: Path, backups: Path) -> None:
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(KeyboardInterrupt):
        app = create_app(folder)
        app.config[daily.FOLDER] = backups
        server.run(app, listener)


def _end_with_parent() -> None:
    """If the app is killed, it must not stay open to the network with no page to close it."""
    if parent := multiprocessing.parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)
