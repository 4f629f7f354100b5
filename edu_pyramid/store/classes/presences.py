"""Who is at which tablet during a session, and whose turn comes next at stations."""

from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, bindparam, case, func, or_, select, update

from edu_pyramid.store.accounts import sign_ins
from edu_pyramid.store.classes import absences, classrooms
from edu_pyramid.store.database import db, now, upsert
from edu_pyramid.store.database.connection import UtcDateTime
from edu_pyramid.store.models import ClassSession, Presence, Pupil, SignIn

#: A tablet speaks every few seconds, and that is written down this often.
_SAVE_SEEN_EVERY = timedelta(seconds=8)
OFFLINE_AFTER = timedelta(seconds=15)
#: A tablet that has been silent for this long no longer holds the child that it called.
_CALL_LIFE = timedelta(minutes=3)
_AWAY = {
    **dict.fromkeys(("seen_at", "device", "plays_with", "waiting_since", "turn_ends_at")),
    "hand_raised": False,
}


def _set(session: ClassSession, *which: ColumnElement[bool], **values: object) -> bool:
    changing = update(Presence).where(Presence.session_id == session.id, *which).values(**values)
    return bool(db.session.scalars(changing.returning(Presence.pupil_id)).all())


def _enrol(session: ClassSession, pupil_ids: list[str]) -> None:
    if rows := [{"session_id": session.id, "pupil_id": each} for each in sorted(pupil_ids)]:
        db.session.execute(upsert(Presence).on_conflict_do_nothing(), rows)


def enrol_class(session: ClassSession) -> None:
    _enrol(session, [pupil.id for pupil in classrooms.pupils(session.classroom_id)])


def keep_only_the_roll(session: ClassSession) -> None:
    """Keep who was in the class, for the session's record, and forget who sat where."""
    enrol_class(session)
    _set(session, called_at=None, idle=False, **_AWAY)


def roll(session: ClassSession) -> list[Pupil]:
    """Those who were in the class during a session, even if they have moved since."""
    enrolled: ColumnElement[bool] = Pupil.id.in_(
        select(Presence.pupil_id).filter_by(session_id=session.id)
    )
    if session.ended_at is None:
        enrolled |= Pupil.classroom_id == session.classroom_id
    return classrooms.by_name(db.session.scalars(select(Pupil).where(enrolled)))


def of_session(session: ClassSession) -> dict[str, Presence]:
    found = db.session.scalars(select(Presence).filter_by(session_id=session.id))
    return {presence.pupil_id: presence for presence in found}


def should_save_last_seen(seen_at: datetime | None) -> bool:
    """A write waits for the disk, so save only often enough for the board to show them online."""
    return seen_at is None or now() - seen_at > _SAVE_SEEN_EVERY


def arrive(session: ClassSession, pupil: Pupil, device: str) -> Presence:
    """Record that a pupil has opened a page.

    On a new tablet their turn begins, even if that tablet had called someone else.
    """
    if (presence := db.session.get(Presence, (session.id, pupil.id))) is None:
        _enrol(session, [pupil.id])
        presence = db.session.get_one(Presence, (session.id, pupil.id))
    if presence.device != device or presence.plays_with not in (None, pupil.id):
        _set(session, Presence.device == device, Presence.pupil_id != pupil.id, **_AWAY)
        presence.device, presence.called_at, presence.plays_with = device, now(), None
        presence.turn_ends_at = None
    if presence.seen_at is None:
        absences.has_come(pupil.id, classrooms.today(session.classroom_id))
    if session.turn_minutes and presence.turn_ends_at is None:
        began = session.paused_at or now()
        presence.turn_ends_at = began + timedelta(minutes=session.turn_minutes)
    if presence.idle or should_save_last_seen(presence.seen_at):
        presence.seen_at, presence.idle = now(), False
    return presence


def report(session: ClassSession, pupil_id: str, **state: object) -> None:
    _set(session, Presence.pupil_id == pupil_id, **state)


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


# Every tablet or board runs these every few seconds, so they are built once and skip the ORM.
_IS_LIVE = (ClassSession.classroom_id == Pupil.classroom_id) & ClassSession.ended_at.is_(None)
_TABLET = (
    select(Pupil.classroom_id, Pupil.id, ClassSession.id, func.coalesce(ClassSession.paused, False))
    .add_columns(Presence.seen_at, Presence.idle, Presence.hand_raised)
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
        for name in ("pupil_id", "seen_at", "hand_raised", "idle", "plays_with", "device", "turns")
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


def leave(session: ClassSession, pupil: Pupil, *, turn_over: bool) -> None:
    together = or_(Presence.pupil_id == pupil.id, Presence.plays_with == pupil.id)
    _set(session, together, turns=Presence.turns + int(turn_over), **_AWAY)


def pair_up(session: ClassSession, pupil: Pupil, partner: Pupil, device: str) -> bool:
    """Give a pupil a partner, or return False if someone else chose that partner first.

    A pupil who plays alone has `plays_with` set to their own id.
    """
    _enrol(session, [partner.id])
    free = (Presence.pupil_id == partner.id, Presence.plays_with.is_(None))
    if not _set(session, *free, plays_with=pupil.id, device=device, called_at=now()):
        return False
    report(session, pupil.id, plays_with=pupil.id)
    return True


def call_next(session: ClassSession, device: str) -> Pupil | None:
    """The child whom this tablet is calling: fewest turns first, then who has waited longest."""
    absent = absences.on(session.classroom_id, classrooms.today(session.classroom_id))
    in_class = classrooms.pupils(session.classroom_id)
    pupils = {pupil.id: pupil for pupil in in_class if pupil.id not in absent}
    _enrol(session, list(pupils))
    known = of_session(session)
    presences = [known[pupil_id] for pupil_id in pupils]
    if called := next((each for each in presences if each.device == device), None):
        return pupils[called.pupil_id]
    silent = func.coalesce(Presence.seen_at, Presence.called_at) < now() - _CALL_LIFE
    # Only a tablet's owner sends signs of life, so a partner is freed along with the owner.
    owns_tablet = func.coalesce(Presence.plays_with, Presence.pupil_id) == Presence.pupil_id
    free = or_(Presence.device.is_(None), silent & owns_tablet)
    for each in sorted(
        presences, key=lambda each: (each.turns + each.misses, each.called_at or session.started_at)
    ):
        call = _AWAY | {"device": device, "called_at": now()}
        if _set(session, Presence.pupil_id == each.pupil_id, free, **call):
            _set(session, Presence.plays_with == each.pupil_id, **_AWAY)
            return pupils[each.pupil_id]
    return None


def pass_over(session: ClassSession, device: str, pupil_id: str | None) -> None:
    """Skip a child who was called and is not here. Their id stops a double tap skipping two."""
    named = [Presence.pupil_id == pupil_id] if pupil_id else []
    _set(session, Presence.device == device, *named, misses=Presence.misses + 1, **_AWAY)


def put_off_turns(session: ClassSession, delay: timedelta) -> None:
    for presence in of_session(session).values():
        presence.turn_ends_at = presence.turn_ends_at and presence.turn_ends_at + delay
