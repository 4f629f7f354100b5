"""The operator's settings: the public address, proxies and sign-ups. See docs/operators.md."""

import os
from urllib.parse import urlsplit

from flask import Flask, request
from werkzeug.middleware.proxy_fix import ProxyFix

from edu_pyramid.errors import SetupError, quoted
from edu_pyramid.web.common import signing, this_computer
from edu_pyramid.web.common.addresses import PUBLIC_URL

#: In the app's config: whether anyone may make an account.
SIGN_UPS_OPEN = "SIGN_UPS_OPEN"


class _Cookies(signing.Cookies):
    """Unlike SESSION_COOKIE_SECURE, this also follows the scheme that a trusted proxy reports."""

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure or str(app.config[PUBLIC_URL]).startswith("https:")


def _choice(name: str, default: str, *others: str) -> str:
    value = os.environ.get(name, "").strip().lower() or default
    if value not in (default, *others):
        raise SetupError(
            f"{name} must be one of {default}, {', '.join(others)}, not {quoted(value)}."
        )
    return value


def _configured_url() -> str:
    url = os.environ.get(PUBLIC_URL, "").strip().rstrip("/")
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and url == f"{parts.scheme}://{parts.netloc}"
        usable = usable and not this_computer.is_named_by(parts.hostname or "localhost")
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
    app.config[SIGN_UPS_OPEN] = _choice("EDU_PYRAMID_SIGN_UPS", "open", "closed") == "open"
    app.session_interface = _Cookies()
    if proxies := int(_choice("EDU_PYRAMID_PROXIES", "0", "1", "2", "3")):
        # Each proxy adds to the list of addresses, but hands on one scheme and one host.
        trusting = ProxyFix(app.wsgi_app, x_for=proxies, x_proto=1, x_host=1)
        app.wsgi_app = trusting  # type: ignore[method-assign]
