"""A substitute's pass. It opens Start, the board, the absences and the sign-in pictures."""

from datetime import timedelta

from flask import abort, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from edu_pyramid.store import codes, limits, withdrawal
from edu_pyramid.store.classes import class_sessions, classrooms, presences, substitutes
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Classroom, ClassSession
from edu_pyramid.web.common import messages, shown_codes, visitor
from edu_pyramid.web.common.loaders import load_adult_by_password, load_classroom
from edu_pyramid.web.common.rates import may_guess
from edu_pyramid.web.sessions import blueprint, board, starting


@blueprint.route("/classes/<classroom_id>/substitute", methods=["GET", "POST"])
def make_pass(classroom_id: str) -> ResponseReturnValue:
    classroom, fault = load_classroom(classroom_id), None
    today = classrooms.today(classroom.id)
    offered = [today + timedelta(days=ahead) for ahead in range(limits.PASS_DAYS_AHEAD)]
    if request.method == "POST":
        adult = load_adult_by_password(request.path)
        if days := [day for day in offered if day.isoformat() in request.form.getlist("day")]:
            label = shown_codes.new_label()
            code = shown_codes.code_for(label, classroom.id)
            substitutes.issue(adult.id, classroom.id, days, code)
            db.session.commit()
            return redirect(url_for("sessions.make_pass", classroom_id=classroom.id, made=label))
        fault = _("Tick at least one day.")
    elif shown_codes.is_asked_for():
        return _show_pass(classroom)
    waiting = substitutes.days_to_come(classroom.id)
    return render_template(
        "sessions/make_pass.html",
        classroom=classroom,
        offered=offered,
        waiting=waiting,
        fault=fault,
    )


def _show_pass(classroom: Classroom) -> str:
    load_adult_by_password()
    code, days = shown_codes.code_asked_for(classroom.id), substitutes.days_to_come(classroom.id)
    if not (days and substitutes.has_code(classroom.id, code)):
        return shown_codes.cannot_show(url_for("sessions.make_pass", classroom_id=classroom.id))
    routine = starting.routine_in_words(classroom, starting.roll_of(classroom))
    return render_template(
        "sessions/pass.html", classroom=classroom, code=code, days=days, routine=routine
    )


@blueprint.post("/classes/<classroom_id>/substitute/withdraw")
def withdraw_pass(classroom_id: str) -> ResponseReturnValue:
    withdrawal.of_substitute(load_classroom(classroom_id).id)
    db.session.commit()
    messages.flash_with_link(
        _("The pass no longer works. The substitute may remember the children’s pictures."),
        _("Choose new pictures"),
        url_for(
            "join.signing_in", classroom_id=classroom_id, pictures="new", _anchor="new-pictures"
        ),
    )
    return redirect(url_for("sessions.board", classroom_id=classroom_id))


def _class_of_pass() -> Classroom | None:
    classroom = substitutes.class_of(session.get(visitor.SUBSTITUTE, ""))
    return classroom if classroom and substitutes.works_today(classroom.id) else None


@blueprint.route("/substitute", methods=["GET", "POST"])
def substitute() -> ResponseReturnValue:
    if request.method == "POST":
        code, allowed = request.form.get("code", ""), may_guess()
        classroom = substitutes.class_of(code) if allowed else None
        if not (classroom and substitutes.works_today(classroom.id)):
            db.session.commit()
            return _refuse_code(classroom, allowed=allowed)
        db.session.rollback()
        session[visitor.SUBSTITUTE] = codes.tidy(code)
        visitor.remember_device()
        return redirect(url_for("sessions.substitute"))
    if (classroom := _class_of_pass()) is None:
        return render_template("sessions/enter_pass.html")
    live, roll = class_sessions.live(classroom.id), starting.roll_of(classroom)
    return render_template(
        "sessions/substitute.html",
        classroom=classroom,
        routine=starting.routine_in_words(classroom, roll),
        **roll._asdict(),
        live=live,
        for_substitute=True,
        **(board.news_of(live) if live else {}),
    )


def _refuse_code(classroom: Classroom | None, *, allowed: bool) -> ResponseReturnValue:
    if not allowed:
        fault = _("That was too many tries. Wait a few minutes, then try again.")
    elif classroom:
        fault = _("This pass is not for today. Its days are printed on it.")
    else:
        fault = _("No pass has that code. It may have been withdrawn.")
    return render_template("sessions/enter_pass.html", fault=fault), 404 if allowed else 429


@blueprint.get("/api/substitute/board")
def poll_for_substitute() -> ResponseReturnValue:
    classroom = _class_of_pass() or abort(404)
    return board.poll(class_sessions.live(classroom.id) or abort(404), for_substitute=True)


@blueprint.post("/substitute/do")
def substitute_acts() -> ResponseReturnValue:
    """Do what the substitute pressed on the board."""
    classroom, command = _class_of_pass(), request.values.get("do")
    live = class_sessions.live(classroom.id) if classroom else None
    pupils = classrooms.pupils(classroom.id) if classroom else []
    pupil = next((each for each in pupils if each.id == request.values.get("pupil")), None)
    if command == "leave":
        session.pop(visitor.SUBSTITUTE, None)
    elif classroom and command == "start":
        starting.begin_routine(classroom)
    elif classroom and command == "absent":
        board.save_absences(classroom)
    elif live and command in ("pause", "carry-on"):
        class_sessions.pause(live, paused=command == "pause")
    elif live and command == "end":
        class_sessions.end(ClassSession.id == live.id)
    elif live and pupil and command == "helped":
        presences.report(live, pupil.id, hand_raised=False)
    elif pupil and command == "more-tries":
        limits.PICTURE_TRIES.forget(pupil.id)
    db.session.commit()
    return redirect(url_for("sessions.substitute"))
