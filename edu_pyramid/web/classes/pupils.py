"""Renaming and removing a pupil."""

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from edu_pyramid import jobs
from edu_pyramid.store.accounts import children
from edu_pyramid.store.classes import classrooms, enrolment
from edu_pyramid.store.database import db
from edu_pyramid.web.classes import blueprint, moving
from edu_pyramid.web.classes.forms import PupilForm
from edu_pyramid.web.common.loaders import load_adult_by_password, load_pupil, require_own_teacher


@blueprint.route("/pupils/<pupil_id>/edit", methods=["GET", "POST"])
def edit_pupil(pupil_id: str) -> ResponseReturnValue:
    pupil = load_pupil(pupil_id)
    form = PupilForm(obj=pupil)
    if form.validate_on_submit():
        others = [other for other in classrooms.pupils(pupil.classroom_id) if other is not pupil]
        name = form.name.data
        if name != pupil.name and enrolment.distinct_name(name, others) != name:
            form.refuse(form.name, _("Another child has this name. Add an initial."))
        elif form.avatar.data in enrolment.namesakes_avatars(name, others):
            form.refuse(form.avatar, _("A child of the same name has this animal. Choose another."))
        else:
            enrolment.rename(pupil, name, form.avatar.data)
            pupil.language = form.language.data
            db.session.commit()
            flash(_("Saved."))
            return redirect(url_for("classes.show", classroom_id=pupil.classroom_id))
    can_move = bool(moving.destinations(pupil.classroom_id))
    return render_template("classes/pupil.html", pupil=pupil, form=form, can_move=can_move)


@blueprint.route("/pupils/<pupil_id>/remove", methods=["GET", "POST"])
def remove_pupil(pupil_id: str) -> ResponseReturnValue:
    load_adult_by_password()
    pupil = load_pupil(pupil_id)
    require_own_teacher(pupil.classroom_id)
    if request.method == "POST":
        back = url_for("classes.show", classroom_id=pupil.classroom_id)
        enrolment.remove(pupil)
        db.session.commit()
        jobs.finish_deleting()
        flash(_("The child is removed from the class."))
        return redirect(back)
    has_parent = children.has_parent(pupil.child_id)
    return render_template("classes/remove.html", pupil=pupil, has_parent=has_parent)
