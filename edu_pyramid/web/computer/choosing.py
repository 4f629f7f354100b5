"""The backups that an adult can choose from, and restoring the one that they chose."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from flask import abort, current_app, request
from flask_babel import gettext as _

from edu_pyramid.errors import InputError, SetupError
from edu_pyramid.store.database import backups, startup
from edu_pyramid.store.database.backups import daily, files
from edu_pyramid.web.common import this_computer


class Choice(NamedTuple):
    name: str
    path: Path
    made_at: datetime
    counts: dict[str, int]

    @property
    def was_replaced(self) -> bool:
        return self.name.startswith(daily.BEFORE_RESTORE)


def choices() -> list[Choice]:
    """Newest first. A file that is no backup is left out."""
    folder, found = current_app.config["DATA_FOLDER"], []
    for made_at, path in daily.all_for(startup.locate(folder), folder):
        with suppress(InputError, OSError):
            found.append(
                Choice(path.name, path, made_at.astimezone(), files.heading_of(path).counts)
            )
    return found


def restore_chosen() -> str | None:
    """The request holds a `file`, or the name of a `copy`. Returns why not, if it fails."""
    if upload := request.files.get("file"):
        with TemporaryDirectory() as folder:
            upload.save(path := Path(folder) / "chosen.backup")
            return _restore(path)
    for choice in choices():
        if choice.name == request.form.get("copy"):
            return _restore(choice.path)
    return _("Choose a copy from the list, or a file.")


def _restore(path: Path) -> str | None:
    controls = this_computer.controls() or abort(404)
    try:
        # A bad file is found out before the app is closed for it.
        backups.check(path)
        controls.restore(path)
    except files.TooNewError:
        return _("That copy was made by a newer Edu Pyramid. Restore it with that version.")
    except InputError:
        return _("That file is damaged, or is not a copy of Edu Pyramid. Nothing was changed.")
    except (SetupError, OSError) as error:
        return _("Nothing was changed. The cause was: %(cause)s", cause=error)
    return None
