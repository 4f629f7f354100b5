"""Splitting a class into tables. Only the children who are at a tablet get a seat."""

import secrets
from collections.abc import Sequence
from datetime import datetime, timedelta
from math import ceil

from sqlalchemy import select

from edu_pyramid.bluff.house import CLASSIC, FEWEST_PLAYERS, FRIENDLY
from edu_pyramid.store import classrooms, presences
from edu_pyramid.store.bluff import seating
from edu_pyramid.store.database import db, lock, now
from edu_pyramid.store.models import ClassSession, Presence, Pupil

_TABLE_SIZE = 4
#: Longer than tablets take to follow a session, so that a class is split all at once.
_LULL = timedelta(seconds=5)
#: After this, robots make up the numbers.
_PATIENCE = timedelta(seconds=20)


def wait_for_table(session: ClassSession, pupil: Pupil) -> None:
    presence = db.session.get_one(Presence, (session.id, pupil.id))
    presence.waiting_since = presence.waiting_since or now()


def waiting(session: ClassSession) -> dict[Pupil, datetime]:
    """Since when each has waited, longest first."""
    found = (
        select(Pupil, Presence.waiting_since)
        .join(Presence, Presence.pupil_id == Pupil.id)
        .where(
            Presence.session_id == session.id, Presence.seen_at > now() - presences.OFFLINE_AFTER
        )
    )
    rows = db.session.execute(found.order_by(Presence.waiting_since))
    return {pupil: since for pupil, since in rows if since}


def seat_if_gathered(session: ClassSession) -> None:
    if _have_gathered(session, list(waiting(session).values())):
        # Every waiting tablet asks, and the first seats them all.
        lock(ClassSession, session.id)
        _split(session, list(waiting(session)))


def _have_gathered(session: ClassSession, since: Sequence[datetime]) -> bool:
    return bool(since) and (
        now() - since[0] > _PATIENCE
        or (len(since) >= FEWEST_PLAYERS and now() - since[-1] > _LULL)
        or len(since) == len(classrooms.pupils(session.classroom_id))
    )


def _split(session: ClassSession, pupils: Sequence[Pupil]) -> None:
    """Tables as even as they can be, with different neighbours each time."""
    mixed = secrets.SystemRandom().sample(pupils, len(pupils))
    count = 1 if len(mixed) == _TABLE_SIZE + 1 else ceil(len(mixed) / _TABLE_SIZE)
    house = CLASSIC if session.classic_bluff else FRIENDLY
    for first in range(count):
        table = seating.open_table(house, session_id=session.id)
        for pupil in mixed[first::count]:
            seating.sit(table, seating.Sitter(pupil.child_id, pupil.id), pupil.avatar)
            presences.report(session, pupil.id, waiting_since=None)
        seating.start(table)
