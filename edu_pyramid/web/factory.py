"""Put the app together."""

from importlib import import_module
from pathlib import Path

from flask import Flask

from edu_pyramid import paths
from edu_pyramid.store import limits, startup
from edu_pyramid.web import (
    addresses,
    assets,
    dates,
    deployment,
    errors,
    housekeeping,
    languages,
    logs,
    rates,
    screening,
    security,
    visitor,
)

#: The modules that each hold a `blueprint`, by package.
_ROUTES = {
    "": ("front", "home_screen", "printables"),
    "play": ("page", "api", "deals", "quick", "mine"),
    "bluff": ("lobby", "api", "in_class"),
    "join": ("routes", "cards", "home"),
    "accounts": ("routes", "recovery_codes", "second_adult", "privacy"),
    "invitations": ("routes",),
    "family": ("routes", "card_games"),
    "transfer": ("routes",),
    "report": ("routes", "progress"),
    "classes": ("routes", "adding", "pupils"),
    "sessions": ("board", "following", "stations", "projector", "summary"),
}


def create_app(folder: Path | None = None, database_url: str | None = None) -> Flask:
    """Make the app, and bring its database up to date. The environment gives the defaults."""
    app = Flask("edu_pyramid", static_folder=None, template_folder=paths.TEMPLATES)
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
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
        addresses,
        deployment,
        assets,
        languages,
        dates,
        screening,
        security,
        visitor,
        rates,
        logs,
        errors,
        housekeeping,
    ):
        part.init_app(app)
    for package, modules in _ROUTES.items():
        for module in modules:
            name = ".".join(filter(None, (__package__, package, module)))
            app.register_blueprint(import_module(name).blueprint)
    return app
