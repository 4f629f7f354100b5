"""Recovery codes, each of which resets a forgotten password once."""

from sqlalchemy import update

from edu_pyramid.store import codes
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Adult

#: Over 80 bits, so a fast hash is enough.
_CODE_LENGTH = 20


def _swap(adult: Adult, old: str | None, new: str | None) -> bool:
    swap = update(Adult).filter_by(id=adult.id, recovery_hash=old).values(recovery_hash=new)
    return db.session.scalar(swap.returning(Adult.id)) is not None


def issue(adult: Adult) -> str | None:
    """A code for an adult who has none. It cannot be read again."""
    code = codes.new_secret(_CODE_LENGTH)
    return code if _swap(adult, None, codes.hashed(code)) else None


def use_up(adult: Adult, code: str) -> bool:
    """True for the right code, and for only one of any who try it together."""
    return _swap(adult, codes.hashed(code), None)
