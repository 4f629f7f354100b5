"""Run the app for someone at this computer: find it or start it, and show it in their browser."""

import json
import socket
import threading
import webbrowser
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

import click

from edu_pyramid import computer_settings, paths, server
from edu_pyramid.desktop import log_file
from edu_pyramid.desktop.controls import Controls
from edu_pyramid.errors import SetupError
from edu_pyramid.store.database import data_folder, is_sqlite, locks, startup

_HOST = "127.0.0.1"
#: An app that is still starting holds its port, and answers once its database is up to date.
_PATIENCE_SECONDS = 30
_SPARE_PORTS = 20


def start(asked_port: int | None) -> None:
    folder = paths.data_folder()
    data_folder.prepare(folder)
    last_port = computer_settings.read(folder).port
    port = last_port if asked_port is None else asked_port
    try:
        listener = server.listen(_HOST, port)
    except SetupError:
        # Another login on this computer may have an Edu Pyramid of their own there.
        if _is_the_app(port) and _is_in_use(folder):
            click.echo(f"Edu Pyramid is running already. Open {_address(port)}")
            webbrowser.open(_address(port))
            return
        if asked_port is not None:
            raise
        listener = _listen_above(port)
    log_file.start(folder / "edu-pyramid.log")
    port = listener.getsockname()[1]
    controls = Controls(folder, port)
    with listener, controls.running():
        if port != last_port:
            computer_settings.change(folder, port=port)
        # Some browsers' commands return only when their window is closed.
        threading.Thread(target=webbrowser.open, args=[_address(port)], daemon=True).start()
        server.run(controls, listener)


def _is_in_use(folder: Path) -> bool:
    url = startup.locate(folder)
    with locks.try_alone(url) as is_alone:
        return not (is_alone and is_sqlite(url))


def _address(port: int) -> str:
    return f"http://{_HOST}:{port}/"


def _is_the_app(port: int) -> bool:
    try:
        with closing(HTTPConnection(_HOST, port, timeout=_PATIENCE_SECONDS)) as connection:
            connection.request("GET", "/manifest.webmanifest")
            manifest = json.loads(connection.getresponse().read(64 * 1024))
    except (OSError, HTTPException, ValueError):
        return False
    return isinstance(manifest, dict) and manifest.get("name") == "Edu Pyramid"


def _listen_above(taken: int) -> socket.socket:
    """Find the next free port, since whoever double-clicks cannot be asked for one."""
    for port in range(taken + 1, min(taken + _SPARE_PORTS, 2**16)):
        with suppress(SetupError):
            return server.listen(_HOST, port)
    return server.listen(_HOST, 0)
