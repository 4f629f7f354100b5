"""The teacher starts a session, watches it on the board, and ends it."""

from functools import partial
from typing import NamedTuple

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from edu_pyramid.store import limits
from edu_pyramid.store.classes import class_sessions, classrooms, joining, presences
from edu_pyramid.store.database import db
from edu_pyramid.store.models import ClassSession
from edu_pyramid.store.play import kinds
from edu_pyramid.web.bluff.in_class import table_cards
from edu_pyramid.web.common import polling
from edu_pyramid.web.common.loaders import load_adult, load_class_session, load_classroom
from edu_pyramid.web.common.rates import spend
from edu_pyramid.web.sessions import blueprint
from edu_pyramid.web.sessions.forms import SessionForm
from edu_pyramid.web.sessions.tiles import tiles_of

_PAST_SESSIONS = 10


class _LockedOut(NamedTuple):
    id: str
    name: str
    avatar: str
    pictures: str


def _news(session: ClassSession) -> dict[str, object]:
    """What templates/sessions/live.html draws. Its `repr` changes only when the board does."""
    pupils = classrooms.pupils(session.classroom_id)
    locked = joining.locked_out(pupils)
    locked_out = [_LockedOut(each.id, each.name, each.avatar, each.pictures) for each in locked]
    if session.activity != kinds.BLUFF.key:
        return {"locked_out": locked_out, "tiles": tiles_of(session, pupils)}
    tables = table_cards(session)
    seated = {seat.pupil_id for table in tables for seat in table.seats}
    unseated = [pupil.name for pupil in pupils if pupil.id not in seated]
    return {"locked_out": locked_out, "tables": tables, "unseated": unseated}


def _to_board(classroom_id: str) -> ResponseReturnValue:
    return redirect(url_for("sessions.board", classroom_id=classroom_id))


@blueprint.route("/classes/<classroom_id>/live", methods=["GET", "POST"])
def board(classroom_id: str) -> ResponseReturnValue:
    classroom = load_classroom(classroom_id)
    session = class_sessions.live(classroom.id)
    if request.method == "POST" and (session or classroom.archived):
        return _to_board(classroom.id)
    if session:
        return render_template(
            "sessions/board.html", classroom=classroom, live=session, **_news(session)
        )
    form = SessionForm()
    if form.validate_on_submit():
        spend(limits.NEW_SESSIONS, load_adult().id)
        class_sessions.start(classroom.id, **form.settings())
        db.session.commit()
        return _to_board(classroom.id)
    pupils = classrooms.pupils(classroom.id)
    return render_template(
        "sessions/start.html",
        classroom=classroom,
        form=form,
        has_pupils=bool(pupils),
        locked_out=joining.locked_out(pupils),
        past=class_sessions.ended(classroom.id, _PAST_SESSIONS),
    )


@blueprint.get("/api/sessions/<session_id>/board")
def poll_board(session_id: str) -> ResponseReturnValue:
    session = load_class_session(session_id)
    news = _news(session)
    phase = "ended" if session.ended_at else "paused" if session.paused else "running"
    draw = partial(render_template, "sessions/live.html", live=session, **news)
    return polling.if_changed((news, phase), lambda: {"phase": phase, "html": draw()})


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
    return redirect(url_for("sessions.summary", session_id=session.id))
