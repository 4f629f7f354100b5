"""Addresses that work on other devices, for links, cards and QR codes."""

import os
import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import segno
from flask import current_app, g, request, url_for
from markupsafe import Markup

from edu_pyramid import networks
from edu_pyramid.web.common import this_computer

#: In the app's config: the address that `serve` listens on.
LISTENS_ON = "LISTENS_ON"
PUBLIC_URL = "EDU_PYRAMID_PUBLIC_URL"
_LOCAL_ENDINGS = (".local", ".lan", ".home", ".internal", ".localdomain", ".home.arpa", ".test")


class Change(NamedTuple):
    old: str
    new: str


def _as_ip(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host)
    except ValueError:
        return None


def is_chosen_here() -> bool:
    """Whether links carry one of this computer's addresses, which an adult at it may choose."""
    return this_computer.has_visitor() and not current_app.config[PUBLIC_URL]


def _own_host() -> str | None:
    """This computer's address and port, as a tablet would type them."""
    if "own_host" not in g:
        network = networks.for_tablets(this_computer.settings())
        port = urlsplit(request.host_url).port
        g.own_host = network and network.address + (f":{port}" if port else "")
    host: str | None = g.own_host
    return host


def _origin() -> str:
    if configured := current_app.config[PUBLIC_URL]:
        return str(configured)
    asked = urlsplit(request.host_url)
    if not this_computer.is_named_by(asked.hostname or "localhost"):
        return f"{asked.scheme}://{asked.netloc}"
    if host := _own_host():
        _save_given_out(host)
        return f"{asked.scheme}://{host}"
    by_name = f"{socket.gethostname().partition('.')[0]}.local"
    return f"{asked.scheme}://{by_name}" + (f":{asked.port}" if asked.port else "")


def _save_given_out(host: str) -> None:
    if is_chosen_here() and not (only_this_computer() or this_computer.settings().given_out):
        # On a full disk, still show the page, though its address cannot be saved.
        with suppress(OSError):
            this_computer.change_settings(given_out=host)


def changed_address() -> Change | None:
    """Set while cards and icons lead to an address that this computer no longer gives."""
    if not is_chosen_here() or only_this_computer():
        return None
    old = this_computer.settings().given_out
    new = _own_host() if old else None
    return Change(old, new) if new and new != old else None


def public_url(endpoint: str, **values: Any) -> str:
    return _origin() + url_for(endpoint, **values)


def only_this_computer() -> bool:
    """Whether the server turns other devices away, with no proxy known to let them in."""
    if controls := this_computer.controls():
        return not (controls.tablets_address or current_app.config[PUBLIC_URL])
    host = current_app.config.get(LISTENS_ON)
    return bool(host and ip_address(host).is_loopback and not current_app.config[PUBLIC_URL])


def option_to_open_up() -> str:
    """What to add to the command that started the server, which may have been `make run`."""
    return "HOST=0.0.0.0" if "MAKELEVEL" in os.environ else "--host 0.0.0.0"


def reachable_from_home() -> bool:
    """Whether the app's address looks like a public one. No connection is tried."""
    host = (urlsplit(_origin()).hostname or "").rstrip(".")
    if ip := _as_ip(host):
        return ip.is_global
    return "." in host and not host.endswith(_LOCAL_ENDINGS)


def qr_code(text: str) -> Markup:
    """Hidden from screen readers: a page gives the same in words beside it."""
    svg = segno.make_qr(text, error="m").svg_inline(
        omitsize=True, light="#fff", svgclass="qr", lineclass=None
    )
    return Markup(svg.replace("<svg", '<svg aria-hidden="true"', 1))
