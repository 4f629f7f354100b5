"""Telling that a SQLite file is damaged, and what to do about it."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

from edu_pyramid.errors import SetupError

ADVICE = (
    "With the server stopped, run `edu-pyramid restore BACKUP --overwrite` on your newest backup. "
    "To start again with no data, move the file to another folder."
)
#: A process that starts at the same moment leaves its new file empty for an instant.
_EMPTY_CHECKS, _EMPTY_PAUSE_SECONDS = 40, 0.05


def is_sign_of_it(error: BaseException | None) -> bool:
    # The low byte of an extended code is its kind.
    kind = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return kind in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def has_bad_pages(database: Path) -> bool:
    """Reads the whole file. Any other failure is left for whoever opens it next to explain."""
    try:
        if not (database.is_file() and database.stat().st_size):
            return False
        with closing(sqlite3.connect(database)) as connection:
            return bool(connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",))
    except (sqlite3.Error, OSError) as error:
        return is_sign_of_it(error)


def require_none(database: Path) -> None:
    """Call it before opening the file, since SQLite takes an empty one for a new database."""
    if _stays_empty(database):
        raise SetupError(f"The database {database} is damaged: the file is empty. {ADVICE}")
    if has_bad_pages(database):
        raise SetupError(f"The database {database} is damaged: parts cannot be read. {ADVICE}")


def _stays_empty(database: Path) -> bool:
    for _check in range(_EMPTY_CHECKS):
        try:
            if database.stat().st_size or not database.is_file():
                return False
        except OSError:
            return False
        time.sleep(_EMPTY_PAUSE_SECONDS)
    return True
