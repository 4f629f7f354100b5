"""Delete what has outlived its use."""

from sqlalchemy import delete

from edu_pyramid.store import class_sessions, limits
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import BluffTable, ClassSession, Game, Invitation, SignIn, Throttle


def prune() -> None:
    class_sessions.end(ClassSession.started_at < now() - limits.SESSION_LIFE)
    for stale in (
        delete(Game).where(
            Game.child_id.is_(None), Game.arrived_at < now() - limits.GUEST_GAME_LIFE
        ),
        # A page that is still playing one of these offline makes it again from its outbox.
        delete(Game).where(
            Game.event_count == 0, Game.arrived_at < now() - limits.UNPLAYED_GAME_LIFE
        ),
        delete(BluffTable).where(BluffTable.changed_at < now() - limits.TABLE_LIFE),
        delete(Invitation).where(Invitation.expires_at < now()),
        delete(SignIn).where(SignIn.expires_at < now()),
        delete(Throttle).where(Throttle.expires_at < now()),
    ):
        db.session.execute(stale)
