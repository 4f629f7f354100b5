"""One-use invitations. Only a hash of each code is kept."""

from datetime import timedelta

from sqlalchemy import delete, select

from edu_pyramid.store import codes, limits
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Invitation


def issue(invitation: Invitation, code: str, life: timedelta = limits.INVITATION_LIFE) -> None:
    invitation.code_hash = codes.hashed(code)
    invitation.expires_at = now() + life
    db.session.add(invitation)


def _open(**which: str) -> Invitation | None:
    found = select(Invitation).filter_by(**which).where(Invitation.expires_at > now())
    return db.session.scalar(found.limit(1))


def find(code: str) -> Invitation | None:
    return _open(code_hash=codes.hashed(code))


def waiting(kind: str, **which: str) -> Invitation | None:
    """An open invitation of an `adult_id`, `child_id` or `classroom_id`."""
    return _open(kind=kind, **which)


def withdraw(kind: str, **which: str) -> None:
    db.session.execute(delete(Invitation).filter_by(kind=kind, **which))


def use_up(invitation: Invitation) -> bool:
    """Use the invitation up. If several requests try together, only one gets True."""
    used = delete(Invitation).where(Invitation.id == invitation.id).returning(Invitation.id)
    return db.session.scalar(used) is not None
