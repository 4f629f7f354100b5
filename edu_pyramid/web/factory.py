"""Put the app together."""

import secrets
from pathlib import Path

from flask import Flask

from edu_pyramid import paths
from edu_pyramid.store import limits
from edu_pyramid.store.database import startup
from edu_pyramid.web import (
    accounts,
    activities,
    bluff,
    classes,
    computer,
    family,
    front,
    join,
    offline,
    play,
    printables,
    reports,
    sessions,
)
from edu_pyramid.web.computer import rescue
from edu_pyramid.web.setup import (
    assets,
    deployment,
    errors,
    form_rate,
    housekeeping,
    languages,
    logs,
    passing_on,
    request_checks,
    security,
    templating,
)

_FEATURES = (
    front,
    computer,
    printables,
    accounts,
    family,
    classes,
    join,
    sessions,
    play,
    activities,
    offline,
    bluff,
    reports,
)


def _blank_app(kind: type[Flask] = Flask) -> Flask:
    app = kind("edu_pyramid", static_folder=None, template_folder=paths.TEMPLATES)
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    return app


def create_app(folder: Path | None = None, database_url: str | None = None) -> Flask:
    """Make the app, and bring its database up to date. The environment gives the defaults."""
    app = assemble(Flask, folder, database_url)
    housekeeping.init_app(app)
    return app


def assemble(kind: type[Flask], folder: Path | None, database_url: str | None) -> Flask:
    """All of the app but its background thread."""
    app = _blank_app(kind)
    app.config.update(
        MAX_CONTENT_LENGTH=limits.BODY_BYTES,
        PERMANENT_SESSION_LIFETIME=limits.SIGN_IN_LIFE,
        SESSION_COOKIE_NAME="edu_pyramid",
        SESSION_COOKIE_SAMESITE="Lax",
        # A slow reply must not bring back the cookie of a sign-in that has since changed.
        SESSION_REFRESH_EACH_REQUEST=False,
    )
    startup.open_database(app, folder, database_url)
    for part in (
        deployment,
        assets,
        languages,
        templating,
        request_checks,
        security,
        passing_on,
        form_rate,
        logs,
        errors,
    ):
        part.init_app(app)
    for feature in _FEATURES:
        app.register_blueprint(feature.blueprint)
    return app


def create_rescue_app(folder: Path) -> Flask:
    """An app with no database, whose one page offers the backups."""
    app = _blank_app()
    app.config.update(
        DATA_FOLDER=folder,
        SECRET_KEY=secrets.token_hex(32),
        # The usual cookie must outlast this, so that a restore finds everyone still signed in.
        SESSION_COOKIE_NAME="edu_pyramid_rescue",
        SESSION_COOKIE_SAMESITE="Strict",
    )
    for part in (assets, languages, security, logs):
        part.init_app(app)
    app.add_url_rule("/manifest.webmanifest", "front.manifest", front.manifest)
    app.add_url_rule("/", "front.index", build_only=True)
    app.register_blueprint(rescue.blueprint)
    return app
