"""Devices that have been let in before. A flood of wrong tries from others does not lock them out.

The mark is in the signed cookie, and outlasts signing out. It opens nothing by itself.
"""

import hashlib
import secrets

from flask import session

from edu_pyramid.store.models import Adult

#: In the session: the key by which the device's tries are counted.
_KEY = "known"
#: In the session: a mark for each account whose password was given here, newest first.
_ACCOUNTS = "known_to"
#: A staff room's computer has many users, and a cookie has little room.
_MOST_ACCOUNTS = 20
KEPT_ON_SIGNING_OUT = (_KEY, _ACCOUNTS)


def key() -> str | None:
    found: str | None = session.get(_KEY)
    return found


def remember() -> None:
    """This device has just given a right password, card or code."""
    if _KEY not in session:
        session.permanent = True
        session[_KEY] = secrets.token_urlsafe(16)


def remember_account(adult: Adult) -> None:
    remember()
    others = [mark for mark in session.get(_ACCOUNTS, []) if mark != _mark(adult)]
    session[_ACCOUNTS] = [_mark(adult), *others][:_MOST_ACCOUNTS]


def has_signed_in_as(adult: Adult) -> bool:
    return _mark(adult) in session.get(_ACCOUNTS, [])


def _mark(adult: Adult) -> str:
    """It names nobody, and a new password makes it worthless."""
    return hashlib.sha256(f"{key()}:{adult.password_hash}".encode()).hexdigest()[:16]
