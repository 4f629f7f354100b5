"""Copy every table as it stood at one moment, while others go on writing."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from sqlalchemy import JSON, URL, Connection, Engine, Table, Text, cast, func, select

from edu_pyramid.errors import InputError, SetupError
from edu_pyramid.store.database import is_sqlite, schema
from edu_pyramid.store.database.backups import files
from edu_pyramid.store.models import Secret

_ROWS_A_LINE = 100
_COUNTED_IN_HEADING = ("children", "games")


def save(source: URL | Engine, path: Path) -> Counter[str]:
    """Write a backup in the database's own revision. Returns the rows in each table."""
    _spare_other_files(path)
    try:
        # The system removes this file even if the process is killed while writing it.
        with TemporaryFile() as whole:
            counts = write(source, whole)
            files.put_in_place(whole, path)
    except OSError as error:
        raise SetupError(f"Cannot write {path}: {error.strerror}") from None
    return counts


def write(source: URL | Engine, file: IO[bytes]) -> Counter[str]:
    url = source.url if isinstance(source, Engine) else source
    nothing_there = SetupError(
        f"There is no Edu Pyramid data in {url.database}. "
        "Set EDU_PYRAMID_DATA or EDU_PYRAMID_DATABASE_URL as for `serve`."
    )
    if source is url and is_sqlite(url) and not Path(str(url.database)).exists():
        raise nothing_there
    counts: Counter[str] = Counter()
    with schema.snapshot(source) as connection:
        if (revision := schema.revision_of(connection)) is None:
            raise nothing_there
        tables = schema.tables(connection)
        main_counts = {
            name: connection.execute(select(func.count()).select_from(tables[name])).scalar_one()
            for name in _COUNTED_IN_HEADING
        }
        # The key comes first, so that it is quick to find whose backup this is.
        in_order = sorted(tables.values(), key=lambda table: table.name != Secret.__tablename__)
        heading = files.Heading(revision, main_counts)
        files.write(file, heading, _batches(connection, in_order, counts))
    return counts


def _spare_other_files(path: Path) -> None:
    """Refuse to write over anything but a backup, since a typo could name the database."""
    refusal = InputError(f"{path} exists and is not a backup. Choose another name.")
    if path.is_file() and path.stat().st_size:
        try:
            files.heading_of(path)
        except InputError:
            raise refusal from None
    elif path.exists() and not path.is_file():
        raise refusal


def _batches(
    connection: Connection, tables: list[Table], counts: Counter[str]
) -> Iterator[files.Batch]:
    for table in tables:
        # As text, JSON's null stays apart from SQL's.
        values = (cast(c, Text) if isinstance(c.type, JSON) else c for c in table.columns)
        query = select(*values).execution_options(yield_per=_ROWS_A_LINE)
        for rows in connection.execute(query).partitions():
            counts[table.name] += len(rows)
            yield files.Batch(table.name, table.columns.keys(), [list(row) for row in rows])
