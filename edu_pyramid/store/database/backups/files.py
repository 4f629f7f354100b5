"""The backup file: JSON Lines in gzip, whose checksum shows any damage.

The first line names the schema's revision and counts the main records. Each line after it holds
some rows of one table, and the last says that there are no more.
"""

import gzip
import json
import os
import shutil
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain
from operator import methodcaller
from pathlib import Path
from typing import IO, Any, NamedTuple

from edu_pyramid.errors import InputError
from edu_pyramid.store.database import installation

_FORMAT = "edu-pyramid-backup"
_VERSION = 1
_END = {"end": True}
_DATES_AS_TEXT = methodcaller("isoformat")
_LONGEST_LINE = 64 * 1024 * 1024


class Batch(NamedTuple):
    table: str
    columns: list[str]
    rows: list[list[Any]]


class Heading(NamedTuple):
    revision: str
    #: The rows in a few tables, by which an adult can tell one backup from another. May be empty.
    counts: dict[str, int]


class TooNewError(InputError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} was made by a newer Edu Pyramid. Restore it with that version.")


def write(file: IO[bytes], heading: Heading, batches: Iterable[Batch]) -> None:
    first = {"format": _FORMAT, "version": _VERSION, **heading._asdict()}
    with gzip.GzipFile("", "wb", compresslevel=3, fileobj=file) as packed:
        for line in chain([first], (batch._asdict() for batch in batches), [_END]):
            packed.write(json.dumps(line, default=_DATES_AS_TEXT).encode() + b"\n")


def put_in_place(source: IO[bytes], path: Path) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    draft = path.with_name(f".{path.name}-{os.getpid()}")
    try:
        draft.touch(0o600)
        with draft.open("wb") as file:
            source.seek(0)
            shutil.copyfileobj(source, file)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def heading_of(path: Path) -> Heading:
    match next(_lines(path), None):
        case {"format": name, "version": int(version), **rest} if name == _FORMAT:
            if version > _VERSION:
                raise TooNewError(path)
            match rest.get("revision"), rest.get("counts", {}):
                case str(revision), dict(counts):
                    return Heading(revision, counts)
    raise damaged(path)


def installation_of(path: Path) -> str | None:
    """None where the file cannot be read."""
    with suppress(InputError, OSError, ValueError):
        for batch in batches_in(path):
            for row in batch.rows if batch.table == "secrets" else ():
                secret = dict(zip(batch.columns, row, strict=True))
                if secret.get("name") == "key":
                    return installation.identity(str(secret.get("value")))
    return None


def batches_in(path: Path) -> Iterator[Batch]:
    """Only reading to the end shows that the file is whole."""
    lines = _lines(path)
    next(lines, None)
    for line in lines:
        match line:
            case {"table": str(table), "columns": list(columns), "rows": list(rows)}:
                yield Batch(table, columns, rows)
            case _ if line == _END and not any(True for _ in lines):
                return
            case _:
                break
    raise damaged(path)


def _lines(path: Path) -> Iterator[Any]:
    try:
        with gzip.open(path) as file:
            yield from map(json.loads, iter(partial(file.readline, _LONGEST_LINE), b""))
    except (gzip.BadGzipFile, zlib.error, EOFError, ValueError, RecursionError):
        raise damaged(path) from None


def damaged(path: Path) -> InputError:
    return InputError(f"{path} is damaged, cut short, or not a backup. Nothing was changed.")
