"""The lock that makes one process the housekeeper. It needs no clock, and dies with its holder."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Engine, func, select

from edu_pyramid.store.database import data_folder, is_sqlite

_POSTGRESQL_LOCK = 1_000_011


@contextmanager
def candidate(engine: Engine) -> Iterator[Callable[[], bool]]:
    """Gives a function that takes or keeps the lock if it can. It raises if the lock was lost."""
    if is_sqlite(engine.url):
        # An empty database beside the real one gives a file lock on every system.
        file = Path(f"{engine.url.database}-housekeeper")
        data_folder.create_privately(file)
        with closing(sqlite3.connect(file, timeout=0, isolation_level=None)) as holder:
            yield lambda: holder.in_transaction or _begin(holder)
    else:
        with engine.connect() as connection:

            def claim() -> bool:
                # A transaction's lock, since PgBouncer would lend a session's to someone else.
                if connection.scalar(select(func.pg_try_advisory_xact_lock(_POSTGRESQL_LOCK))):
                    return True
                connection.rollback()
                return False

            yield claim


def _begin(holder: sqlite3.Connection) -> bool:
    try:
        holder.execute("PRAGMA journal_mode=OFF").close()
        holder.execute("BEGIN IMMEDIATE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
    return holder.in_transaction
