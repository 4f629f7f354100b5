"""The locks that keep processes apart. They need no clock, and each dies with its holder.

Beside a SQLite file lies a second, empty one, whose locks work alike on every system. Every server
shares it, one server at a time reserves it as the housekeeper, and an upgrade or a restore needs
it alone. On PostgreSQL, the housekeeper's lock also shows that a server is running.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, func, select

from edu_pyramid.errors import SetupError
from edu_pyramid.store.database import data_folder, is_sqlite

_POSTGRESQL_HOUSEKEEPER = 1_000_011
#: Two processes that ask at the same moment are each in the other's way for an instant.
_TRY_SECONDS = 0.2
_UPGRADE_SECONDS = 600


def in_use(url: URL) -> SetupError:
    return SetupError(
        f"Edu Pyramid is running on {url.database}, so nothing was changed. "
        "Stop it, with Ctrl-C or on its page This computer, and try again."
    )


def _connect(url: URL, patience: float) -> sqlite3.Connection:
    file = Path(f"{url.database}-housekeeper")
    try:
        data_folder.create_privately(file)
        return sqlite3.connect(file, patience, isolation_level=None, check_same_thread=False)
    except (OSError, sqlite3.Error):
        raise SetupError(f"Cannot write to the folder of the database {url.database}.") from None


def _take(holder: sqlite3.Connection, *statements: str) -> bool:
    try:
        for statement in ("PRAGMA journal_mode=OFF", *statements):
            holder.execute(statement).fetchall()
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        holder.rollback()
    return holder.in_transaction


def _take_on_postgresql(connection: Connection) -> bool:
    # It is a transaction's lock, since PgBouncer would lend a session's to someone else.
    return bool(connection.scalar(select(func.pg_try_advisory_xact_lock(_POSTGRESQL_HOUSEKEEPER))))


def share(url: URL) -> Callable[[], None]:
    """Wait for any upgrade or restore, and keep off the next. Returns the way to let go."""
    if not is_sqlite(url):
        return lambda: None
    holder = _connect(url, _UPGRADE_SECONDS)
    if not _take(holder, "BEGIN", "SELECT * FROM sqlite_master"):
        raise in_use(url)
    return holder.close


@contextmanager
def try_alone(url: URL) -> Iterator[bool]:
    """Keep other processes off a SQLite file. Gives False where one has it already."""
    if not is_sqlite(url):
        yield True
        return
    with closing(_connect(url, _TRY_SECONDS)) as holder:
        yield _take(holder, "BEGIN EXCLUSIVE")


def require_no_postgresql_server(connection: Connection) -> None:
    if not is_sqlite(connection.engine.url) and not _take_on_postgresql(connection):
        raise in_use(connection.engine.url)


@contextmanager
def housekeeper(engine: Engine) -> Iterator[Callable[[], bool]]:
    """Gives a function that takes or keeps the lock if it can. It raises if the lock was lost."""
    if is_sqlite(engine.url):
        with closing(_connect(engine.url, 0)) as holder:
            yield lambda: holder.in_transaction or _take(holder, "BEGIN IMMEDIATE")
    else:
        with engine.connect() as connection:

            def claim() -> bool:
                if _take_on_postgresql(connection):
                    return True
                connection.rollback()
                return False

            yield claim
