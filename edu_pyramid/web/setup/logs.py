"""Logs that say what failed and where, and nothing of whom.

An address may hold a class code, a card's token or an invitation's code, and an exception's
message may quote any value. So a line gives the route's rule, and a fault's kind and location.
"""

import logging
import sys
import traceback

from flask import Flask, has_request_context, request
from sqlalchemy.exc import DBAPIError, OperationalError

_SERVERS = ("waitress", "gunicorn.error")


def route() -> str:
    rule = request.url_rule if has_request_context() else None
    return f"{request.method} {rule}" if rule else "the server"


def cause(error: BaseException) -> str:
    """The kind of error, with its message only where that cannot hold anyone's data."""
    detail = None
    if isinstance(error, DBAPIError) and error.orig:
        # The state of the database, such as a full disk. PostgreSQL's later lines quote rows.
        state = isinstance(error, OperationalError) and str(error.orig).partition("\n")[0]
        error = error.orig
        constraint = getattr(getattr(error, "diag", None), "constraint_name", None)
        # Python's SQLite driver ends its own message with the text that it could not read.
        detail = state.partition(" with text ")[0] if state else constraint
    elif isinstance(error, OSError):
        detail = error.strerror
    return f"{type(error).__name__}: {detail}" if detail else type(error).__name__


def _traceback(error: BaseException | None) -> str:
    chain: list[BaseException] = []
    while error is not None and error not in chain:
        chain.insert(0, error)
        error = error.__cause__ or error.__context__
    return "\n".join(
        f"Traceback (most recent call last):\n{''.join(traceback.format_tb(each.__traceback__))}"
        + cause(each)
        for each in chain
    )


def _reword(record: logging.LogRecord, error: BaseException) -> None:
    record.msg, record.args = "%s in %s", (cause(error), route())


def _hide_exception(record: logging.LogRecord) -> bool:
    if record.exc_info and (error := record.exc_info[1]):
        # Flask's line quotes the address. Outside a request, the app's lines are our own.
        if has_request_context():
            _reword(record, error)
        record.exc_text, record.exc_info = _traceback(error), None
    return True


def _hide_failed_request(record: logging.LogRecord) -> bool:
    """Reword a line logged while an error is handled, since it may quote the request."""
    if error := record.exc_info[1] if record.exc_info else sys.exception():
        _reword(record, error)
    return _hide_exception(record)


def init_app(app: Flask) -> None:
    app.logger.addFilter(_hide_exception)
    for server in _SERVERS:
        logging.getLogger(server).addFilter(_hide_failed_request)
