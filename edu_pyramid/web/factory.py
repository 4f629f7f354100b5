"""Put the app together."""

from pathlib import Path

from flask import Flask

from edu_pyramid import paths
from edu_pyramid.store import limits, startup
from edu_pyramid.web import (
    accounts,
    addresses,
    assets,
    classes,
    dates,
    deployment,
    errors,
    family,
    front,
    home_screen,
    housekeeping,
    invitations,
    languages,
    logs,
    printables,
    rates,
    screening,
    security,
    transfer,
    visitor,
)
from edu_pyramid.web.bluff import api as bluff_api
from edu_pyramid.web.bluff import in_class, lobby
from edu_pyramid.web.family import card_games
from edu_pyramid.web.join import cards, home
from edu_pyramid.web.join import routes as join
from edu_pyramid.web.play import api, deals, mine, page, quick
from edu_pyramid.web.report import progress
from edu_pyramid.web.report import routes as report
from edu_pyramid.web.sessions import board, following, projector, stations, summary

_BLUEPRINTS = (
    front.blueprint,
    home_screen.blueprint,
    *accounts.blueprints,
    *classes.blueprints,
    invitations.blueprint,
    transfer.blueprint,
    family.blueprint,
    join.blueprint,
    cards.blueprint,
    home.blueprint,
    page.blueprint,
    api.blueprint,
    deals.blueprint,
    quick.blueprint,
    mine.blueprint,
    report.blueprint,
    progress.blueprint,
    board.blueprint,
    following.blueprint,
    projector.blueprint,
    stations.blueprint,
    summary.blueprint,
    lobby.blueprint,
    bluff_api.blueprint,
    in_class.blueprint,
    printables.blueprint,
    card_games.blueprint,
)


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
    for blueprint in _BLUEPRINTS:
        app.register_blueprint(blueprint)
    return app
