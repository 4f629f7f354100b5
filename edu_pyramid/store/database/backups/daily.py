"""A backup for each day that the app runs, in a folder that keeps only the last few."""

from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import URL

from edu_pyramid.store import limits
from edu_pyramid.store.database import now
from edu_pyramid.store.database.backups.saving import save

#: In the app's config: the folder for the copies, or None if none are made.
FOLDER = "DAILY_BACKUPS"
_COPIES = "daily-????-??-??.backup"


def usual_folder(data_folder: Path) -> Path:
    return data_folder / "backups"


def last_made(folder: Path) -> datetime | None:
    return max(_ages(folder, _COPIES).values(), default=None)


def keep_up(url: URL, folder: Path, moment: datetime) -> None:
    """Make today's copy if there is none, and remove those that have expired by `moment`."""
    today = folder / f"daily-{now():%Y-%m-%d}.backup"
    try:
        if not today.exists():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            save(url, today)
    finally:
        # If no copy can be made, the last good one may be all that is left of the data.
        remove_expired(folder, moment, spared=last_made(folder))


def remove_expired(folder: Path, moment: datetime, spared: datetime | None = None) -> None:
    # A copy that was cut short leaves a hidden draft, which holds children's records too.
    for file, made in (_ages(folder, _COPIES) | _ages(folder, f".{_COPIES}-*")).items():
        if made < moment - limits.DAILY_BACKUP_LIFE and made != spared:
            file.unlink(missing_ok=True)


def _ages(folder: Path, pattern: str) -> dict[Path, datetime]:
    made = {}
    for file in folder.glob(pattern):
        # Another process may be removing it.
        with suppress(FileNotFoundError):
            made[file] = datetime.fromtimestamp(file.stat().st_mtime, UTC)
    return made
