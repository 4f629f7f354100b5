"""The teacher starts a session, watches it on the board, and ends it."""

from functools import partial

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from edu_pyramid.store import class_sessions, classrooms, presences
from edu_pyramid.store.database import db
from edu_pyramid.store.models import ClassSession
from edu_pyramid.web import polling
from edu_pyramid.web.loaders import load_class_session, load_classroom
from edu_pyramid.web.sessions.forms import SessionForm
from edu_pyramid.web.sessions.tiles import tiles_of

blueprint = Blueprint("live", __name__)

_PAST_SESSIONS = 10


def _to_board(classroom_id: str) -> ResponseReturnValue:
    return redirect(url_for("live.board", classroom_id=classroom_id))


@blueprint.route("/classes/<classroom_id>/live", methods=["GET", "POST"])
def board(classroom_id: str) -> ResponseReturnValue:
    classroom = load_classroom(classroom_id)
    session = class_sessions.live(classroom.id)
    if request.method == "POST" and (session or classroom.archived):
        return _to_board(classroom.id)
    if session:
        return render_template(
            "sessions/board.html", classroom=classroom, live=session, tiles=tiles_of(session)
        )
    form = SessionForm()
    if form.validate_on_submit():
        class_sessions.start(classroom.id, **form.settings())
        db.session.commit()
        return _to_board(classroom.id)
    return render_template(
        "sessions/start.html",
        classroom=classroom,
        form=form,
        has_pupils=bool(classrooms.pupils(classroom.id)),
        past=class_sessions.ended(classroom.id, _PAST_SESSIONS),
    )


@blueprint.get("/api/sessions/<session_id>/board")
def poll(session_id: str) -> ResponseReturnValue:
    session = load_class_session(session_id)
    tiles = tiles_of(session)
    phase = "ended" if session.ended_at else "paused" if session.paused else "running"
    draw = partial(render_template, "sessions/tiles.html", live=session, tiles=tiles)
    return polling.if_changed((tiles, phase), lambda: {"phase": phase, "html": draw()})


@blueprint.post("/sessions/<session_id>/pause")
def pause(session_id: str) -> ResponseReturnValue:
    session = load_class_session(session_id)
    session.paused = request.form.get("paused") == "yes" and not session.ended_at
    db.session.commit()
    return _to_board(session.classroom_id)


@blueprint.post("/sessions/<session_id>/hands/<pupil_id>")
def lower_hand(session_id: str, pupil_id: str) -> ResponseReturnValue:
    session = load_class_session(session_id)
    presences.report(session, pupil_id, hand_raised=False)
    db.session.commit()
    return _to_board(session.classroom_id)


@blueprint.post("/sessions/<session_id>/end")
def end(session_id: str) -> ResponseReturnValue:
    session = load_class_session(session_id)
    class_sessions.end(ClassSession.id == session.id)
    db.session.commit()
    return redirect(url_for("summary.show", session_id=session.id))
