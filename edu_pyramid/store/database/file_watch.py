"""Refuses to commit to a SQLite file that has gone.

An open file can still be written once it is deleted, and all of that is lost when it is closed.
"""

import os
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from sqlalchemy import Connection, Engine, event
from sqlalchemy.exc import OperationalError


def watch(engine: Engine) -> Callable[[], bool]:
    """Returns a function that says whether the file is still there."""
    database = Path(str(engine.url.database))
    opened = database.stat()
    message = (
        f"{database} was removed, emptied or replaced while the server ran. "
        "Stop the server and start it again: it will say what to do."
    )

    def is_there() -> bool:
        with suppress(OSError):
            found = database.stat()
            return found.st_size > 0 and os.path.samestat(found, opened)
        return False

    @event.listens_for(engine, "commit")
    def before_commit(connection: Connection) -> None:
        if not is_there():
            # SQLAlchemy counts the transaction as ended, and would leave the write lock held.
            connection.connection.rollback()
            raise OperationalError(None, None, sqlite3.OperationalError(message))

    # A new connection would make an empty database in its place.
    @event.listens_for(engine, "do_connect")
    def before_connecting(*_details: object) -> None:
        if not is_there():
            raise sqlite3.OperationalError(message)

    return is_there
