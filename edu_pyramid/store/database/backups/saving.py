"""Copy every table as it stood at one moment, while others go on writing."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from sqlalchemy import JSON, URL, Connection, Text, cast, select

from edu_pyramid.errors import InputError, SetupError
from edu_pyramid.store.database import is_sqlite, schema
from edu_pyramid.store.database.backups import files

_ROWS_A_LINE = 100


def save(url: URL, path: Path) -> Counter[str]:
    """Write a backup in the database's own revision. Returns the rows in each table."""
    _spare_other_files(path)
    nothing_there = SetupError(
        f"There is no Edu Pyramid data in {url.database}. "
        "Set EDU_PYRAMID_DATA or EDU_PYRAMID_DATABASE_URL as for `serve`."
    )
    if is_sqlite(url) and not Path(str(url.database)).exists():
        raise nothing_there
    counts: Counter[str] = Counter()
    with schema.snapshot(url) as connection:
        if (revision := schema.revision_of(connection)) is None:
            raise nothing_there
        try:
            files.write(path, revision, _batches(connection, counts))
        except OSError as error:
            raise SetupError(f"Cannot write {path}: {error.strerror}") from None
    return counts


def _spare_other_files(path: Path) -> None:
    """A slip of the hand must not replace the database itself, or anything else."""
    refusal = InputError(f"{path} exists and is not a backup. Choose another name.")
    if path.is_file() and path.stat().st_size:
        try:
            files.revision_of(path)
        except InputError:
            raise refusal from None
    elif path.exists() and not path.is_file():
        raise refusal


def _batches(connection: Connection, counts: Counter[str]) -> Iterator[files.Batch]:
    for table in schema.tables(connection).values():
        # As text, JSON's null stays apart from SQL's.
        values = (cast(c, Text) if isinstance(c.type, JSON) else c for c in table.columns)
        query = select(*values).execution_options(yield_per=_ROWS_A_LINE)
        for rows in connection.execute(query).partitions():
            counts[table.name] += len(rows)
            yield files.Batch(table.name, table.columns.keys(), [list(row) for row in rows])
