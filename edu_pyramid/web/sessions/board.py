"""The teacher watches a session on the board, and ends it."""

from functools import partial
from typing import NamedTuple

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from edu_pyramid.store.classes import absences, class_sessions, classrooms, joining, presences
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Classroom, ClassSession
from edu_pyramid.store.play import kinds
from edu_pyramid.web.bluff.in_class import table_cards
from edu_pyramid.web.common import polling
from edu_pyramid.web.common.loaders import load_class_session, load_classroom
from edu_pyramid.web.forms.settings import ticks_after_changes
from edu_pyramid.web.sessions import blueprint, starting
from edu_pyramid.web.sessions.forms import SessionForm
from edu_pyramid.web.sessions.tiles import tiles_of


class _LockedOut(NamedTuple):
    id: str
    name: str
    avatar: str
    pictures: str


def news_of(session: ClassSession) -> dict[str, object]:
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


@blueprint.get("/classes/<classroom_id>/live")
def board(classroom_id: str) -> ResponseReturnValue:
    classroom = load_classroom(classroom_id)
    session = class_sessions.live(classroom.id)
    if session:
        return render_template(
            "sessions/board.html",
            classroom=classroom,
            live=session,
            **starting.roll_of(classroom)._asdict(),
            **news_of(session),
        )
    return starting.page(classroom, SessionForm())


def save_absences(classroom: Classroom) -> None:
    today = classrooms.today(classroom.id)
    before = absences.on(classroom.id, today)
    absences.mark(classroom.id, today, ticks_after_changes("pupil", before))
    class_sessions.take_back_tablets(classroom.id, absences.on(classroom.id, today) - before)


@blueprint.post("/classes/<classroom_id>/absent")
def mark_absent(classroom_id: str) -> ResponseReturnValue:
    save_absences(load_classroom(classroom_id))
    db.session.commit()
    return redirect(starting.board_address(classroom_id))


@blueprint.get("/api/sessions/<session_id>/board")
def poll_board(session_id: str) -> ResponseReturnValue:
    return poll(load_class_session(session_id))


def poll(session: ClassSession, *, for_substitute: bool = False) -> ResponseReturnValue:
    news = news_of(session)
    phase = "ended" if session.ended_at else "paused" if session.paused else "running"
    draw = partial(
        render_template, "sessions/live.html", live=session, for_substitute=for_substitute, **news
    )
    code = db.session.get_one(Classroom, session.classroom_id).code
    around = {"phase": phase, "classCode": code}
    return polling.if_changed((news, around), lambda: around | {"html": draw()})


@blueprint.post("/sessions/<session_id>/pause")
def pause(session_id: str) -> ResponseReturnValue:
    session = load_class_session(session_id)
    class_sessions.pause(session, paused=request.form.get("paused") == "yes")
    db.session.commit()
    return redirect(starting.board_address(session.classroom_id))


@blueprint.post("/sessions/<session_id>/hands/<pupil_id>")
def lower_hand(session_id: str, pupil_id: str) -> ResponseReturnValue:
    session = load_class_session(session_id)
    presences.report(session, pupil_id, hand_raised=False)
    db.session.commit()
    return redirect(starting.board_address(session.classroom_id))


@blueprint.post("/sessions/<session_id>/end")
def end(session_id: str) -> ResponseReturnValue:
    session = load_class_session(session_id)
    class_sessions.end(ClassSession.id == session.id)
    db.session.commit()
    return redirect(url_for("sessions.summary", session_id=session.id))
