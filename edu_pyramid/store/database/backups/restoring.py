"""Fill a database from a backup, in one transaction: wholly, or not at all."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date, datetime
from pathlib import Path
from typing import Any

from sqlalchemy import JSON, URL, Column, Connection, Date, DateTime, Table, column, select, table
from sqlalchemy.exc import DBAPIError, OperationalError, StatementError
from sqlalchemy.schema import AddConstraint, DropConstraint

from edu_pyramid.errors import InputError
from edu_pyramid.store.database import (
    damage,
    data_folder,
    installation,
    is_sqlite,
    locks,
    now,
    schema,
)
from edu_pyramid.store.database.backups import daily, files
from edu_pyramid.store.database.backups.saving import save
from edu_pyramid.store.models import Secret, Throttle

#: A server that nobody has used may still have rows in these.
_NOT_DATA = (Secret.__tablename__, Throttle.__tablename__)


def check(path: Path) -> Counter[str]:
    """Read a backup to its end. Returns the rows in each table, or raises InputError."""
    if not schema.is_known(files.heading_of(path).revision):
        raise files.TooNewError(path)
    counts: Counter[str] = Counter()
    for batch in files.batches_in(path):
        counts[batch.table] += len(batch.rows)
    return counts


def restore(path: Path, url: URL, folder: Path, *, overwrite: bool = False) -> Counter[str]:
    """Returns the rows put in each table."""
    counts = check(path)
    with _taken_over(url, folder, overwrite=overwrite) as connection:
        if _holds_data(connection):
            if not overwrite:
                raise InputError(
                    f"{url.database} already holds data, so nothing was changed. "
                    "To replace all of it, add --overwrite."
                )
            if backups := daily.folder_for(url, folder):
                save(url, daily.free_name(backups, daily.BEFORE_RESTORE, now()))
        else:
            _keep_newest_backup(url, folder, instead_of=path)
        if schema.revision_of(connection):
            schema.drop(connection)
        schema.migrate(connection, files.heading_of(path).revision)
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
        installation.save_restore_time(connection)
    # Otherwise the newest backup would be of the data that has just been turned down.
    if backups := daily.folder_for(url, folder):
        with suppress(OSError):
            daily.keep_copy(path, backups)
    return counts


def newest_whole(url: URL, folder: Path) -> Path | None:
    for copy in daily.all_for(url, folder):
        with suppress(InputError, OSError):
            check(copy.path)
            return copy.path
    return None


def start_afresh(url: URL, folder: Path) -> None:
    """Make an empty database in place of a missing or damaged one. The backups stay."""
    with _taken_over(url, folder, overwrite=True) as connection:
        if _holds_data(connection):
            raise InputError(f"{url.database} is sound and holds data, so nothing was changed.")
        schema.migrate(connection)


@contextmanager
def _taken_over(url: URL, folder: Path, *, overwrite: bool) -> Iterator[Connection]:
    """A transaction on a database that no server is using. A damaged file is set aside first."""
    data_folder.prepare(folder)
    with locks.try_alone(url) as is_alone:
        if not is_alone:
            raise locks.in_use(url)
        if is_sqlite(url):
            file = Path(str(url.database))
            is_damaged = damage.has_bad_pages(file)
            if is_damaged and not overwrite:
                raise InputError(
                    f"{file} is damaged, and nothing was changed. To replace it, add --overwrite."
                )
            if is_damaged or damage.is_blank(file):
                data_folder.set_aside(file)
        with schema.migration_lock(url) as connection:
            locks.require_no_postgresql_server(connection)
            yield connection


def _holds_data(connection: Connection) -> bool:
    data = (found for name, found in schema.tables(connection).items() if name not in _NOT_DATA)
    return any(connection.execute(select(1).select_from(each).limit(1)).first() for each in data)


def _keep_newest_backup(url: URL, folder: Path, *, instead_of: Path) -> None:
    """Keep the newest backup from expiring, in case another was chosen by mistake."""
    newest, backups = newest_whole(url, folder), daily.folder_for(url, folder)
    if newest and backups and not newest.samefile(instead_of):
        daily.keep_copy(newest, backups, daily.BEFORE_RESTORE)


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
