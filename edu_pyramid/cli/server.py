"""Serve an app with uvicorn, set up for a school's worth of tablets."""

import errno
import gc
import io
import os
import signal
import socket
import sys
import threading
from contextlib import suppress
from ipaddress import ip_address

import click
import segno
import uvicorn
from flask import Flask

from edu_pyramid import networks
from edu_pyramid.cli import asgi
from edu_pyramid.errors import SetupError, quoted
from edu_pyramid.web.common import addresses

#: A browser holds up to six, so 600 tablets can hold 3,600.
MAX_CONNECTIONS = 5000
#: Longer than a heartbeat, and short enough to free the connections that a page loaded over.
_KEEP_ALIVE_SECONDS = 10
_GOODBYE_SECONDS = 2
#: Long enough for a command to tidy up after its server has stopped.
_LAST_RESORT_SECONDS = 5
#: A move gives up Python's lock at each query, and would wait 5 ms for a busy thread each time.
_SWITCH_SECONDS = 0.0003
#: At the usual 700, Python looks for cycles in the middle of nearly every request.
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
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
    # A tablet that connects and then leaves the Wi-Fi must not hold its place for ever.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    settings = uvicorn.Config(
        asgi.adapt(app),
        http="httptools",
        loop="asyncio",
        ws="none",
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        # The app decides whether to trust them.
        proxy_headers=False,
        limit_concurrency=_make_room_for_connections(),
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=_GOODBYE_SECONDS,
    )
    # Otherwise the first class of the day waits for these.
    for template in app.jinja_env.list_templates(filter_func=_BUSIEST_PAGES.__contains__):
        app.jinja_env.get_template(template)
    calm_the_collector()
    sys.setswitchinterval(_SWITCH_SECONDS)
    with suppress(KeyboardInterrupt):
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, signal.default_int_handler)
        click.echo(greeting(host, port, getattr(sys.stdout, "encoding", None) or "ascii"))
        uvicorn.Server(settings).run([listener])
    # A request that is still in a thread can never reply, but Python would wait for it.
    last_resort = threading.Timer(_LAST_RESORT_SECONDS, os._exit, [0])
    last_resort.daemon = True
    last_resort.start()


def calm_the_collector() -> None:
    """What has been loaded by now is never garbage, so Python need not keep looking through it."""
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def _make_room_for_connections() -> int:
    """Raise the limit on open files, 256 on macOS, and say how many connections fit."""
    if sys.platform == "win32":
        return MAX_CONNECTIONS
    import resource

    # A connection that is being refused needs a file too.
    wanted = 2 * MAX_CONNECTIONS
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    soft, hard = (wanted if n == resource.RLIM_INFINITY else min(n, wanted) for n in limits)
    if soft < hard:
        resource.setrlimit(resource.RLIMIT_NOFILE, (hard, limits[1]))
    return hard // 2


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
