"""Bring the schema up to date, once, however many processes start together."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, NullPool, create_engine
from sqlalchemy.exc import DBAPIError, NoSuchModuleError

from edu_pyramid.errors import SetupError
from edu_pyramid.store import data_folder
from edu_pyramid.store.database import is_sqlite

_MIGRATIONS = Path(__file__).with_name("migrations")
_POSTGRESQL_LOCK = 1_000_010
_LOCK_WAIT_SECONDS = 120


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    return config


@contextmanager
def migration_lock(url: URL) -> Iterator[Connection]:
    """A transaction that no other starting process can share, committed at the end."""
    options = {"isolation_level": None, "timeout": _LOCK_WAIT_SECONDS} if is_sqlite(url) else {}
    try:
        engine = create_engine(url, poolclass=NullPool, connect_args=options, hide_parameters=True)
    except (ImportError, NoSuchModuleError) as error:
        raise SetupError(f"No driver is installed for {url.drivername}: {error}") from None
    try:
        with engine.begin() as connection:
            if is_sqlite(url):
                _use_write_ahead_log(connection)
                # Rebuilding a table with foreign keys on would delete the rows that refer to it.
                connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_POSTGRESQL_LOCK})")
            yield connection
    except (DBAPIError, sqlite3.Error) as error:
        cause = str(getattr(error, "orig", error)).partition("\n")[0]
        raise SetupError(f"Cannot open the database {url.database}: {cause}") from None
    except OSError as error:
        raise SetupError(f"Cannot use {error.filename or 'a file'}: {error.strerror}") from None


def _use_write_ahead_log(connection: Connection) -> None:
    # This pragma ignores the lock timeout when two processes run it on a new file together.
    deadline = time.monotonic() + _LOCK_WAIT_SECONDS
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL").close()
            return
        except DBAPIError as error:
            if "locked" not in str(error.orig) or time.monotonic() > deadline:
                raise
            time.sleep(0.05)


def upgrade(connection: Connection, folder: Path, target: str = "head") -> None:
    config = alembic_config(connection)
    scripts = ScriptDirectory.from_config(config)
    current = MigrationContext.configure(connection).get_current_revision()
    if current == scripts.get_current_head():
        return
    if current and current not in {script.revision for script in scripts.walk_revisions()}:
        raise SetupError(
            "The database was made by a newer Edu Pyramid. Install that version to open it."
        )
    url = connection.engine.url
    if current and is_sqlite(url):
        data_folder.make_safety_copy(Path(str(url.database)), folder, current)
    command.upgrade(config, target)
    if is_sqlite(url) and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise SetupError("The upgrade would have broken links between rows, so it was undone.")
