"""The folder of backups that the app keeps by itself: one for each day, renewed through the day.

A file is replaced only by the database that wrote it, and expires only if it is this
installation's. So a new, restored or older database never costs an adult a good copy.
"""

import os
import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import URL, Engine, delete, insert, select
from sqlalchemy.exc import OperationalError

from edu_pyramid.errors import SetupError, quoted
from edu_pyramid.store import limits
from edu_pyramid.store.database import is_sqlite, now
from edu_pyramid.store.database.backups import files
from edu_pyramid.store.database.backups.saving import save
from edu_pyramid.store.database.data_folder import SAFETY_COPY_LIFE
from edu_pyramid.store.models import Secret

#: In the app's config: the folder for the copies, or None if none are made.
FOLDER = "DAILY_BACKUPS"
#: Under an hour, since making the copy takes time too.
RENEWED_AFTER = timedelta(minutes=50)
BEFORE_RESTORE = "before-restore"
_DAILY = "daily"
_DATED_NAME = re.compile(
    rf"({_DAILY}|{BEFORE_RESTORE})-(?P<day>\d{{4}}-\d\d-\d\d)(-(?P<time>\d{{6}}))?"
)
#: The row in which a database notes the time of the last file that it wrote.
_LAST_WRITTEN = "last-backup"


class Copy(NamedTuple):
    made_at: datetime
    path: Path


def _usual_folder(data_folder: Path) -> Path:
    return data_folder / "backups"


def folder_for(url: URL, data_folder: Path) -> Path | None:
    if not (name := os.environ.get("EDU_PYRAMID_BACKUPS", "").strip()):
        return _usual_folder(data_folder) if is_sqlite(url) else None
    folder = Path(name).expanduser()
    # This also refuses "on" and "off", which would otherwise become folders.
    if not folder.is_absolute() or folder.is_file():
        raise SetupError(
            "EDU_PYRAMID_BACKUPS must be the full path of a folder, "
            f"such as /var/backups/edu-pyramid, not {quoted(name)}."
        )
    return folder


def _made_at(path: Path) -> datetime | None:
    # Another process may be removing it.
    with suppress(OSError, ValueError):
        changed_at = datetime.fromtimestamp(path.stat().st_mtime, UTC)
        # A file that was copied here has lost its time, but its name still has the day.
        if named := _DATED_NAME.match(path.name):
            latest = f"{named['day']}T{named['time'] or '235959'}.999999"
            named_at = datetime.strptime(f"{latest}Z", "%Y-%m-%dT%H%M%S.%f%z")
            return min(changed_at, named_at)
        return changed_at
    return None


def copies_in(folder: Path, pattern: str = "[!.]*.backup") -> list[Copy]:
    """Newest first."""
    found = (Copy(made, path) for path in folder.glob(pattern) if (made := _made_at(path)))
    return sorted(found, reverse=True)


def all_for(url: URL, data_folder: Path) -> list[Copy]:
    """Newest first. The usual folder counts too, where the setting now names another."""
    if (folder := folder_for(url, data_folder)) is None:
        return []
    folders = {folder, _usual_folder(data_folder)} if is_sqlite(url) else {folder}
    return sorted(chain.from_iterable(map(copies_in, folders)), reverse=True)


def last_made(folder: Path) -> datetime | None:
    return next((copy.made_at for copy in copies_in(folder, f"{_DAILY}-*.backup")), None)


def free_name(folder: Path, kind: str, moment: datetime) -> Path:
    """A name that no file has yet. The folder is made if need be."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    stem = f"{kind}-{moment:%Y-%m-%d-%H%M%S}"
    names = chain([f"{stem}.backup"], (f"{stem}-{number}.backup" for number in count(2)))
    return next(folder / name for name in names if not (folder / name).exists())


def keep_copy(backup: Path, folder: Path, kind: str = _DAILY) -> None:
    with backup.open("rb") as source:
        files.put_in_place(source, free_name(folder, kind, now()))


def _todays(folder: Path) -> Path:
    return folder / f"{_DAILY}-{now():%Y-%m-%d}.backup"


def is_due(url: URL, folder: Path) -> bool:
    """Whether to back up now. PostgreSQL may hold a whole district, so it is copied once a day."""
    made_at = _made_at(_todays(folder))
    return made_at is None or (is_sqlite(url) and abs(now() - made_at) > RENEWED_AFTER)


def renew(engine: Engine, folder: Path) -> None:
    path = _todays(folder)
    with engine.connect() as connection:
        noted = connection.scalar(select(Secret.value).filter_by(name=_LAST_WRITTEN))
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    # An older database may have been put back, after so long that the newest copy would expire.
    for newest_at, newest in copies_in(folder, f"{_DAILY}-*.backup")[:1]:
        if noted and datetime.fromisoformat(noted) < newest_at < now() - timedelta(days=1):
            keep_copy(newest, folder, BEFORE_RESTORE)
    if (made_at := _made_at(path)) and str(made_at) != noted:
        path.rename(free_name(folder, _DAILY, made_at))
    save(engine, path)
    # Without the note, the next backup only sets this one aside.
    with suppress(OperationalError), engine.begin() as connection:
        connection.execute(delete(Secret).filter_by(name=_LAST_WRITTEN))
        connection.execute(insert(Secret).values(name=_LAST_WRITTEN, value=str(_made_at(path))))


@lru_cache(maxsize=256)
def _installation_of(copy: Copy) -> str | None:
    """Cached, since it is asked every minute and some backups hold their key near the end."""
    return files.installation_of(copy.path)


def remove_expired(folder: Path, installation: str, moment: datetime) -> None:
    """Remove old backups but never the newest, in case no further one can be made."""

    def own(kind: str) -> list[Copy]:
        found = copies_in(folder, f"{kind}-????-??-??*.backup")
        return [copy for copy in found if _installation_of(copy) == installation]

    for copies, life in (
        (own(_DAILY)[1:], limits.DAILY_BACKUP_LIFE),
        (own(BEFORE_RESTORE), SAFETY_COPY_LIFE),
        # A power cut can leave a hidden draft, which holds children's records too.
        (copies_in(folder, ".*.backup-*"), RENEWED_AFTER),
    ):
        for copy in copies:
            if copy.made_at < moment - life:
                copy.path.unlink(missing_ok=True)
