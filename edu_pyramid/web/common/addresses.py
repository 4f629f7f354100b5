"""Addresses that work on other devices, for links, cards and QR codes."""

import os
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any
from urllib.parse import urlsplit

import ifaddr
import segno
from flask import Flask, current_app, g, request, url_for
from markupsafe import Markup

from edu_pyramid.errors import SetupError, quoted
from edu_pyramid.store import codes

#: In the app's config: the address that `serve` listens on.
LISTENS_ON = "LISTENS_ON"
PUBLIC_URL = "EDU_PYRAMID_PUBLIC_URL"
_LOCAL_ENDINGS = (".local", ".lan", ".home", ".internal", ".localdomain", ".home.arpa", ".test")


def network_addresses() -> list[str]:
    """The likeliest first: addresses that start 172 are often those of virtual machines."""
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    ipv4 = (ip_address(ip) for ip in found if isinstance(ip, str))
    usable = (str(ip) for ip in ipv4 if not (ip.is_loopback or ip.is_link_local))
    return sorted(usable, key=lambda ip: (ip.startswith("172."), not ip.startswith("192.168.")))


def _as_ip(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host)
    except ValueError:
        return None


def _is_this_computer(host: str) -> bool:
    if ip := _as_ip(host):
        return ip.is_loopback or ip.is_unspecified
    return f".{host}".rstrip(".").endswith(".localhost")


def _origin() -> str:
    if configured := current_app.config[PUBLIC_URL]:
        return str(configured)
    asked = urlsplit(request.host_url)
    if not _is_this_computer(asked.hostname or "localhost"):
        return f"{asked.scheme}://{asked.netloc}"
    if "network_host" not in g:
        by_name = f"{socket.gethostname().partition('.')[0]}.local"
        g.network_host = next(iter(network_addresses()), by_name)
    return f"{asked.scheme}://{g.network_host}" + (f":{asked.port}" if asked.port else "")


def public_url(endpoint: str, **values: Any) -> str:
    return _origin() + url_for(endpoint, **values)


def only_this_computer() -> bool:
    """Whether the server turns other devices away, with no proxy known to let them in."""
    host = current_app.config.get(LISTENS_ON)
    return bool(host and ip_address(host).is_loopback and not current_app.config[PUBLIC_URL])


def option_to_open_up() -> str:
    """What to add to the command that started the server, which may have been `make run`."""
    return "HOST=0.0.0.0" if "MAKELEVEL" in os.environ else "--host 0.0.0.0"


def reachable_from_home() -> bool:
    """Judged by the address alone."""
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


def _configured_url() -> str:
    url = os.environ.get(PUBLIC_URL, "").strip().rstrip("/")
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and url == f"{parts.scheme}://{parts.netloc}"
        usable = usable and not _is_this_computer(parts.hostname or "localhost")
    except ValueError:
        usable = False
    if url and not usable:
        raise SetupError(
            f"{PUBLIC_URL} must be the address that other devices open, "
            f"such as https://maths.example.org, not {quoted(url)}."
        )
    return url


def init_app(app: Flask) -> None:
    app.config[PUBLIC_URL] = _configured_url()
    for function in (
        public_url,
        qr_code,
        only_this_computer,
        option_to_open_up,
        reachable_from_home,
    ):
        app.add_template_global(function)
    app.add_template_filter(codes.spaced, "spaced")
