"""The connection to the database, and the column types that every model shares."""

import secrets
import sqlite3
from datetime import UTC, datetime
from typing import Any

from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import URL, DateTime, Dialect, Engine, MetaData, TypeDecorator, event, update
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import DeclarativeBase

from edu_pyramid.store.database import encoded

LOCK_WAIT_SECONDS = 15
#: Long work pauses this long between its transactions, so that waiting writers get the lock.
LOCK_PAUSE_SECONDS = 0.05


def now() -> datetime:
    return datetime.now(UTC)


def new_public_id() -> str:
    return secrets.token_urlsafe(12)


#: SQLite writes over this much of its log each time round, so no old page stays beyond it.
_LOG_BYTES = 4_000_000


class UtcDateTime(TypeDecorator[datetime]):
    """Stored without a zone, since SQLite keeps none, and always read back as UTC."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Base(DeclarativeBase):
    # SQLite can only alter a constraint that has a name.
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )


Base.registry.update_type_annotation_map({datetime: UtcDateTime})
db = SQLAlchemy(model_class=Base, session_options={"expire_on_commit": False})


def is_sqlite(url: URL) -> bool:
    return url.get_backend_name() == "sqlite"


def engine_options(url: URL) -> dict[str, Any]:
    """Give SQLite the manners of PostgreSQL's READ COMMITTED.

    The driver runs reads outside any transaction, and begins an IMMEDIATE one at the first
    write. So no transaction has to upgrade its lock, which would fail whatever the timeout,
    and a request holds the lock only from its first write to its commit. Races are settled
    the same way on both databases: by unique constraints and version checks.
    """
    options: dict[str, Any] = {"hide_parameters": True, "json_serializer": encoded.to_text}
    if is_sqlite(url):
        options["connect_args"] = {"isolation_level": "IMMEDIATE", "timeout": LOCK_WAIT_SECONDS}
        # A connection throws its cached pages away whenever another one writes.
        options["pool_use_lifo"] = True
        # A connection that is closed after each use would have to read the schema every time.
        options["pool_size"] = 10
    else:
        options |= {"pool_pre_ping": True, "connect_args": postgresql_arguments(url)}
    return options


def postgresql_arguments(url: URL) -> dict[str, Any]:
    # Behind PgBouncer the next transaction may reach a connection that lacks a prepared statement.
    return {"prepare_threshold": None} if url.get_driver_name() == "psycopg" else {}


def prepare_engine(engine: Engine) -> None:
    if is_sqlite(engine.url):
        event.listen(engine, "connect", _set_pragmas)


def _set_pragmas(connection: sqlite3.Connection, _record: object) -> None:
    # FULL makes an acknowledged move survive a power cut; secure_delete blanks deleted rows.
    # On macOS only fullfsync empties the disk's own cache.
    for pragma in (
        *("foreign_keys=ON", "synchronous=FULL", "fullfsync=ON", "secure_delete=ON"),
        f"journal_size_limit={_LOG_BYTES}",
    ):
        connection.execute(f"PRAGMA {pragma}")


def upsert(model: type[Base]) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that can say what to do on a conflict."""
    return sqlite.insert(model) if is_sqlite(db.engine.url) else postgresql.insert(model)


def lock(model: type[Base], row_id: str) -> None:
    """Make others who lock or change this row wait for the commit."""
    table = db.metadata.tables[model.__tablename__]
    db.session.execute(update(table).filter_by(id=row_id).values(id=table.c.id))


def wipe_log(engine: Engine) -> None:
    """Restart SQLite's log, which until then holds the old pages of rows that were deleted.

    It waits for no reader. One such as a backup keeps the log, and housekeeping tries again.

    The checkpoint runs while another connection holds the write lock. Before SQLite 3.51.3, one
    that races a writer can lose that writer's commit.
    """
    if not is_sqlite(engine.url):
        return
    with engine.connect() as writer, engine.connect() as other:
        # This connection is closed afterwards, since growing the log again makes commits slow.
        writer.detach()
        writer.exec_driver_sql("PRAGMA journal_size_limit=0").close()
        writer.exec_driver_sql("BEGIN IMMEDIATE")
        other.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").close()
        writer.rollback()
        # The first write after a whole checkpoint starts the log again, and cuts the rest off.
        writer.exec_driver_sql("PRAGMA user_version=0")
