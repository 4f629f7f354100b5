"""The backup file: JSON Lines in gzip, whose checksum shows any damage.

The first line names the schema's revision, each line after it holds some rows of one table,
and the last says that there are no more.
"""

import gzip
import json
import os
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from operator import methodcaller
from pathlib import Path
from typing import Any, NamedTuple

from edu_pyramid.errors import InputError

_FORMAT = "edu-pyramid-backup"
_VERSION = 1
_END = {"end": True}
_DATES_AS_TEXT = methodcaller("isoformat")
_LONGEST_LINE = 64 * 1024 * 1024


class Batch(NamedTuple):
    table: str
    columns: list[str]
    rows: list[list[Any]]


def write(path: Path, revision: str, batches: Iterable[Batch]) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    heading = {"format": _FORMAT, "version": _VERSION, "revision": revision}
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}-")
    try:
        with os.fdopen(descriptor, "wb") as file:
            with gzip.GzipFile("", "wb", compresslevel=3, fileobj=file) as packed:
                for line in chain([heading], (batch._asdict() for batch in batches), [_END]):
                    packed.write(json.dumps(line, default=_DATES_AS_TEXT).encode() + b"\n")
            file.flush()
            os.fsync(descriptor)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def revision_of(path: Path) -> str:
    match next(_lines(path), None):
        case {"format": name, "version": int(version), **rest} if name == _FORMAT:
            if version > _VERSION:
                raise too_new(path)
            if isinstance(revision := rest.get("revision"), str):
                return revision
    raise damaged(path)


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


def too_new(path: Path) -> InputError:
    return InputError(f"{path} was made by a newer Edu Pyramid. Restore it with that version.")
