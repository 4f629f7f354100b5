"""What a failed request gets: JSON for scripts, and a kind page for people."""

from flask import Flask, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from flask_wtf.csrf import CSRFError
from sqlalchemy.exc import DatabaseError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError
from werkzeug.exceptions import BadRequest, HTTPException, ServiceUnavailable

from edu_pyramid.errors import InputError
from edu_pyramid.solitaire.events import EventError
from edu_pyramid.store.database import damage, db
from edu_pyramid.store.play.games import ConflictError
from edu_pyramid.web.common import this_computer
from edu_pyramid.web.setup import logs


def _explain(error: HTTPException) -> str:
    if isinstance(error, CSRFError):
        return _("This page has gone stale. Go back, reload it, and try again.")
    if error.description and error.description != type(error).description:
        return error.description
    causes = {
        403: _("This page belongs to someone else."),
        404: _("There is nothing at this address. It may have been deleted."),
        405: _("This address cannot be opened directly."),
        413: _("That is too big to send."),
        429: _("That was too many tries. Wait a few minutes, then try again."),
        500: _("Something went wrong on our side. Please try again."),
        503: _("The server cannot save anything just now. Please try again soon."),
    }
    return causes.get(error.code or 0, _("That request could not be understood."))


def _reply(status: int, message: str, **details: int) -> ResponseReturnValue:
    db.session.rollback()
    # A malformed Host header gets JSON too, since a page's links cannot be built from it.
    if request.path.startswith("/api/") or isinstance(request.routing_exception, BadRequest):
        return jsonify(error=message, **details), status
    return render_template("error.html", message=message, status=status), status


def _http_error(error: HTTPException) -> ResponseReturnValue:
    return _reply(error.code or 500, _explain(error))


def _bad_input(error: InputError) -> ResponseReturnValue:
    details = {"index": error.index} if isinstance(error, EventError) else {}
    return _reply(422, str(error), **details)


def _conflict(error: ConflictError) -> ResponseReturnValue:
    return _reply(409, str(error))


def init_app(app: Flask) -> None:
    def database_failed(error: Exception) -> ResponseReturnValue:
        app.logger.error("The database failed in %s: %s", logs.route(), logs.cause(error))
        return _http_error(ServiceUnavailable())

    def database_refused(error: DatabaseError) -> ResponseReturnValue:
        if not damage.is_corruption(error.orig):
            raise error
        app.config[this_computer.IS_DAMAGED] = True
        app.logger.error(
            "The database is damaged, as %s found. "
            "Stop the server and start it again: it will say what to do.",
            logs.route(),
        )
        return _reply(
            503, _("The saved data is damaged. Ask whoever runs Edu Pyramid to restore a backup.")
        )

    app.register_error_handler(DatabaseError, database_refused)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(InputError, _bad_input)
    app.register_error_handler(ConflictError, _conflict)
    for failure in (OperationalError, PoolTimeoutError):
        app.register_error_handler(failure, database_failed)
