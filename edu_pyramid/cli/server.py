"""Serve an app with waitress, set up for a school's worth of tablets."""

import errno
import gc
import io
import os
import signal
import socket
import sys
from contextlib import suppress
from ipaddress import ip_address
from typing import Any

import click
import segno
from flask import Flask
from waitress.server import create_server

from edu_pyramid import networks
from edu_pyramid.cli import pacing
from edu_pyramid.errors import SetupError, quoted
from edu_pyramid.web.common import addresses

#: A browser holds up to six, so a class of thirty can hold 180.
MAX_CONNECTIONS = 1000
#: Well above the app's own limits, so that it is the app that explains a refusal.
MAX_BODY_BYTES = 32 * 1024 * 1024
#: Open files kept back for the database, templates and static files.
_SPARE_FILES = 100
_BUSIEST_PAGES = ("activities/pyramid/table.html", "sessions/tiles.html")


def listen(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
        # Where a name has both, IPv4 is the one that every device can reach.
        family, *_, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
        return socket.create_server(address, family=family)
    except (OSError, UnicodeError) as error:
        raise SetupError(_why_not(host, port, error)) from None


def _why_not(host: str, port: int, error: OSError | UnicodeError) -> str:
    if isinstance(error, socket.gaierror | UnicodeError) or error.errno == errno.EADDRNOTAVAIL:
        return (
            f"{quoted(host)} is not an address of this computer. "
            "Use --host 127.0.0.1, or --host 0.0.0.0 to let in other devices."
        )
    if error.errno == errno.EADDRINUSE:
        return f"Port {port} is in use. Stop the program that has it, or pick another with --port."
    cause = os.strerror(error.errno) if error.errno else error
    return f"Cannot listen on port {port} ({cause}). Pick another with --port."


def run(app: Flask, listener: socket.socket) -> None:
    """Print the address to open, and serve until Ctrl-C or SIGTERM."""
    host, port = listener.getsockname()[:2]
    app.config[addresses.LISTENS_ON] = host
    channels: dict[int, Any] = {}
    server = create_server(
        app,
        map=channels,
        sockets=[listener],
        _dispatcher=pacing.MovesFirst(),
        connection_limit=_make_room_for_connections(),
        # The app decides whether to trust them.
        clear_untrusted_proxy_headers=False,
        max_request_body_size=MAX_BODY_BYTES,
    )
    # Otherwise the first class of the day waits for these.
    for template in app.jinja_env.list_templates(filter_func=_BUSIEST_PAGES.__contains__):
        app.jinja_env.get_template(template)
    gc.freeze()
    with suppress(KeyboardInterrupt):
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, signal.default_int_handler)
        click.echo(greeting(host, port, getattr(sys.stdout, "encoding", None) or "ascii"))
        pacing.attend(channels, server.task_dispatcher)


def _make_room_for_connections() -> int:
    """Raise the limit on open files, 256 on macOS, and say how many connections fit."""
    if sys.platform == "win32":
        return 500  # There is only select(), which takes 512 sockets.
    import resource

    # A connection may hold a file that it is sending, beside its socket.
    wanted = 2 * MAX_CONNECTIONS + _SPARE_FILES
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    soft, hard = (wanted if n == resource.RLIM_INFINITY else min(n, wanted) for n in limits)
    if soft < hard:
        resource.setrlimit(resource.RLIMIT_NOFILE, (hard, limits[1]))
    return min(MAX_CONNECTIONS, max(hard - _SPARE_FILES, hard // 2))


def greeting(host: str, port: int, encoding: str = "ascii") -> str:
    address = ip_address(host)
    if address.version == 6:
        own, others = f"[{'::1' if address.is_unspecified else host}]", []
    elif address.is_unspecified:
        own, others = "127.0.0.1", [network.address for network in networks.find()]
    else:
        own, others = host, []
    lines = [f"Edu Pyramid is ready. Open http://{own}:{port}/"]
    lines += (f"On another device, open http://{other}:{port}/" for other in others)
    if others or not (address.is_loopback or address.is_unspecified):
        lines.append("Or scan this with a tablet's camera:")
        lines += _qr_lines(f"http://{others[0] if others else own}:{port}/", encoding)
    return "\n".join([*lines, "Press Ctrl-C to stop."])


def _qr_lines(text: str, encoding: str) -> list[str]:
    # Half blocks make a smaller code, where the terminal has them.
    compact = "▀▄█".encode(encoding, "ignore").decode(encoding) == "▀▄█"
    drawing = io.StringIO()
    segno.make_qr(text).terminal(drawing, compact=compact)
    lines = drawing.getvalue().splitlines()
    # segno's blocks are the light squares, so they must be light on any terminal.
    return [click.style(line, "bright_white", "black") for line in lines] if compact else lines
