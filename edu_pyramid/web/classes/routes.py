"""Making a class, and changing or ending it."""

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from edu_pyramid import jobs
from edu_pyramid.store import deletion, limits
from edu_pyramid.store.accounts import invitations
from edu_pyramid.store.classes import class_sessions, classrooms, co_teachers, enrolment
from edu_pyramid.store.classes.co_teachers import HAND_OVER_KIND, INVITATION_KIND
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Classroom
from edu_pyramid.web.classes import blueprint
from edu_pyramid.web.classes.forms import ClassForm
from edu_pyramid.web.common import messages
from edu_pyramid.web.common.loaders import (
    class_label,
    is_own_teacher,
    load_adult,
    load_adult_by_password,
    load_classroom,
    require_own_teacher,
)

blueprint.add_app_template_global(class_label)
blueprint.add_app_template_global(is_own_teacher)
blueprint.add_app_template_global(class_sessions.has_had_any, "has_had_a_session")


def _is_free(form: ClassForm, renamed: Classroom | None = None) -> bool:
    """Whether the name is free, as an archived class's is. If not, the form gets an error."""
    name = form.name.data.casefold()
    taken = {
        each.name.casefold() for each in classrooms.of_teacher(load_adult().id) if not each.archived
    }
    if name in taken and not (renamed and renamed.name.casefold() == name):
        form.refuse(form.name, _("You have a class of this name. Add a year or a letter."))
    return not form.name.errors


@blueprint.route("/classes", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    adult = load_adult()
    taught, form = classrooms.of_teacher(adult.id), ClassForm()
    if form.validate_on_submit() and _is_free(form):
        if len(taught) < limits.CLASSES_PER_ADULT:
            classroom = classrooms.create(adult.id, form.name.data)
            db.session.commit()
            return redirect(url_for("classes.add_pupils", classroom_id=classroom.id))
        form.refuse(form.name, messages.too_many_classes())
    return render_template(
        "classes/index.html", form=form, taught=taught, labels=classrooms.labels(taught)
    )


@blueprint.get("/classes/<classroom_id>")
def show(classroom_id: str) -> ResponseReturnValue:
    classroom = load_classroom(classroom_id)
    pupils = classrooms.pupils(classroom.id)
    return render_template("classes/show.html", classroom=classroom, pupils=pupils)


@blueprint.route("/classes/<classroom_id>/settings", methods=["GET", "POST"])
def settings(classroom_id: str) -> ResponseReturnValue:
    classroom = load_classroom(classroom_id)
    form = ClassForm(obj=classroom)
    if form.validate_on_submit() and _is_free(form, classroom):
        classroom.name = form.name.data
        db.session.commit()
        flash(_("The class is renamed."))
        return redirect(url_for("classes.show", classroom_id=classroom.id))
    return render_template(
        "classes/settings.html",
        classroom=classroom,
        form=form,
        others=co_teachers.beside(load_adult().id, classroom.id),
        own_teacher=co_teachers.own_teacher(classroom.id),
        waiting=invitations.waiting(INVITATION_KIND, classroom_id=classroom.id),
        handing_over=invitations.waiting(HAND_OVER_KIND, classroom_id=classroom.id),
    )


@blueprint.post("/classes/<classroom_id>/archive")
def archive(classroom_id: str) -> ResponseReturnValue:
    if not (classroom := load_classroom(classroom_id)).archived:
        enrolment.archive(classroom)
    db.session.commit()
    flash(_("The class is archived."))
    return redirect(url_for("classes.show", classroom_id=classroom_id))


@blueprint.post("/classes/<classroom_id>/restore")
def restore(classroom_id: str) -> ResponseReturnValue:
    load_classroom(classroom_id).archived = False
    db.session.commit()
    flash(_("The class is back. Its children can sign in again."))
    return redirect(url_for("classes.show", classroom_id=classroom_id))


@blueprint.route("/classes/<classroom_id>/delete", methods=["GET", "POST"])
def delete(classroom_id: str) -> ResponseReturnValue:
    adult, classroom = load_adult_by_password(), load_classroom(classroom_id)
    require_own_teacher(classroom.id)
    if request.method == "POST":
        deletion.delete_class(classroom.id)
        db.session.commit()
        jobs.finish_deleting()
        flash(_("The class is deleted."))
        return redirect(url_for("classes.index"))
    others = co_teachers.beside(adult.id, classroom.id)
    return render_template("classes/delete.html", classroom=classroom, others=others)
