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
from edu_pyramid.store.models import Adult, Classroom
from edu_pyramid.web.classes import blueprint
from edu_pyramid.web.common import shown_codes
from edu_pyramid.web.common.loaders import (
    load_adult_by_password,
    load_classroom,
    require_own_teacher,
)


def _settings_page(classroom_id: str) -> str:
    return url_for("classes.settings", classroom_id=classroom_id)


def _make_invitation(kind: str, adult: Adult, classroom: Classroom) -> str:
    """Returns the label by which its page finds the code."""
    label = shown_codes.new_label()
    code = shown_codes.code_for(label, f"{kind}:{classroom.id}")
    co_teachers.invite(kind, adult.id, classroom.id, code)
    return label


def _invitation_page(kind: str, classroom: Classroom, template: str) -> str:
    code = shown_codes.code_asked_for(f"{kind}:{classroom.id}")
    if invitation := invitations.find(code):
        return render_template(template, classroom=classroom, invitation=invitation, code=code)
    return shown_codes.cannot_show(_settings_page(classroom.id))


@blueprint.post("/classes/<classroom_id>/co-teacher")
def invite(classroom_id: str) -> ResponseReturnValue:
    adult = load_adult_by_password(_settings_page(classroom_id))
    label = _make_invitation(INVITATION_KIND, adult, load_classroom(classroom_id))
    db.session.commit()
    return redirect(url_for("classes.show_invitation", classroom_id=classroom_id, made=label))


@blueprint.get("/classes/<classroom_id>/co-teacher")
def show_invitation(classroom_id: str) -> ResponseReturnValue:
    load_adult_by_password()
    return _invitation_page(INVITATION_KIND, load_classroom(classroom_id), "classes/invited.html")


@blueprint.post("/classes/<classroom_id>/co-teacher/withdraw")
def withdraw(classroom_id: str) -> ResponseReturnValue:
    _withdraw(INVITATION_KIND, classroom_id)
    db.session.commit()
    return redirect(_settings_page(classroom_id))


@blueprint.post("/classes/<classroom_id>/hand-over/withdraw")
def withdraw_hand_over(classroom_id: str) -> ResponseReturnValue:
    _withdraw(HAND_OVER_KIND, classroom_id)
    db.session.commit()
    return redirect(_settings_page(classroom_id))


def _withdraw(kind: str, classroom_id: str) -> None:
    load_adult_by_password(_settings_page(classroom_id))
    invitations.withdraw(kind, classroom_id=load_classroom(classroom_id).id)
    flash(_("The invitation no longer works."))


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
    if request.method == "POST":
        label = _make_invitation(HAND_OVER_KIND, adult, classroom)
        db.session.commit()
        return redirect(url_for("classes.hand_over", classroom_id=classroom.id, made=label))
    if shown_codes.is_asked_for():
        return _invitation_page(HAND_OVER_KIND, classroom, "classes/hand_over.html")
    others = co_teachers.beside(adult.id, classroom.id)
    return render_template("classes/hand_over.html", classroom=classroom, others=others)
