"""A pupil's turn in the class's session, which every page of play asks for first."""

from typing import NamedTuple

from flask import abort, redirect, url_for

from edu_pyramid.store.classes import class_sessions, presences
from edu_pyramid.store.database import db
from edu_pyramid.store.models import ClassSession, Pupil
from edu_pyramid.web.common import visitor
from edu_pyramid.web.common.activity_list import ACTIVITIES


class Turn(NamedTuple):
    session: ClassSession
    pupil: Pupil
    #: Games or rounds still to play, or None for no end.
    left: int | None


def take_turn(activity: str) -> Turn | None:
    """Join the class's session, if it has one. Where it is not for this page, go on to its own."""
    current = visitor.current()
    session, pupil = current.class_session, current.pupil
    if not (session and pupil):
        return None
    presence = presences.arrive(session, pupil, current.device)
    db.session.commit()
    if session.activity != activity:
        abort(redirect(url_for(str(ACTIVITIES[session.activity].page))))
    if session.partners and presence.plays_with is None:
        abort(redirect(url_for("sessions.partner")))
    if session.games is None:
        return Turn(session, pupil, None)
    since = presence.called_at if session.stations else None
    left = session.games - class_sessions.finished(session, pupil.child_id, since)
    if left <= 0:
        abort(redirect(url_for("sessions.done")))
    return Turn(session, pupil, left)
