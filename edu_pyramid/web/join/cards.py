"""The teacher's side of signing in: the class code, and the children's cards."""

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from edu_pyramid.store import limits
from edu_pyramid.store.classes import classrooms, home_links, joining
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Pupil
from edu_pyramid.web.common.loaders import load_classroom, load_pupil
from edu_pyramid.web.common.messages import with_names
from edu_pyramid.web.join import blueprint


def chosen_pupils(classroom_id: str) -> list[Pupil]:
    """Those whom the request names, or else the whole class."""
    named = request.values.getlist("pupil")
    return [pupil for pupil in classrooms.pupils(classroom_id) if not named or pupil.id in named]


@blueprint.get("/classes/<classroom_id>/signing-in")
def signing_in(classroom_id: str) -> ResponseReturnValue:
    classroom, pupils = load_classroom(classroom_id), classrooms.pupils(classroom_id)
    return render_template(
        "join/overview.html",
        classroom=classroom,
        pupils=pupils,
        locked_out=joining.locked_out(pupils),
        linked=home_links.linked(classroom_id),
        invited=home_links.invited(classroom_id),
    )


@blueprint.get("/classes/<classroom_id>/cards")
def print_cards(classroom_id: str) -> ResponseReturnValue:
    classroom = load_classroom(classroom_id)
    if not (pupils := chosen_pupils(classroom.id)):
        return redirect(url_for("join.signing_in", classroom_id=classroom.id))
    return render_template("join/cards.html", classroom=classroom, pupils=pupils)


@blueprint.post("/classes/<classroom_id>/new-code")
def reset_code(classroom_id: str) -> ResponseReturnValue:
    joining.reset_code(load_classroom(classroom_id))
    db.session.commit()
    flash(_("The class has a new code. Each tablet needs it once. The cards still work."))
    return redirect(url_for("join.signing_in", classroom_id=classroom_id))


@blueprint.post("/classes/<classroom_id>/new-pictures")
def reset_pictures(classroom_id: str) -> ResponseReturnValue:
    joining.reset_pictures(load_classroom(classroom_id).id)
    db.session.commit()
    flash(_("Every child has new pictures. The squares on the old cards still work."))
    return redirect(url_for("join.print_cards", classroom_id=classroom_id))


@blueprint.post("/pupils/<pupil_id>/new-card")
def reset_pupil(pupil_id: str) -> ResponseReturnValue:
    pupil = load_pupil(pupil_id)
    joining.reset_pupil(pupil)
    db.session.commit()
    flash(
        with_names(
            _("%(name)s has new pictures, and the old card no longer works."), name=pupil.name
        )
    )
    return redirect(url_for("join.print_cards", classroom_id=pupil.classroom_id, pupil=pupil.id))


@blueprint.post("/pupils/<pupil_id>/more-tries")
def give_more_tries(pupil_id: str) -> ResponseReturnValue:
    pupil = load_pupil(pupil_id)
    limits.PICTURE_TRIES.forget(pupil.id)
    db.session.commit()
    flash(with_names(_("%(name)s can try again now."), name=pupil.name))
    page = "sessions.board" if request.form.get("from") == "board" else "join.signing_in"
    return redirect(url_for(page, classroom_id=pupil.classroom_id))
