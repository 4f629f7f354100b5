"""`edu-pyramid serve` and `edu-pyramid open`"""

import socket
from contextlib import suppress
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from flask import Flask

host_option = click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    help="The address to listen on; 0.0.0.0 lets in other devices on your network.",
)
port_option = click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="The port to listen on; 0 picks a free one.",
)


@click.command()
@host_option
@port_option
def serve(host: str, port: int) -> None:
    """Bring the database up to date, then serve the app.

    EDU_PYRAMID_DATA names the folder for the SQLite file.
    EDU_PYRAMID_DATABASE_URL names another database.
    EDU_PYRAMID_BACKUPS names another folder for the backups.
    """
    from edu_pyramid import server
    from edu_pyramid.web import create_app

    with server.listen(host, port) as listener:
        serve_app(create_app(), listener)


def serve_app(app: "Flask", listener: socket.socket) -> None:
    from edu_pyramid import server
    from edu_pyramid.web.common import addresses
    from edu_pyramid.web.setup import housekeeping

    app.config[addresses.LISTENS_ON] = listener.getsockname()[0]
    housekeeping.housekeeping_of(app).start()
    server.run(app, listener)
    # The terminal may have been closed.
    with suppress(OSError):
        click.echo("Stopping. Any last backup takes a moment.")


@click.command("open")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help="The port to listen on; 0 picks a free one.  [default: the last one used, at first 8000]",
)
def open_app(port: int | None) -> None:
    """Serve the app, and open it in the browser. If it is running already, only open it.

    Its page "This computer" lets tablets join, saves and restores backups, and stops it.
    """
    from edu_pyramid.desktop import starting

    starting.start(port)
