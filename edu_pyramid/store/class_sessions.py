"""The sessions that a teacher leads."""

from typing import Any

from sqlalchemy import delete, func, select, update

from edu_pyramid.store import players
from edu_pyramid.store.database import db, now, upsert
from edu_pyramid.store.models import ClassSession, Game, Presence, Pupil, Round, TeacherLink
from edu_pyramid.store.players import Player


def live(classroom_id: str) -> ClassSession | None:
    return db.session.scalar(
        select(ClassSession).filter_by(classroom_id=classroom_id, ended_at=None)
    )


def find_for_teacher(adult_id: str, session_id: str) -> ClassSession | None:
    taught = select(TeacherLink.classroom_id).filter_by(adult_id=adult_id)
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


def start(classroom_id: str, **settings: Any) -> None:
    """Where two teachers start one together, or one taps twice, the first stands."""
    insert = upsert(ClassSession).values(classroom_id=classroom_id, **settings)
    db.session.execute(insert.on_conflict_do_nothing())


def end(*which: Any) -> None:
    """End the live sessions that match. Who sat where is not needed afterwards."""
    ending = update(ClassSession).where(ClassSession.ended_at.is_(None), *which)
    ids = db.session.scalars(ending.values(ended_at=now(), paused=False).returning(ClassSession.id))
    db.session.execute(delete(Presence).where(Presence.session_id.in_(ids.all())))


def player_in(session: ClassSession | None, pupil: Pupil) -> Player:
    player = players.of_pupil(pupil)
    if session is None:
        return player
    together = (
        select(func.count())
        .select_from(Presence)
        .filter_by(session_id=session.id, plays_with=pupil.id)
    )
    partners = session.partners and db.session.execute(together).scalar_one() > 1
    return player._replace(session_id=session.id, partners=partners)


def games_finished(player: Player) -> int:
    """In the player's session."""
    finished = select(func.count()).where(Game.over, ~Game.branch)
    own = finished.where(Game.session_id == player.session_id, Game.child_id == player.child_id)
    return db.session.execute(own).scalar_one()


def rounds_finished(player: Player) -> int:
    own = (
        select(func.count())
        .select_from(Round)
        .filter_by(session_id=player.session_id, child_id=player.child_id)
    )
    return db.session.execute(own.where(Round.over)).scalar_one()
