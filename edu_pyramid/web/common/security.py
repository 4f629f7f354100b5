"""The guards on every request: CSRF tokens, and the headers that hold a page to its own host."""

from flask import Flask, Response
from flask_wtf import CSRFProtect

csrf = CSRFProtect()

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    # Flask-WTF needs a referrer on HTTPS.
    "Referrer-Policy": "same-origin",
    # So that Back, after signing out, shows nothing of the last user.
    "Cache-Control": "no-store",
}


def _add_headers(response: Response) -> Response:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    return response


def init_app(app: Flask) -> None:
    # A tablet stays open all day. The token still ends with its cookie.
    app.config["WTF_CSRF_TIME_LIMIT"] = None
    csrf.init_app(app)
    app.after_request(_add_headers)
