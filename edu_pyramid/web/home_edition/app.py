"""The served app, less what needs a server, with a PIN in place of an account."""

from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from flask import Flask, Request, Response, render_template, request
from flask.sessions import SecureCookieSession, SessionInterface
from jinja2 import FileSystemLoader

from edu_pyramid import paths
from edu_pyramid.store.database import installation
from edu_pyramid.store.database.backups import daily
from edu_pyramid.web import factory
from edu_pyramid.web.common import visitor
from edu_pyramid.web.common.loaders import load_adult
from edu_pyramid.web.home_edition import blueprint, unlocking
from edu_pyramid.web.play import passes
from edu_pyramid.web.setup.security import csrf

#: The key of the device's one guest. It is also the pass in the state that comes with the site.
GUEST = "guest"
#: The browser has promised to keep the data, or the app is on the home screen.
IS_KEPT = "X-Is-Kept"
_ADDS_A_CHILD = ("family.add_child", "family.import_child", "home_edition.restore_copy")
_NEEDS_A_SERVER = (
    *("accounts.*", "classes.*", "computer.*", "join.*", "sessions.*"),
    *("family.*shar*", "family.invite_adult", "family.withdraw_invitation"),
    *("bluff.join", "bluff.class_table", "bluff.poll_seating"),
)
_NEEDS_NONE = tuple(f"accounts.{name}" for name in ("home", "privacy", "delete_child", "unlock"))


class _HomeApp(Flask):
    def add_url_rule(
        self, rule: str, endpoint: str | None = None, *rest: Any, **options: Any
    ) -> None:
        if endpoint in _NEEDS_NONE or not any(
            fnmatch(str(endpoint), each) for each in _NEEDS_A_SERVER
        ):
            super().add_url_rule(rule, endpoint, *rest, **options)


class _OneSession(SessionInterface):
    """A service worker cannot set a cookie, and there is only one visitor."""

    def __init__(self, values: dict[str, Any]) -> None:
        self._session = SecureCookieSession(values)

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        return self._session

    def save_session(self, *_reply: Any) -> None:
        """It stays in memory, so the grown-ups' pages are locked at each start."""


def create(folder: Path) -> Flask:
    app = factory.assemble(_HomeApp, folder, "")
    app.config.update({installation.IDENTITY: "home", daily.FOLDER: None})
    app.config["WTF_CSRF_CHECK_DEFAULT"] = False
    # A template there takes the place of the served app's template of the same name.
    app.jinja_loader = FileSystemLoader([paths.TEMPLATES / "home_edition", paths.TEMPLATES])
    app.view_functions["accounts.unlock"] = unlocking.unlock
    app.register_blueprint(blueprint)
    app.before_request(_check_request)
    # Flask runs the last of these first, and this one needs the other's header.
    app.after_request_funcs[None].insert(0, _allow_own_frame)
    return app


def sign_in(app: Flask, token: str) -> None:
    app.session_interface = _OneSession({"token": token, "device": GUEST})


def _check_request() -> str | None:
    # A page may be older than Python's start, and so than its token. The service worker lets only
    # the app's own pages reach the API.
    if not request.path.startswith("/api/"):
        csrf.protect()
    if request.headers.get("X-Player-Pass") == GUEST:
        request.environ["HTTP_X_PLAYER_PASS"] = passes.issue(visitor.current().guest)
    if request.endpoint in _ADDS_A_CHILD and IS_KEPT not in request.headers:
        load_adult()
        return render_template("home_edition/install.html")
    return None


def _allow_own_frame(response: Response) -> Response:
    response.content_security_policy.frame_ancestors = "'self'"
    return response
