"""Signing in without reading: a class code, a face and three pictures, or a card."""

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from edu_pyramid.store import limits
from edu_pyramid.store.accounts import sign_ins
from edu_pyramid.store.classes import absences, class_sessions, classrooms, joining, turns
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Classroom, Pupil, SignIn
from edu_pyramid.web.common import languages, polling, visitor
from edu_pyramid.web.common.languages import lazy_gettext
from edu_pyramid.web.common.rates import may_guess, require_within
from edu_pyramid.web.join import blueprint

#: What each picture in static/art/pictures.svg is called.
PICTURE_NAMES = {
    "apple": lazy_gettext("Apple"),
    "ball": lazy_gettext("Ball"),
    "boat": lazy_gettext("Boat"),
    "cake": lazy_gettext("Cake"),
    "car": lazy_gettext("Car"),
    "drum": lazy_gettext("Drum"),
    "flower": lazy_gettext("Flower"),
    "house": lazy_gettext("House"),
    "key": lazy_gettext("Key"),
    "kite": lazy_gettext("Kite"),
    "moon": lazy_gettext("Moon"),
    "sun": lazy_gettext("Sun"),
}
blueprint.add_app_template_global(PICTURE_NAMES.__getitem__, "picture_name")


def _refuse(message: str, *, allowed: bool, typed: str = "") -> ResponseReturnValue:
    if not allowed:
        message = _("Too many tries. Wait a few minutes, or ask your teacher for your card.")
    return render_template("join/code.html", message=message, typed=typed), 404 if allowed else 429


def _load_remembered_class() -> Classroom:
    return visitor.current().remembered_class or abort(redirect(url_for("join.enter_code")))


def _play_as(pupil: Pupil, *, by_pictures: bool) -> None:
    """Sign the pupil in. An adult's device stays theirs, behind their password."""
    before = visitor.current()
    if before.pupil and before.pupil is not pupil and before.class_session:
        turns.leave(before.class_session, before.pupil.id)
    live = class_sessions.live(pupil.classroom_id)
    if live and live.stations:
        # A child has one tablet, so any other that they were at calls the next child.
        sign_ins.sign_out_pupils(Pupil.id == pupil.id)
        turns.arrive(live, pupil, before.device)
    absences.has_come(pupil.id, classrooms.today(pupil.classroom_id))
    visitor.sign_in(
        SignIn(
            adult_id=before.sign_in.adult_id if before.sign_in else None,
            pupil_id=pupil.id,
            handed_over=True,
            by_pictures_at=now() if by_pictures else None,
            lent_to_class=all(child.id != pupil.child_id for child in before.family),
        )
    )
    limits.PICTURE_TRIES.forget(pupil.id)


def _first_page() -> str:
    return url_for("activities.table" if visitor.current().class_session else "activities.mine")


@blueprint.route("/join", methods=["GET", "POST"])
@blueprint.get("/join/<code>", endpoint="by_code")
def enter_code(code: str = "") -> ResponseReturnValue:
    """The class's code is typed into the form, or comes in the address."""
    if not (typed := code or request.form.get("code", "").strip()):
        message = _("Type the code that your teacher shows.") if request.method == "POST" else None
        return render_template("join/code.html", message=message)
    classroom = joining.class_by_code(typed)
    if classroom is None or classroom is not visitor.current().remembered_class:
        allowed = may_guess()
        if not (allowed and classroom):
            db.session.commit()
            message = _("No class has that code. Look again, or ask your teacher.")
            return _refuse(message, allowed=allowed, typed=typed)
        db.session.rollback()
    visitor.remember_class(classroom)
    return redirect(url_for("join.faces"))


@blueprint.get("/class")
def faces() -> ResponseReturnValue:
    classroom = _load_remembered_class()
    visitor.stop_playing_as_guest()
    session = class_sessions.live(classroom.id)
    if session and session.stations and "all" not in request.args:
        return redirect(url_for("sessions.call"))
    pupils = classrooms.pupils(classroom.id)
    return render_template("join/faces.html", classroom=classroom, pupils=pupils)


def _load_pupil(pupil_id: str) -> Pupil:
    classroom = _load_remembered_class()
    pupil = db.session.get(Pupil, pupil_id)
    if pupil is None or pupil.classroom_id != classroom.id:
        abort(404)
    return pupil


@blueprint.route("/class/pupils/<pupil_id>", methods=["GET", "POST"])
def pictures(pupil_id: str) -> ResponseReturnValue:
    pupil = _load_pupil(pupil_id)
    if wrong := request.method == "POST":
        tapped = " ".join(request.form.getlist("pictures")).split()
        if limits.PICTURE_TRIES.allows(pupil.id) and tapped == pupil.pictures.split():
            _play_as(pupil, by_pictures=True)
            db.session.commit()
            return redirect(_first_page())
        db.session.commit()
    languages.speak_to(pupil)
    if joining.locked_out([pupil]):
        return render_template("join/rest.html", pupil=pupil), 429
    return render_template(
        "join/pictures.html", pupil=pupil, pictures=classrooms.PICTURES, wrong=wrong
    )


@blueprint.get("/api/class/pupils/<pupil_id>/lock")
def poll_lock(pupil_id: str) -> ResponseReturnValue:
    locked = bool(joining.locked_out([_load_pupil(pupil_id)]))
    return polling.if_changed(locked, lambda: {"locked": locked})


@blueprint.get("/card/<card_token>")
def by_card(card_token: str) -> ResponseReturnValue:
    """A card's token is too long to guess, so a right one works whatever was tried before."""
    pupil = joining.pupil_by_card(card_token)
    if pupil is None:
        allowed = may_guess()
        db.session.commit()
        message = _("This card no longer works. Ask your teacher for a new one.")
        return _refuse(message, allowed=allowed)
    require_within(limits.CARD_SIGN_INS, pupil.id)
    db.session.commit()
    visitor.remember_class(db.session.get_one(Classroom, pupil.classroom_id))
    _play_as(pupil, by_pictures=False)
    db.session.commit()
    return redirect(_first_page())
