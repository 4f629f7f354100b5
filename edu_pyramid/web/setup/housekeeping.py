"""Starts an app's background jobs."""

from flask import Flask

from edu_pyramid.jobs import Housekeeping


def housekeeping_of(app: Flask) -> Housekeeping:
    found: Housekeeping = app.extensions["housekeeping"]
    return found


def init_app(app: Flask) -> None:
    app.extensions["housekeeping"] = Housekeeping(app)

    # The first request starts the thread, since a thread does not survive a server's fork.
    @app.before_request
    def start_once() -> None:
        if not app.testing:
            housekeeping_of(app).start()
