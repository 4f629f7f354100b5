"""Serve an app with waitress, set up for a school's worth of tablets."""

import errno
import gc
import io
import logging
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address
from wsgiref.types import WSGIApplication

import click
import segno
from waitress.server import create_server

from edu_pyramid import networks
from edu_pyramid.errors import SetupError, quoted

#: A browser holds up to six, so 600 tablets can hold 3,600.
MAX_CONNECTIONS = 5000
#: Windows has only select(), which takes 512 sockets.
MAX_WINDOWS_CONNECTIONS = 500
#: A proxy must drop an idle connection first, or a request can meet one as it closes.
IDLE_SECONDS = 75
#: Above the app's own limits, so that a file that is a little too big gets the app's message.
MAX_UPLOAD_MEGABYTES = 64
#: Enough that a few slow requests, or a few that wait to write, leave threads for the rest.
_THREADS = 8
#: At the usual 700, Python looks for cycles in the middle of nearly every request.
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
#: Closing a terminal sends the last of these. Windows lacks it.
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP")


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


def run(app: WSGIApplication, listener: socket.socket) -> None:
    """Print the address to open, and serve until Ctrl-C or another signal to stop."""
    server = create_server(
        app,
        sockets=[listener],
        threads=_THREADS,
        connection_limit=_make_room_for_connections(),
        asyncore_use_poll=True,
        channel_timeout=IDLE_SECONDS,
        cleanup_interval=5,
        max_request_body_size=MAX_UPLOAD_MEGABYTES * 2**20,
        # A download that nobody reads then waits in a temporary file, and holds no thread.
        outbuf_high_watermark=2**31,
        # The app decides whether to trust these headers.
        clear_untrusted_proxy_headers=False,
        # A tablet that leaves the Wi-Fi is no fault.
        log_socket_errors=False,
    )
    # It would log a warning each time that a request waits for a thread.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    tune_gc()
    with suppress(KeyboardInterrupt):
        _on_stop_signals(_stop_once)
        host, port = listener.getsockname()[:2]
        click.echo(greeting(host, port, getattr(sys.stdout, "encoding", None) or "ascii"))
        server.run()


def _on_stop_signals(handler: Callable[[int, object], None]) -> None:
    for stop in (getattr(signal, name) for name in _STOP_SIGNALS if hasattr(signal, name)):
        # Under nohup, SIGHUP is ignored and must stay so.
        if stop.name != "SIGHUP" or signal.getsignal(stop) is not signal.SIG_IGN:
            signal.signal(stop, handler)


def _stop_once(_number: int, _frame: object) -> None:
    """Stop, and ignore further signals, since a second Ctrl-C would cancel the last backup."""
    _on_stop_signals(lambda _number, _frame: None)
    raise KeyboardInterrupt


def tune_gc() -> None:
    """What has been loaded by now is never garbage, so Python need not keep looking through it."""
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def _make_room_for_connections() -> int:
    """Raise the limit on open files, 256 on macOS, and say how many connections fit."""
    if sys.platform == "win32":
        return MAX_WINDOWS_CONNECTIONS
    import resource

    # A connection may need a temporary file too.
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
