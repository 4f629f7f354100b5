"""Play from a device whose access has ended. What was played before that moment still arrives."""

import secrets
from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import accumulate

from sqlalchemy import select

from edu_pyramid.store.database import db
from edu_pyramid.store.models import EndedPass, EndedToken


def pass_ended_at(pupil_id: str, number: int) -> datetime | None:
    ended = db.session.get(EndedPass, (pupil_id, number))
    return ended.ended_at if ended else None


def token_ended_at(game_id: str, token: str) -> datetime | None:
    """When this token of the game was ended, or None if the game never had it."""
    for ended in db.session.scalars(select(EndedToken).filter_by(game_id=game_id)):
        if secrets.compare_digest(ended.token.encode(), token.encode()):
            return ended.ended_at
    return None


def token_until(game_id: str, ended_at: datetime) -> str:
    """A token for a game sent with an ended pass. It counts as ended when the pass was."""
    which = {"game_id": game_id, "ended_at": ended_at}
    if token := db.session.scalar(select(EndedToken.token).filter_by(**which).limit(1)):
        return token
    token = secrets.token_urlsafe(16)
    db.session.add(EndedToken(token=token, **which))
    return token


def count_made_by(
    ended_at: datetime, durations_ms: Sequence[float], began_at: datetime, last_at: datetime
) -> int:
    """How many of a log's entries were made by `ended_at`, going by the time that each took.

    An entry must be early enough counting both on from the log's start and back from its end.
    """
    if last_at <= ended_at:
        return len(durations_ms)
    start = max(began_at, last_at - timedelta(milliseconds=sum(durations_ms)))
    return sum(start + timedelta(milliseconds=ms) <= ended_at for ms in accumulate(durations_ms))
