"""Renaming, moving and removing a pupil."""

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from wtforms import SelectChoice

from edu_pyramid.store import deletion
from edu_pyramid.store.accounts import children
from edu_pyramid.store.classes import classrooms, enrolment
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Classroom, Pupil
from edu_pyramid.web.classes import blueprint
from edu_pyramid.web.classes.forms import MoveForm, PupilForm
from edu_pyramid.web.common import refusals
from edu_pyramid.web.common.loaders import load_adult, load_adult_by_password, load_pupil


def _other_classes(pupil: Pupil) -> list[Classroom]:
    taught = classrooms.of_teacher(load_adult().id)
    return [each for each in taught if each.id != pupil.classroom_id and not each.archived]


@blueprint.route("/pupils/<pupil_id>/edit", methods=["GET", "POST"])
def edit_pupil(pupil_id: str) -> ResponseReturnValue:
    pupil = load_pupil(pupil_id)
    form = PupilForm(obj=pupil)
    if form.validate_on_submit():
        others = [other for other in classrooms.pupils(pupil.classroom_id) if other is not pupil]
        if form.avatar.data not in enrolment.namesakes_avatars(form.name.data, others):
            enrolment.rename(pupil, form.name.data, form.avatar.data)
            pupil.language = form.language.data
            db.session.commit()
            flash(_("Saved."))
            return redirect(url_for("classes.show", classroom_id=pupil.classroom_id))
        form.refuse(form.avatar, _("A child of the same name has this animal. Choose another."))
    can_move = bool(_other_classes(pupil))
    return render_template("classes/pupil.html", pupil=pupil, form=form, can_move=can_move)


@blueprint.route("/pupils/<pupil_id>/move", methods=["GET", "POST"])
def move_pupil(pupil_id: str) -> ResponseReturnValue:
    pupil = load_pupil(pupil_id)
    others = _other_classes(pupil)
    form = MoveForm(classroom=others[0].id if len(others) == 1 else None)
    form.classroom.choices = [SelectChoice(each.id, each.name) for each in others]
    if form.validate_on_submit():
        back = url_for("classes.show", classroom_id=pupil.classroom_id)
        try:
            enrolment.move(pupil, form.classroom.data)
        except enrolment.ClassFullError:
            form.refuse(form.classroom, refusals.class_is_full())
        except enrolment.AlreadyThereError:
            form.refuse(form.classroom, _("This child is in that class already."))
        else:
            db.session.commit()
            flash(_("The child has moved to the other class."))
            return redirect(back)
        db.session.rollback()
    return render_template("classes/move.html", pupil=pupil, form=form)


@blueprint.route("/pupils/<pupil_id>/remove", methods=["GET", "POST"])
def remove_pupil(pupil_id: str) -> ResponseReturnValue:
    load_adult_by_password()
    pupil = load_pupil(pupil_id)
    if request.method == "POST":
        back = url_for("classes.show", classroom_id=pupil.classroom_id)
        enrolment.remove(pupil)
        db.session.commit()
        deletion.wipe_traces()
        flash(_("The child is removed from the class."))
        return redirect(back)
    has_parent = children.has_parent(pupil.child_id)
    return render_template("classes/remove.html", pupil=pupil, has_parent=has_parent)
