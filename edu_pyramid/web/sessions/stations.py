"""Sharing tablets: a station calls the next child, and a child picks a partner."""

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from edu_pyramid.store.classes import absences, class_sessions, classrooms, presences, turns
from edu_pyramid.store.database import db
from edu_pyramid.store.models import ClassSession, Pupil
from edu_pyramid.web.common import languages, polling, visitor
from edu_pyramid.web.sessions import blueprint

_PARTNERS_AT_A_STATION = 3


@blueprint.route("/class/station", methods=["GET", "POST"])
def call() -> ResponseReturnValue:
    classroom = visitor.current().remembered_class
    session = class_sessions.live(classroom.id) if classroom else None
    if not (session and session.stations):
        return redirect(url_for("join.faces"))
    if visitor.current().pupil:
        return redirect(url_for("activities.table"))
    visitor.stop_playing_as_guest()
    device = visitor.current().device
    if request.method == "POST":
        turns.pass_over(session, device, request.form.get("pupil"))
        db.session.commit()
        return redirect(url_for("sessions.call"))
    pupil = turns.call(session, device)
    db.session.commit()
    if pupil:
        languages.speak_to(pupil)
    return render_template("sessions/call.html", pupil=pupil)


@blueprint.get("/api/class/call")
def poll_call() -> ResponseReturnValue:
    """The page that calls a child is drawn again when the queue's answer is another child."""
    who = visitor.current()
    session = None if who.pupil else who.class_session
    pupil = turns.call(session, who.device) if session and session.stations else None
    db.session.commit()
    called = pupil.id if pupil else ""
    return polling.if_changed(called, lambda: {"called": called})


def _partners_for(session: ClassSession, pupil: Pupil) -> list[Pupil]:
    """At stations a partner has a turn too, so the choice is among the next few in the queue."""
    if session.stations:
        return turns.waiting(session)[:_PARTNERS_AT_A_STATION]
    taken = {each.pupil_id for each in presences.of_session(session).values() if each.plays_with}
    taken |= absences.on(pupil.classroom_id, classrooms.today(pupil.classroom_id)) | {pupil.id}
    return [each for each in classrooms.pupils(pupil.classroom_id) if each.id not in taken]


@blueprint.route("/class/partner", methods=["GET", "POST"])
def partner() -> ResponseReturnValue:
    current = visitor.current()
    session, pupil = current.class_session, current.pupil
    if not (session and pupil and session.partners):
        return redirect(url_for("activities.table"))
    others = _partners_for(session, pupil)
    chosen = next(
        (each for each in (pupil, *others) if each.id == request.form.get("partner")), None
    )
    has_chosen = presences.of_pupil(session, pupil).plays_with is not None
    if has_chosen or (chosen and turns.pair_up(session, pupil, chosen, current.device)):
        db.session.commit()
        return redirect(url_for("activities.table"))
    return render_template("sessions/partner.html", others=others, pupil=pupil)
