"""The children's side of a session: their screens follow it, and say how they are doing."""

from typing import NamedTuple

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask import session as cookie
from flask.typing import ResponseReturnValue

from edu_pyramid.store import class_sessions, presences
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Activity, ClassSession, Presence
from edu_pyramid.web import json_body, polling, visitor

blueprint = Blueprint("following", __name__)

_PAGES = {
    Activity.PYRAMID: "play.table",
    Activity.QUICK: "quick.page",
    Activity.BLUFF: "class_bluff.own_table",
}


class Turn(NamedTuple):
    session: ClassSession
    #: Games or rounds still to play, or None for no end.
    left: int | None


def take_turn(activity: Activity) -> Turn | None:
    """Join the class's session, if it has one. Where it is not for this page, go on to its own."""
    current = visitor.current()
    session, pupil = current.class_session, current.pupil
    if not (session and pupil):
        return None
    presence = presences.arrive(session, pupil, current.device)
    db.session.commit()
    if session.activity != activity:
        abort(redirect(url_for(_PAGES[Activity(session.activity)])))
    if session.partners and presence.plays_with is None:
        abort(redirect(url_for("stations.partner")))
    if session.games is None:
        return Turn(session, None)
    since = presence.called_at if session.stations else None
    left = session.games - class_sessions.finished(session, pupil.child_id, since)
    if left <= 0:
        abort(redirect(url_for("following.done")))
    return Turn(session, left)


@blueprint.get("/class/done")
def done() -> ResponseReturnValue:
    if visitor.current().class_session is None:
        return redirect(url_for("front.index"))
    return render_template("sessions/done.html")


@blueprint.get("/api/class/signal")
def signal() -> ResponseReturnValue:
    session_id, paused = class_sessions.signal(cookie.get("token", ""))
    return polling.if_changed(
        (session_id, paused), lambda: {"session": session_id, "paused": paused}
    )


@blueprint.post("/api/class/presence")
def be_present() -> ResponseReturnValue:
    current, body = visitor.current(), json_body.read_object()
    session, pupil = current.class_session, current.pupil
    if not (session and pupil):
        return {"hand": False}
    hand = {"hand_raised": body["hand"] is True} if "hand" in body else {}
    presences.report(session, pupil.id, seen_at=now(), idle=body.get("idle") is True, **hand)
    db.session.commit()
    presence = db.session.get(Presence, (session.id, pupil.id))
    return {"hand": bool(presence and presence.hand_raised)}


@blueprint.post("/class/next")
def hand_over() -> ResponseReturnValue:
    """Sign the child out, for the next one. What they have not sent yet stays in the outbox."""
    current = visitor.current()
    if current.pupil and current.sign_in:
        if current.class_session:
            turn_over = request.form.get("turn") == "over"
            presences.leave(current.class_session, current.pupil, turn_over=turn_over)
        current.sign_in.pupil_id = None
        db.session.commit()
    return redirect(url_for("join.faces"))
