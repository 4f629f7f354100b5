"""Splitting a class into tables. Only the children who are at a tablet get a seat."""

import secrets
from collections.abc import Sequence
from datetime import datetime, timedelta
from math import ceil

from sqlalchemy import select

from edu_pyramid.bluff.house import CLASSIC, FEWEST_PLAYERS, FRIENDLY
from edu_pyramid.store.classes import classrooms, presences
from edu_pyramid.store.database import db, lock, now
from edu_pyramid.store.models import BluffTable, ClassSession, Presence, Pupil
from edu_pyramid.store.play.bluff import seating

_TABLE_SIZE = 4
#: Longer than tablets take to follow a session, so that a class is split all at once.
_LULL = timedelta(seconds=5)
#: After this, robots make up the numbers.
_PATIENCE = timedelta(seconds=20)


def table_of(session: ClassSession, pupil: Pupil) -> BluffTable | None:
    """The table at which a pupil is playing."""
    table = seating.latest_for(seating.Sitter(pupil.child_id, pupil.id), session.id)
    return table if table and not table.over else None


def wait_for_table(session: ClassSession, pupil: Pupil) -> None:
    # Another tablet's poll may be seating them at this moment.
    lock(ClassSession, session.id)
    if table_of(session, pupil) is None:
        presences.report(session, pupil.id, waiting_since=now())


def is_waiting(session: ClassSession, pupil: Pupil) -> bool:
    since = select(Presence.waiting_since).filter_by(session_id=session.id, pupil_id=pupil.id)
    return db.session.scalar(since) is not None


def waiting(session: ClassSession) -> dict[Pupil, datetime]:
    """The pupils who wait for a table, and since when, longest first."""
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
    if session.paused or not _have_gathered(session, waiting(session)):
        return
    # Every waiting tablet asks. The first seats them all, and the rest find only latecomers.
    lock(ClassSession, session.id)
    if _have_gathered(session, pupils := waiting(session)):
        _split(session, _relieve_robots(session, list(pupils)))


def _relieve_robots(session: ClassSession, pupils: list[Pupil]) -> list[Pupil]:
    """Too few for a table take robots' seats in games under way. Returns those still unseated."""
    # In the classic game, the robot has had the only look at the seat's cards.
    if len(pupils) >= FEWEST_PLAYERS or session.classic_bluff:
        return pupils
    tables = [table for table in seating.of_session(session.id) if not table.over]
    free = [seat for table in tables for seat in reversed(seating.seats_at(table)) if seat.robot]
    if len(free) < len(pupils):
        return pupils
    for pupil, seat in zip(pupils, free, strict=False):
        seating.take_over(seat, seating.Sitter(pupil.child_id, pupil.id), pupil.avatar)
        presences.report(session, pupil.id, waiting_since=None)
    return []


def _have_gathered(session: ClassSession, pupils: dict[Pupil, datetime]) -> bool:
    since = list(pupils.values())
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
