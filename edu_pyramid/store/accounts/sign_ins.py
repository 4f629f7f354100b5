"""Sign-ins, which the server can end whatever cookie a device still holds."""

import hashlib
import secrets
from datetime import timedelta

from sqlalchemy import ColumnElement, delete, select, update

from edu_pyramid.store import limits
from edu_pyramid.store.database import db, now, trusted_time
from edu_pyramid.store.models import Pupil, SignIn


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def add(sign_in: SignIn) -> str:
    """Store a sign-in, and return the token for its cookie."""
    token = secrets.token_urlsafe(32)
    sign_in.token_hash = hashed(token)
    sign_in.expires_at = now() + limits.SIGN_IN_LIFE
    db.session.add(sign_in)
    return token


def find(token: str) -> SignIn | None:
    sign_in = db.session.get(SignIn, hashed(token))
    # The second test costs a query, so it is made only for a sign-in that seems to have expired.
    if sign_in and (sign_in.expires_at > now() or sign_in.expires_at > trusted_time.read()):
        return sign_in
    return None


def pupil_now(token: str) -> str | None:
    """From the database itself, whatever this request has read before."""
    return db.session.scalar(select(SignIn.pupil_id).filter_by(token_hash=hashed(token)))


def renew(sign_in: SignIn) -> bool:
    """Keep a device in use signed in, with at most one write a day."""
    fresh = now() + limits.SIGN_IN_LIFE
    due = fresh - sign_in.expires_at > timedelta(days=1)
    if due:
        sign_in.expires_at = fresh
    return due


def end(sign_in: SignIn) -> None:
    db.session.execute(delete(SignIn).where(SignIn.token_hash == sign_in.token_hash))


def sign_out_pupils(which: ColumnElement[bool]) -> None:
    """Sign these pupils out. Each device keeps its class, and its adult if it has one."""
    theirs = SignIn.pupil_id.in_(select(Pupil.id).where(which))
    db.session.execute(update(SignIn).where(theirs).values(pupil_id=None))
