"""Telling that a SQLite file is damaged."""

import sqlite3
from contextlib import closing
from pathlib import Path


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
