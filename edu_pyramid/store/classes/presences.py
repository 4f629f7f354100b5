"""A session's roll, and what its tablets say of themselves."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from operator import itemgetter
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from sqlalchemy import bindparam, case, func, select, update

from edu_pyramid.store import alphabet
from edu_pyramid.store.accounts import sign_ins
from edu_pyramid.store.classes import absences, classrooms
from edu_pyramid.store.database import db, now, upsert
from edu_pyramid.store.database.connection import UtcDateTime
from edu_pyramid.store.models import ClassSession, Presence, Pupil, SignIn

#: A tablet speaks every few seconds, and that is written down this often.
_SAVE_SEEN_EVERY = timedelta(seconds=8)
OFFLINE_AFTER = timedelta(seconds=15)


def _enrol(session: ClassSession, pupils: Iterable[Pupil]) -> None:
    rows = [{"session_id": session.id, "pupil_id": each.id, "name": each.name} for each in pupils]
    if rows:
        enrolling = upsert(Presence).on_conflict_do_nothing()
        db.session.execute(enrolling, sorted(rows, key=itemgetter("pupil_id")))


def enrol_class(session: ClassSession) -> None:
    _enrol(session, classrooms.pupils(session.classroom_id))


def of_pupil(session: ClassSession, pupil: Pupil) -> Presence:
    """A child who has joined the class since the session began is put on its roll."""
    if presence := db.session.get(Presence, (session.id, pupil.id)):
        return presence
    _enrol(session, [pupil])
    return db.session.get_one(Presence, (session.id, pupil.id))


class OnRoll(NamedTuple):
    pupil: Pupil
    name: str
    was_absent: bool


def roll(session: ClassSession) -> list[OnRoll]:
    """Those who were in the class during a session, as they stood when it ended."""
    enrolled = select(Pupil, Presence.name, Presence.was_absent)
    found = enrolled.join(Presence, Presence.pupil_id == Pupil.id).filter_by(session_id=session.id)
    lines = {row.Pupil.id: OnRoll(*row) for row in db.session.execute(found)}
    if session.ended_at is None:
        lines |= {each.pupil.id: each for each in _roll_now(session)}
    return sorted(lines.values(), key=lambda each: (alphabet.key(each.name), each.pupil.created_at))


def _roll_now(session: ClassSession) -> list[OnRoll]:
    day = session.started_at.astimezone(ZoneInfo(classrooms.time_zone(session.classroom_id))).date()
    absent = absences.on(session.classroom_id, day)
    pupils = classrooms.pupils(session.classroom_id)
    return [OnRoll(pupil, pupil.name, pupil.id in absent) for pupil in pupils]


def record_roll(session: ClassSession) -> None:
    """Keep the names and the absences as they are now, for the session's summary."""
    enrol_class(session)
    everyone = of_session(session)
    for pupil, name, was_absent in _roll_now(session):
        everyone[pupil.id].name, everyone[pupil.id].was_absent = name, was_absent


def of_session(session: ClassSession) -> dict[str, Presence]:
    found = db.session.scalars(select(Presence).filter_by(session_id=session.id))
    return {presence.pupil_id: presence for presence in found}


def should_save_last_seen(seen_at: datetime | None) -> bool:
    """A write waits for the disk, so save only often enough for the board to show them online."""
    return seen_at is None or now() - seen_at > _SAVE_SEEN_EVERY


def report(session: ClassSession, pupil_id: str, **state: object) -> None:
    whose = {"session_id": session.id, "pupil_id": pupil_id}
    db.session.execute(update(Presence).filter_by(**whose).values(**state))


class Signal(NamedTuple):
    """The ids of a tablet's class, its pupil and its live session."""

    classroom: str | None
    pupil: str | None
    session: str | None
    paused: bool


class Tablet(NamedTuple):
    """What is stored about a tablet. Only `signal` is set until its pupil is on the roll."""

    signal: Signal
    seen_at: datetime | None
    idle: bool | None
    hand_raised: bool | None
    turn_ends_at: datetime | None


# Every tablet or board runs these every few seconds, so they are built once and skip the ORM.
_IS_LIVE = (ClassSession.classroom_id == Pupil.classroom_id) & ClassSession.ended_at.is_(None)
_TABLET = (
    select(Pupil.classroom_id, Pupil.id, ClassSession.id, func.coalesce(ClassSession.paused, False))
    .add_columns(Presence.seen_at, Presence.idle, Presence.hand_raised, Presence.turn_ends_at)
    .join_from(SignIn, Pupil, SignIn.pupil_id == Pupil.id)
    .outerjoin(ClassSession, _IS_LIVE)
    .outerjoin(Presence, (Presence.session_id == ClassSession.id) & (Presence.pupil_id == Pupil.id))
    .where(SignIn.token_hash == bindparam("token_hash"))
)
_ROWS, _NOW = Presence.metadata.tables["presences"], bindparam("now", type_=UtcDateTime)
_HAS_LAPSED = _ROWS.c.waiting_since.is_not(None) & (_ROWS.c.seen_at < bindparam("offline_since"))
_HEARD = (
    update(_ROWS)
    .filter_by(session_id=bindparam("session"), pupil_id=bindparam("pupil"))
    .values(seen_at=_NOW, waiting_since=case((_HAS_LAPSED, _NOW), else_=_ROWS.c.waiting_since))
)


_ON_BOARD = select(
    *(
        _ROWS.c[name]
        for name in (
            "pupil_id",
            "seen_at",
            "hand_raised",
            "idle",
            "plays_with",
            "called_at",
            "passed_over_at",
            "turns",
        )
    )
).filter_by(session_id=bindparam("session"))


def on_board(session: ClassSession) -> dict[str, Any]:
    """As `of_session`, for reading only: plain rows of the columns that a board shows."""
    rows = db.session.connection().execute(_ON_BOARD, {"session": session.id})
    return {row.pupil_id: row for row in rows.all()}


def of_tablet(token: str) -> Tablet | None:
    """What is stored about the tablet with this sign-in token, or None if it has no pupil."""
    row = db.session.connection().execute(_TABLET, {"token_hash": sign_ins.hashed(token)}).first()
    return Tablet(Signal._make(row[:4]), *row[4:]) if row else None


def hear_from(session_id: str, pupil_id: str, **state: object) -> None:
    """Save a sign of life. If the tablet had been offline, its wait for a table restarts."""
    whose = {"session": session_id, "pupil": pupil_id}
    times = {"now": now(), "offline_since": now() - OFFLINE_AFTER}
    db.session.connection().execute(_HEARD, whose | times | state)
