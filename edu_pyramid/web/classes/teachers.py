"""Who teaches a class: inviting a co-teacher, leaving, and handing the class over."""

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from edu_pyramid import jobs
from edu_pyramid.store import deletion
from edu_pyramid.store.accounts import invitations
from edu_pyramid.store.classes import co_teachers
from edu_pyramid.store.classes.co_teachers import HAND_OVER_KIND, INVITATION_KIND
from edu_pyramid.store.database import db
from edu_pyramid.web.classes import blueprint
from edu_pyramid.web.common.loaders import (
    load_adult_by_password,
    load_classroom,
    require_own_teacher,
)


@blueprint.post("/classes/<classroom_id>/co-teacher")
def invite(classroom_id: str) -> ResponseReturnValue:
    adult = load_adult_by_password(url_for("classes.settings", classroom_id=classroom_id))
    classroom = load_classroom(classroom_id)
    invitation, code = co_teachers.invite(INVITATION_KIND, adult.id, classroom.id)
    db.session.commit()
    return render_template(
        "classes/invited.html", classroom=classroom, invitation=invitation, code=code
    )


@blueprint.post("/classes/<classroom_id>/co-teacher/withdraw")
def withdraw(classroom_id: str) -> ResponseReturnValue:
    load_adult_by_password(url_for("classes.settings", classroom_id=classroom_id))
    invitations.withdraw(INVITATION_KIND, classroom_id=load_classroom(classroom_id).id)
    db.session.commit()
    flash(_("The invitation no longer works."))
    return redirect(url_for("classes.show", classroom_id=classroom_id))


@blueprint.route("/classes/<classroom_id>/leave", methods=["GET", "POST"])
def leave(classroom_id: str) -> ResponseReturnValue:
    adult, classroom = load_adult_by_password(), load_classroom(classroom_id)
    if not co_teachers.beside(adult.id, classroom.id):
        # The class would go with its last teacher, who must be told so.
        return redirect(url_for("classes.delete", classroom_id=classroom.id))
    if request.method == "POST":
        deletion.leave_class(adult.id, classroom.id)
        db.session.commit()
        jobs.finish_deleting()
        flash(_("You have left the class."))
        return redirect(url_for("classes.index"))
    return render_template("classes/leave.html", classroom=classroom)


@blueprint.route("/classes/<classroom_id>/hand-over", methods=["GET", "POST"])
def hand_over(classroom_id: str) -> ResponseReturnValue:
    adult, classroom = load_adult_by_password(), load_classroom(classroom_id)
    require_own_teacher(classroom.id)
    if request.method != "POST":
        others = co_teachers.beside(adult.id, classroom.id)
        return render_template("classes/hand_over.html", classroom=classroom, others=others)
    invitation, code = co_teachers.invite(HAND_OVER_KIND, adult.id, classroom.id)
    db.session.commit()
    return render_template(
        "classes/hand_over.html", classroom=classroom, invitation=invitation, code=code
    )


@blueprint.post("/classes/<classroom_id>/hand-over/withdraw")
def withdraw_hand_over(classroom_id: str) -> ResponseReturnValue:
    back = url_for("classes.settings", classroom_id=classroom_id)
    load_adult_by_password(back)
    invitations.withdraw(HAND_OVER_KIND, classroom_id=load_classroom(classroom_id).id)
    db.session.commit()
    flash(_("The invitation no longer works."))
    return redirect(back)
