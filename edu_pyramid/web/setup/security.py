"""The guards on every request: CSRF tokens, and the headers that hold a page to its own host."""

from collections.abc import Callable
from typing import TypeVar

from flask import Flask, Response, request
from flask_wtf import CSRFProtect

_View = TypeVar("_View", bound=Callable[..., object])

csrf = CSRFProtect()

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    # Flask-WTF needs a referrer on HTTPS.
    "Referrer-Policy": "same-origin",
    # After signing out, the Back button must show nothing of the last user.
    "Cache-Control": "no-store",
}
#: These run under their page's policy, and their own would add 6 kB to a table's first load.
_PARTS = ("text/css", "text/javascript")


def checks_its_own_token(view: _View) -> _View:
    """For a route that takes a game's token or a player pass in place of the CSRF token."""
    csrf.exempt(view)
    return view


def _add_headers(response: Response) -> Response:
    is_part_of_a_page = request.endpoint == "static" and response.mimetype in _PARTS
    for name, value in _HEADERS.items():
        if not (is_part_of_a_page and name == "Content-Security-Policy"):
            response.headers.setdefault(name, value)
    return response


def init_app(app: Flask) -> None:
    # A tablet stays open all day. The token still ends with its cookie.
    app.config["WTF_CSRF_TIME_LIMIT"] = None
    csrf.init_app(app)
    app.after_request(_add_headers)
