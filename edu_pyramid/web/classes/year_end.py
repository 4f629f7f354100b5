"""The end of the year: moving many children at once, and handing a class over."""

from collections.abc import Sequence

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from flask_babel import ngettext

from edu_pyramid.store.accounts import invitations
from edu_pyramid.store.classes import classrooms, co_teachers
from edu_pyramid.store.classes.co_teachers import HAND_OVER_KIND
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Invitation, Pupil
from edu_pyramid.web.classes import blueprint, moving
from edu_pyramid.web.common.loaders import load_adult_by_password, load_classroom


@blueprint.route("/classes/<classroom_id>/move", methods=["GET", "POST"])
def move_pupils(classroom_id: str) -> ResponseReturnValue:
    classroom = load_classroom(classroom_id)
    form, refusal = moving.form_for(classroom.id), None
    back = redirect(url_for("classes.show", classroom_id=classroom.id))
    pupils = classrooms.pupils(classroom.id)
    ticked = set(request.form.getlist("pupil"))
    if form.validate_on_submit():
        chosen = [pupil for pupil in pupils if pupil.id in ticked]
        if not ticked:
            refusal = _("Tick at least one child.")
        elif not chosen:
            flash(_("Those children have left this class already."))
            return back
        elif moving.move(form, chosen, _moved(chosen)):
            return back
    elif request.method == "GET" and "all" in request.args:
        ticked = {pupil.id for pupil in pupils}
    return render_template(
        "classes/move_many.html",
        classroom=classroom,
        form=form,
        pupils=pupils,
        ticked=ticked,
        refusal=refusal,
    )


def _moved(pupils: Sequence[Pupil]) -> str:
    return str(
        ngettext(
            "%(num)d child has moved to the other class.",
            "%(num)d children have moved to the other class.",
            len(pupils),
        )
    )


@blueprint.route("/classes/<classroom_id>/hand-over", methods=["GET", "POST"])
def hand_over(classroom_id: str) -> ResponseReturnValue:
    adult, classroom = load_adult_by_password(), load_classroom(classroom_id)
    if request.method != "POST":
        others = co_teachers.beside(adult.id, classroom.id)
        return render_template("classes/hand_over.html", classroom=classroom, others=others)
    invitations.withdraw(HAND_OVER_KIND, classroom_id=classroom.id)
    invitation = Invitation(kind=HAND_OVER_KIND, adult_id=adult.id, classroom_id=classroom.id)
    code = invitations.issue(invitation)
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
