"""Telling that a SQLite file is damaged, or has gone."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import Connection, Engine, event
from sqlalchemy.exc import OperationalError


def is_corruption(error: BaseException | None) -> bool:
    # The low byte of an extended code is its kind.
    kind = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return kind in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_blank(database: Path) -> bool:
    """The file is missing or empty. SQLite would take either for a new database."""
    return not database.exists() or (database.is_file() and not database.stat().st_size)


def has_bad_pages(database: Path) -> bool:
    """Reads the whole file. Any other failure is left for whoever opens it next to explain."""
    if is_blank(database):
        return False
    try:
        with closing(sqlite3.connect(database)) as connection:
            return bool(connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",))
    except sqlite3.Error as error:
        return is_corruption(error)


def watch_file(engine: Engine) -> Callable[[], bool]:
    """Refuse to commit once the file has gone. Returns a function that says if it is still there.

    An open file can still be written once it is deleted, and all of that is lost when it is closed.
    """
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
