"""Renaming a pupil, removing one, and moving some to another class."""

from collections.abc import Sequence

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from flask_babel import ngettext
from wtforms import SelectChoice

from edu_pyramid import jobs
from edu_pyramid.store.accounts import children
from edu_pyramid.store.classes import classrooms, enrolment
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Pupil
from edu_pyramid.web.classes import blueprint
from edu_pyramid.web.classes.forms import MoveForm, PupilForm
from edu_pyramid.web.common import messages
from edu_pyramid.web.common.loaders import (
    load_adult,
    load_adult_by_password,
    load_classroom,
    load_pupil,
    require_own_teacher,
)
from edu_pyramid.web.common.messages import with_names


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
    can_move = bool(_destinations(pupil.classroom_id))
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


def _destinations(classroom_id: str) -> list[SelectChoice]:
    taught = classrooms.of_teacher(load_adult().id)
    labels = classrooms.labels(taught)
    others = [each for each in taught if each.id != classroom_id and not each.archived]
    return [SelectChoice(each.id, labels[each.id]) for each in others]


@blueprint.route("/classes/<classroom_id>/move", methods=["GET", "POST"])
@blueprint.route("/pupils/<pupil_id>/move", methods=["GET", "POST"], endpoint="move_pupil")
def move_pupils(classroom_id: str = "", pupil_id: str = "") -> ResponseReturnValue:
    """A pupil's address opens the same page as their class's, with that one child ticked."""
    load_adult_by_password()
    classroom = load_classroom(classroom_id or load_pupil(pupil_id).classroom_id)
    ticked = {pupil_id} if pupil_id else set(request.form.getlist("pupil"))
    require_own_teacher(classroom.id)
    choices, pupils = _destinations(classroom.id), classrooms.pupils(classroom.id)
    form, refusal = MoveForm(classroom=choices[0].value if len(choices) == 1 else None), None
    form.classroom.choices = choices
    back = redirect(url_for("classes.show", classroom_id=classroom.id))
    if form.validate_on_submit():
        chosen = [pupil for pupil in pupils if pupil.id in ticked]
        if not ticked:
            refusal = _("Tick at least one child.")
        elif not chosen:
            flash(_("Those children have left this class already."))
            return back
        elif _move(form, chosen):
            db.session.commit()
            return back
    elif request.method == "GET" and "all" in request.args:
        ticked = {pupil.id for pupil in pupils}
    return render_template(
        "classes/move.html",
        classroom=classroom,
        form=form,
        pupils=pupils,
        ticked=ticked,
        refusal=refusal,
    )


def _move(form: MoveForm, pupils: Sequence[Pupil]) -> bool:
    """Moves them all, and says so. Otherwise none moves, and the form says why."""
    before = {pupil.id: pupil.name for pupil in pupils}
    try:
        enrolment.move(pupils, form.classroom.data)
    except enrolment.ClassFullError:
        refusal = messages.class_is_full()
    except enrolment.AlreadyThereError as error:
        refusal = _("%(name)s is in that class already.", name=error.name)
    else:
        flash(
            ngettext(
                "%(num)d child has moved to the other class.",
                "%(num)d children have moved to the other class.",
                len(pupils),
            )
        )
        for pupil in pupils:
            if pupil.name != before[pupil.id]:
                names = {"name": before[pupil.id], "new_name": pupil.name}
                flash(
                    with_names(
                        _("That class has another %(name)s, so this one is %(new_name)s."), **names
                    )
                )
        return True
    db.session.rollback()
    form.refuse(form.classroom, refusal)
    return False
