"""Logs that say what failed and where, and nothing of whom.

An address may hold a class code, a card's token or an invitation's code, and an exception's
message may quote any value. So a line gives the route's rule, and the kind and place of a fault.
"""

import logging
import re
import traceback

from flask import Flask, has_request_context, request
from sqlalchemy.exc import DBAPIError, OperationalError

_SERVERS = ("waitress", "gunicorn.error")
#: How Flask, waitress and gunicorn begin the lines that go on to quote a request.
_QUOTES_A_REQUEST = re.compile(
    "Exception on|Exception while serving|Client disconnected while serving"
    "|Error handling request|Invalid request"
)


def route() -> str:
    rule = request.url_rule if has_request_context() else None
    return f"{request.method} {rule}" if rule else "a request"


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


def _keep_private(record: logging.LogRecord) -> bool:
    if opening := _QUOTES_A_REQUEST.match(str(record.msg)):
        record.msg, record.args = "%s [%s]", (opening[0], route())
    if record.exc_info:
        record.exc_text, record.exc_info = _traceback(record.exc_info[1]), None
    return True


def init_app(app: Flask) -> None:
    for logger in (app.logger, *map(logging.getLogger, _SERVERS)):
        logger.addFilter(_keep_private)
