"""Bring the schema up to date, once, however many processes start together."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, MetaData, NullPool, Table, create_engine
from sqlalchemy.exc import DBAPIError, NoSuchModuleError

from edu_pyramid.errors import SetupError
from edu_pyramid.store.database import data_folder, is_sqlite
from edu_pyramid.store.database.connection import postgresql_arguments
from edu_pyramid.store.models import Secret

_MIGRATIONS = Path(__file__).with_name("migrations")
#: When a migration drops or renames a table, add its old name here, for backups made before it.
_TABLE_NAMES = {*Secret.metadata.tables}
_POSTGRESQL_LOCK = 1_000_010
_LOCK_WAIT_SECONDS = 120


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    return config


@contextmanager
def migration_lock(url: URL) -> Iterator[Connection]:
    """A transaction that no other starting process can share, committed at the end."""
    with _transaction(url) as connection:
        if is_sqlite(url):
            connection.exec_driver_sql("PRAGMA journal_mode=WAL").close()
            # Rebuilding a table with foreign keys on would delete the rows that refer to it.
            connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
            connection.exec_driver_sql("PRAGMA secure_delete=ON").close()
            connection.exec_driver_sql("PRAGMA fullfsync=ON")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_POSTGRESQL_LOCK})")
        yield connection


@contextmanager
def snapshot(source: URL | Engine) -> Iterator[Connection]:
    """A transaction that sees the data of one moment, and holds up no writer.

    A running engine can still read a SQLite file that has been removed.
    """
    with source.connect() if isinstance(source, Engine) else _transaction(source) as connection:
        repeatable = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"
        connection.exec_driver_sql("BEGIN" if is_sqlite(connection.engine.url) else repeatable)
        yield connection


@contextmanager
def _transaction(url: URL) -> Iterator[Connection]:
    for_sqlite = {"isolation_level": None, "timeout": _LOCK_WAIT_SECONDS}
    try:
        options = for_sqlite if is_sqlite(url) else postgresql_arguments(url)
        engine = create_engine(url, poolclass=NullPool, connect_args=options, hide_parameters=True)
    except (ImportError, NoSuchModuleError) as error:
        raise SetupError(
            f"No driver is installed for {url.drivername} ({error}). "
            "Install Edu Pyramid with its extra: pip install '.[postgres]'"
        ) from None
    try:
        if is_sqlite(url):
            data_folder.create_privately(Path(str(url.database)))
        with engine.begin() as connection:
            yield connection
    except (DBAPIError, sqlite3.Error) as error:
        cause = str(getattr(error, "orig", error)).partition("\n")[0]
        raise SetupError(f"Cannot open the database {url.database}: {cause}") from None
    except OSError as error:
        raise SetupError(f"Cannot use {error.filename or 'a file'}: {error.strerror}") from None


def _scripts() -> ScriptDirectory:
    return ScriptDirectory(_MIGRATIONS)


def is_known(revision: str) -> bool:
    return revision in {script.revision for script in _scripts().walk_revisions()}


def revision_of(connection: Connection) -> str | None:
    """None for a database that was never set up."""
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision and not is_known(revision):
        raise SetupError(
            "The database was made by a newer Edu Pyramid. Install that version to open it."
        )
    return revision


def is_current(revision: str | None) -> bool:
    return revision == _scripts().get_current_head()


def upgrade(connection: Connection, folder: Path) -> None:
    url = connection.engine.url
    if (current := revision_of(connection)) and is_sqlite(url):
        data_folder.make_safety_copy(Path(str(url.database)), folder, current)
    migrate(connection)


def migrate(connection: Connection, target: str = "head") -> None:
    command.upgrade(alembic_config(connection), target)
    on_sqlite = is_sqlite(connection.engine.url)
    if on_sqlite and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise SetupError("The change would have broken links between rows, so it was undone.")


def tables(connection: Connection) -> dict[str, Table]:
    """The app's tables as this database has them, which may be older than the models."""
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name in _TABLE_NAMES)
    return dict(found.tables)


def drop(connection: Connection) -> None:
    """Remove the app's tables, and leave any others."""
    cascade = "" if is_sqlite(connection.engine.url) else "CASCADE"
    for name in (*tables(connection), "alembic_version"):
        connection.exec_driver_sql(f"DROP TABLE {name} {cascade}")
