"""Fill a database from a backup, in one transaction: wholly, or not at all."""

from collections import Counter
from datetime import date, datetime
from pathlib import Path
from typing import Any

from sqlalchemy import JSON, URL, Column, Connection, Date, DateTime, Table, column, select, table
from sqlalchemy.exc import DBAPIError, OperationalError, StatementError
from sqlalchemy.schema import AddConstraint, DropConstraint

from edu_pyramid.errors import InputError
from edu_pyramid.store.database import damage, data_folder, is_sqlite, schema
from edu_pyramid.store.database.backups import files
from edu_pyramid.store.models import Secret, Throttle

#: A server that nobody has used may still have rows in these.
_NOT_DATA = (Secret.__tablename__, Throttle.__tablename__)


def restore(path: Path, url: URL, folder: Path, *, overwrite: bool = False) -> Counter[str]:
    """Returns the rows put in each table."""
    revision = files.revision_of(path)
    if not schema.is_known(revision):
        raise files.too_new(path)
    counts: Counter[str] = Counter()
    for batch in files.batches_in(path):
        counts[batch.table] += len(batch.rows)
    data_folder.prepare(folder)
    if is_sqlite(url) and damage.has_bad_pages(database := Path(str(url.database))):
        if not overwrite:
            raise InputError(
                f"{database} is damaged, and nothing was changed. "
                "To replace it, stop the server and add --overwrite."
            )
        data_folder.set_aside(database)
    with schema.migration_lock(url) as connection:
        if schema.revision_of(connection):
            _make_way(connection, folder, overwrite)
        schema.migrate(connection, revision)
        try:
            _fill(connection, path)
        except OperationalError:
            raise
        except DBAPIError as error:
            cause = type(error.orig).__name__
            raise InputError(
                f"{path} holds a row that the database refuses ({cause}). Nothing was changed."
            ) from None
        except (StatementError, LookupError, TypeError, ValueError, OverflowError):
            raise files.damaged(path) from None
        schema.migrate(connection)
    return counts


def _make_way(connection: Connection, folder: Path, overwrite: bool) -> None:
    url = connection.engine.url
    data = (found for name, found in schema.tables(connection).items() if name not in _NOT_DATA)
    if any(connection.execute(select(1).select_from(found).limit(1)).first() for found in data):
        if not overwrite:
            raise InputError(
                f"{url.database} already holds data, so nothing was changed. "
                "To replace all of it, stop the server and add --overwrite."
            )
        if is_sqlite(url):
            data_folder.make_safety_copy(Path(str(url.database)), folder, "before-restore")
    schema.drop(connection)


def _fill(connection: Connection, path: Path) -> None:
    tables = schema.tables(connection)
    # Two adults may each name the other, so links are checked only once every row is in.
    # On SQLite, the migration that follows does that.
    links = [link for found in tables.values() for link in found.foreign_key_constraints]
    links = [] if is_sqlite(connection.engine.url) else links
    for link in links:
        connection.execute(DropConstraint(link))
    for batch in files.batches_in(path):
        _insert(connection, tables[batch.table], batch)
    for link in links:
        connection.execute(AddConstraint(link))


def _insert(connection: Connection, target: Table, batch: files.Batch) -> None:
    columns = [target.columns[name] for name in batch.columns]
    rows = [
        {c.name: _value(c, value) for c, value in zip(columns, row, strict=True)}
        for row in batch.rows
    ]
    # JSON is text already, so its columns go without the type that would encode it again.
    plain = (column(c.name, None if isinstance(c.type, JSON) else c.type) for c in columns)
    connection.execute(table(target.name, *plain).insert(), rows)


def _value(target: Column[Any], value: Any) -> Any:
    if value is not None and isinstance(target.type, DateTime):
        return datetime.fromisoformat(value)
    if value is not None and isinstance(target.type, Date):
        return date.fromisoformat(value)
    return value
