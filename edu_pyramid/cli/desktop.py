"""Run the app for someone at this computer: find it or start it, and show it in their browser."""

import json
import socket
import threading
import webbrowser
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException

import click

from edu_pyramid import computer_settings, paths
from edu_pyramid.cli import server
from edu_pyramid.cli.controls import Controls
from edu_pyramid.errors import SetupError
from edu_pyramid.store.database import data_folder
from edu_pyramid.store.database.backups import daily
from edu_pyramid.web import create_app
from edu_pyramid.web.common import this_computer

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
        # The port comes first: if an older version holds it, its database must stay as it is.
        listener = server.listen(_HOST, port)
    except SetupError:
        if _is_the_app(port):
            click.echo(f"Edu Pyramid is running already. Open {_address(port)}")
            webbrowser.open(_address(port))
            return
        if asked_port is not None:
            raise
        listener = _listen_above(port)
    with listener:
        port = listener.getsockname()[1]
        if port != last_port:
            computer_settings.change(folder, port=port)
        _serve(listener, port)


def _serve(listener: socket.socket, port: int) -> None:
    app = create_app()
    folder = app.config["DATA_FOLDER"]
    backups = app.config[daily.FOLDER] = app.config[daily.FOLDER] or daily.usual_folder(folder)
    controls = app.config[this_computer.CONTROLS] = Controls(folder, port, backups)
    with controls.watching():
        # Some browsers' commands return only when their window is closed.
        threading.Thread(target=webbrowser.open, args=[_address(port)], daemon=True).start()
        server.run(app, listener)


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
    """Whoever double-clicks cannot be asked for another port."""
    for port in range(taken + 1, min(taken + _SPARE_PORTS, 2**16)):
        with suppress(SetupError):
            return server.listen(_HOST, port)
    return server.listen(_HOST, 0)
