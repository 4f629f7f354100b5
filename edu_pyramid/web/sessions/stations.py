"""Sharing tablets: a station calls the next child, and a child picks a partner."""

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from edu_pyramid.store.classes import class_sessions, classrooms, presences
from edu_pyramid.store.database import db
from edu_pyramid.web.common import languages, visitor
from edu_pyramid.web.sessions import blueprint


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
        presences.pass_over(session, device, request.form.get("pupil"))
        db.session.commit()
        return redirect(url_for("sessions.call"))
    pupil = presences.call_next(session, device)
    db.session.commit()
    if pupil:
        languages.speak_to(pupil)
    return render_template("sessions/call.html", pupil=pupil)


@blueprint.route("/class/partner", methods=["GET", "POST"])
def partner() -> ResponseReturnValue:
    current = visitor.current()
    session, pupil = current.class_session, current.pupil
    if not (session and pupil and session.partners):
        return redirect(url_for("activities.table"))
    taken = {each.pupil_id for each in presences.of_session(session).values() if each.plays_with}
    free = {each.id: each for each in classrooms.pupils(pupil.classroom_id) if each.id not in taken}
    chosen = free.get(request.form.get("partner", ""))
    if pupil.id in taken or (chosen and presences.pair_up(session, pupil, chosen, current.device)):
        db.session.commit()
        return redirect(url_for("activities.table"))
    others = [each for each in free.values() if each is not pupil]
    return render_template("sessions/partner.html", others=others, pupil=pupil)
