"""The teacher starts a session, watches it on the board, and ends it."""

from collections.abc import Sequence
from functools import partial

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from edu_pyramid.bluff.house import CLASSIC, FRIENDLY
from edu_pyramid.store import class_sessions, classrooms, limits, presences
from edu_pyramid.store.bluff import seating
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Activity, ClassSession
from edu_pyramid.web.bluff.in_class import table_cards
from edu_pyramid.web.common import polling
from edu_pyramid.web.common.loaders import load_adult, load_class_session, load_classroom
from edu_pyramid.web.common.rates import spend
from edu_pyramid.web.sessions.forms import SessionForm
from edu_pyramid.web.sessions.tiles import tiles_of

blueprint = Blueprint("board", __name__)

_PAST_SESSIONS = 10


def _tiles(session: ClassSession) -> Sequence[object]:
    return table_cards(session) if session.activity == Activity.BLUFF else tiles_of(session)


def _to_board(classroom_id: str) -> ResponseReturnValue:
    return redirect(url_for("board.show", classroom_id=classroom_id))


@blueprint.route("/classes/<classroom_id>/live", methods=["GET", "POST"])
def show(classroom_id: str) -> ResponseReturnValue:
    classroom = load_classroom(classroom_id)
    session = class_sessions.live(classroom.id)
    if request.method == "POST" and (session or classroom.archived):
        return _to_board(classroom.id)
    if session:
        return render_template(
            "sessions/board.html", classroom=classroom, live=session, tiles=_tiles(session)
        )
    form = SessionForm()
    if form.validate_on_submit():
        spend(limits.NEW_SESSIONS, load_adult().id)
        session_id = class_sessions.start(classroom.id, **form.settings())
        if session_id and form.activity.data == Activity.BLUFF:
            house = CLASSIC if form.classic.data else FRIENDLY
            seating.split_class(session_id, classrooms.pupils(classroom.id), house)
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
    tiles = _tiles(session)
    phase = "ended" if session.ended_at else "paused" if session.paused else "running"
    draw = partial(render_template, "sessions/live.html", live=session, tiles=tiles)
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
