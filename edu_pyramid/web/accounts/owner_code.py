"""A way back in for whoever double-clicks the app, and has lost their recovery code or username.

The code is written to a file in the data folder. Whoever can read it there could read the
database too, while another login, or a child at the browser, cannot.
"""

import secrets
from contextlib import suppress
from pathlib import Path

from flask import current_app
from flask_babel import gettext as _
from sqlalchemy import select

from edu_pyramid.store import codes, limits
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Adult
from edu_pyramid.web.common import this_computer

_CODE_LENGTH = 12


def is_offered() -> bool:
    return this_computer.controls() is not None and this_computer.has_visitor()


def file() -> Path:
    folder: Path = current_app.config["DATA_FOLDER"]
    return folder / "forgotten-password.txt"


def write() -> None:
    usernames = db.session.scalars(select(Adult.username).order_by(Adult.created_at))
    code = codes.spaced(codes.new_secret(_CODE_LENGTH))
    file().touch(0o600)
    lines = [_("Recovery code"), code, "", _("Usernames"), *usernames, ""]
    file().write_text("\n".join(lines), encoding="utf-8")


def use(typed: str) -> bool:
    """True once, for the right code while it is fresh."""
    with suppress(OSError, ValueError):
        age = now().timestamp() - file().stat().st_mtime
        _heading, code, *_rest = file().read_text(encoding="utf-8").splitlines()
        is_right = secrets.compare_digest(codes.hashed(code), codes.hashed(typed))
        if is_offered() and is_right and age < limits.OWNER_CODE_LIFE.total_seconds():
            file().unlink()
            return True
    return False
