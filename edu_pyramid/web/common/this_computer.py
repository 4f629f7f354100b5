"""The computer that runs the app: whether the visitor is at it, and what they can do there."""

from ipaddress import ip_address
from pathlib import Path
from typing import Protocol
from urllib.parse import urlsplit

from flask import current_app, request

from edu_pyramid import computer_settings

#: In the app's config, under `edu-pyramid open`: its Controls.
CONTROLS = "CONTROLS"
#: In the app's config: a request has met a damaged part of the database.
IS_DAMAGED = "IS_DAMAGED"


class Controls(Protocol):
    @property
    def tablets_address(self) -> str | None:
        """Where other devices are let in just now, if anywhere."""

    def follow_settings(self) -> None:
        """Start, move or stop listening for tablets, as the computer's settings say."""

    def stop_soon(self) -> None:
        """Stop the app, once the present request has had its answer."""

    def restore(self, backup: Path) -> None:
        """Replace all the data, keeping a copy of it. Later requests go to a new app."""

    def start_afresh(self) -> None:
        """Make an empty database in place of a missing or damaged one."""

    def reopen(self) -> None:
        """Look for the database again."""


def controls() -> Controls | None:
    found: Controls | None = current_app.config.get(CONTROLS)
    return found


def settings() -> computer_settings.Settings:
    return computer_settings.read(current_app.config["DATA_FOLDER"])


def change_settings(**changes: object) -> None:
    computer_settings.change(current_app.config["DATA_FOLDER"], **changes)


def is_named_by(host: str) -> bool:
    try:
        ip = ip_address(host)
    except ValueError:
        return f".{host}".rstrip(".").endswith(".localhost")
    return ip.is_loopback or ip.is_unspecified


def has_visitor() -> bool:
    """Whether the visitor is at this computer. A local proxy is told apart by its headers."""
    return (
        is_named_by(request.remote_addr or "")
        and is_named_by(urlsplit(request.host_url).hostname or "")
        and "X-Forwarded-For" not in request.headers
    )
