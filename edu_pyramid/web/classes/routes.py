"""Making a class, and changing or ending it."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from edu_pyramid.store import classrooms, limits
from edu_pyramid.store.database import db
from edu_pyramid.web.classes.forms import ClassForm
from edu_pyramid.web.loaders import load_adult, load_classroom

blueprint = Blueprint("classes", __name__, url_prefix="/classes")


@blueprint.route("", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    adult = load_adult()
    taught, form = classrooms.of_teacher(adult.id), ClassForm()
    if form.validate_on_submit():
        if len(taught) < (most := limits.CLASSES_PER_ADULT):
            classroom = classrooms.create(adult.id, form.name.data)
            db.session.commit()
            return redirect(url_for("classes.show", classroom_id=classroom.id))
        form.refuse(form.name, _("You can have at most %(most)d classes.", most=most))
    return render_template("classes/index.html", form=form, taught=taught)


@blueprint.get("/<classroom_id>")
def show(classroom_id: str) -> ResponseReturnValue:
    classroom = load_classroom(classroom_id)
    pupils = classrooms.pupils(classroom.id)
    return render_template("classes/show.html", classroom=classroom, pupils=pupils)
