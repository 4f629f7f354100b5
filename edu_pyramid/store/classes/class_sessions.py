"""The sessions that a teacher leads."""

from collections.abc import Collection
from datetime import datetime
from typing import Any

from sqlalchemy import bindparam, func, select, update

from edu_pyramid.store import limits
from edu_pyramid.store.accounts import sign_ins
from edu_pyramid.store.classes import classrooms, presences, turns
from edu_pyramid.store.database import db, now, upsert
from edu_pyramid.store.models import (
    ClassSession,
    Group,
    Presence,
    Pupil,
)
from edu_pyramid.store.play import kinds, players
from edu_pyramid.store.play.players import Player

_LIVE = select(ClassSession).filter_by(classroom_id=bindparam("classroom"), ended_at=None)


def live(classroom_id: str) -> ClassSession | None:
    return db.session.scalar(_LIVE, {"classroom": classroom_id})


def find_for_teacher(adult_id: str, session_id: str) -> ClassSession | None:
    taught = classrooms.taught_by(adult_id)
    found = select(ClassSession).where(ClassSession.classroom_id.in_(taught))
    return db.session.scalar(found.filter_by(id=session_id))


def ended(classroom_id: str, most: int) -> list[ClassSession]:
    """Newest first."""
    past = (
        select(ClassSession)
        .filter_by(classroom_id=classroom_id)
        .where(ClassSession.ended_at.is_not(None))
    )
    return list(db.session.scalars(past.order_by(ClassSession.started_at.desc()).limit(most)))


def has_had_any(classroom_id: str) -> bool:
    any_one = select(ClassSession.id).filter_by(classroom_id=classroom_id).limit(1)
    return db.session.scalar(any_one) is not None


def start(classroom_id: str, **settings: Any) -> None:
    """Start a session. If two teachers do so together, or one taps twice, only the first counts."""
    insert = upsert(ClassSession).values(classroom_id=classroom_id, **settings)
    if session := db.session.scalar(insert.on_conflict_do_nothing().returning(ClassSession)):
        presences.enrol_class(session)
        if session.stations:
            # Each tablet calls a child, whoever left it signed in after the last lesson.
            sign_ins.sign_out_pupils(Pupil.classroom_id == classroom_id)


def take_back_tablets(classroom_id: str, absent_ids: Collection[str]) -> None:
    """A tablet that was left signed in would follow a session, and mark its child as present."""
    sign_ins.sign_out_pupils(Pupil.id.in_(absent_ids))
    if session := live(classroom_id):
        for pupil_id in absent_ids:
            turns.leave(session, pupil_id)


def interrupt(session: ClassSession) -> None:
    """End every turn while the session goes on. An unfinished one with no time is given back."""
    if session.stations and not session.turn_minutes:
        for pupil_id, presence in presences.of_session(session).items():
            began = presence.turn_began_at
            if began and not finished(session, db.session.get_one(Pupil, pupil_id), began):
                turns.free(presence)
    turns.end_all(session)


def end(*which: Any) -> None:
    """End the live sessions that match."""
    ending = update(ClassSession).where(ClassSession.ended_at.is_(None), *which)
    for session in db.session.scalars(
        ending.values(ended_at=now(), paused=False).returning(ClassSession)
    ).all():
        turns.end_all(session)
        presences.record_roll(session)


def end_forgotten(*which: Any) -> None:
    end(ClassSession.started_at < now() - limits.SESSION_LIFE, *which)


def pause(session: ClassSession, *, paused: bool) -> None:
    """Pause or resume. Timed turns are lengthened by the time that was spent paused."""
    if session.ended_at or session.paused == paused:
        return
    if session.paused_at:
        turns.put_off(session, now() - session.paused_at)
    session.paused, session.paused_at = paused, now() if paused else None


def activity_of(session: ClassSession, pupil: Pupil) -> str:
    group = db.session.get(Group, pupil.group_id) if session.by_group and pupil.group_id else None
    return group.activity if group else session.activity


def player_in(session: ClassSession | None, pupil: Pupil) -> Player:
    player = players.of_pupil(pupil)
    if session is None:
        return player
    partner = partner_of(session, pupil) if session.partners else None
    companion_id = partner.child_id if partner else None
    return player._replace(session_id=session.id, partners=bool(partner), companion_id=companion_id)


def partner_of(session: ClassSession, pupil: Pupil) -> Pupil | None:
    """Who else plays on this pupil's tablet."""
    with_them = select(Presence.pupil_id).filter_by(session_id=session.id, plays_with=pupil.id)
    return db.session.scalar(select(Pupil).where(Pupil.id.in_(with_them), Pupil.id != pupil.id))


def finished(session: ClassSession, pupil: Pupil, since: datetime | None = None) -> int:
    """How many of the session's games or rounds a pupil has played to the end."""
    activity = activity_of(session, pupil)
    # Lessons lead on to pyramids, and it is those that a session counts.
    kind = kinds.PYRAMID if activity == kinds.LESSON.key else kinds.BY_KEY[activity]
    theirs = kinds.having(session_id=session.id, child_id=pupil.child_id)(kind.model)
    own = select(func.count()).where(theirs, kind.finished)
    return db.session.execute(own.where(kind.when > since) if since else own).scalar_one()
