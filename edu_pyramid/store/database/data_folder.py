"""The private folder that holds the SQLite file and its safety copies."""

import os
import sqlite3
from contextlib import closing, suppress
from datetime import datetime, timedelta
from pathlib import Path

from sqlalchemy import URL

from edu_pyramid.errors import SetupError
from edu_pyramid.store.database.connection import now

SAFETY_COPY_LIFE = timedelta(days=14)
_PRIVATE_FILE = 0o600


def prepare(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # On Windows, tempfile would go on trying new names in a folder that refuses them all.
        trial = folder / f".trial-{os.getpid()}"
        trial.touch(_PRIVATE_FILE)
        trial.unlink()
    except OSError as error:
        raise SetupError(
            f"Cannot write to the data folder {folder} ({error.strerror}). "
            "Set EDU_PYRAMID_DATA to a folder that you can write to."
        ) from None


def sqlite_url(folder: Path) -> URL:
    return URL.create("sqlite", database=str(folder / "edu-pyramid.sqlite3"))


def create_privately(database: Path) -> None:
    # Closing any handle on a database drops this process's locks on it, so never touch it twice.
    if not database.exists():
        database.touch(_PRIVATE_FILE)


def make_safety_copy(database: Path, folder: Path, revision: str) -> None:
    """Copy through SQLite itself: the main file alone lacks what is still in the WAL."""
    copy = folder / f"safety-copy-{revision}.sqlite3"
    # An earlier try may have been cut short, and SQLite will not write over a damaged file.
    copy.unlink(missing_ok=True)
    copy.touch(_PRIVATE_FILE)
    with closing(sqlite3.connect(database)) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)


def set_aside(database: Path) -> None:
    """Turn a damaged file, which SQLite cannot copy, into a safety copy along with its log."""
    name = f"safety-copy-damaged-{now():%Y-%m-%d-%H%M%S-%f}.sqlite3"
    for ending in ("-wal", "-shm", ""):
        copy = database.with_name(name + ending)
        try:
            with suppress(FileNotFoundError):
                Path(f"{database}{ending}").replace(copy).touch()
        except OSError as error:
            raise SetupError(f"Cannot move {error.filename}: {error.strerror}") from None


def remove_expired_safety_copies(folder: Path, moment: datetime) -> None:
    oldest = (moment - SAFETY_COPY_LIFE).timestamp()
    for copy in folder.glob("safety-copy-*"):
        # Another process may be removing it too.
        with suppress(FileNotFoundError):
            if copy.stat().st_mtime < oldest:
                copy.unlink()
