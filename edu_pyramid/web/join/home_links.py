"""Between school and home: a teacher invites the parents, and a parent chooses what to share."""

from flask import abort, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from edu_pyramid.store import limits
from edu_pyramid.store.accounts import children, invitations
from edu_pyramid.store.classes import classrooms, home_links
from edu_pyramid.store.database import db
from edu_pyramid.web.common import shown_codes
from edu_pyramid.web.common.loaders import (
    load_adult_by_password,
    load_classroom,
    load_own_child,
    load_pupil,
)
from edu_pyramid.web.common.messages import with_names
from edu_pyramid.web.forms.settings import ticks_after_changes
from edu_pyramid.web.join import blueprint
from edu_pyramid.web.join.cards import chosen_pupils

# For the parts that this adds to the page of an invitation, and to a child's settings.
blueprint.add_app_template_global(home_links.invited_pupil)
blueprint.add_app_template_global(home_links.classes_of)
blueprint.add_app_template_global(children.of_parent, "children_of")


@blueprint.post("/classes/<classroom_id>/parent-invitations")
def invite_parents(classroom_id: str) -> ResponseReturnValue:
    adult = load_adult_by_password(url_for("join.signing_in", classroom_id=classroom_id))
    classroom = load_classroom(classroom_id)
    if not limits.PARENT_INVITATION_PRINTS.allows(classroom.id):
        abort(429, _("This class has printed all the invitations that it can for today."))
    linked, label = home_links.linked(classroom.id), shown_codes.new_label()
    pupils = [pupil for pupil in chosen_pupils(classroom.id) if pupil.id not in linked]
    for pupil in pupils:
        home_links.invite(adult.id, pupil, shown_codes.code_for(label, pupil.id))
    db.session.commit()
    if not pupils:
        flash(_("There is nobody left to invite."))
        return redirect(url_for("join.signing_in", classroom_id=classroom.id))
    return redirect(url_for("join.show_letters", classroom_id=classroom.id, made=label))


@blueprint.get("/classes/<classroom_id>/parent-invitations")
def show_letters(classroom_id: str) -> ResponseReturnValue:
    load_adult_by_password()
    classroom, letters = load_classroom(classroom_id), []
    for pupil in classrooms.pupils(classroom.id):
        code = shown_codes.code_asked_for(pupil.id)
        if invitation := invitations.find(code):
            letters.append((pupil, code, invitation.expires_at))
    if not letters:
        return shown_codes.cannot_show(url_for("join.signing_in", classroom_id=classroom.id))
    return render_template("join/letters.html", classroom=classroom, letters=letters)


@blueprint.post("/pupils/<pupil_id>/withdraw-invitations")
def withdraw_invitations(pupil_id: str) -> ResponseReturnValue:
    pupil = load_pupil(pupil_id)
    back = url_for("join.signing_in", classroom_id=pupil.classroom_id)
    load_adult_by_password(back)
    invitations.withdraw(home_links.INVITATION_KIND, child_id=pupil.child_id)
    db.session.commit()
    flash(with_names(_("The invitations for %(name)s no longer work."), name=pupil.name))
    return redirect(back)


@blueprint.post("/pupils/<pupil_id>/unlink")
def unlink_family(pupil_id: str) -> ResponseReturnValue:
    pupil = load_pupil(pupil_id)
    back = url_for("join.signing_in", classroom_id=pupil.classroom_id)
    load_adult_by_password(back)
    home_links.unlink(pupil)
    db.session.commit()
    undone = _("%(name)s is no longer linked to that family. You can invite a parent now.")
    flash(with_names(undone, name=pupil.name))
    return redirect(back)


@blueprint.post("/family/children/<child_id>/classes")
def share_home_play(child_id: str) -> ResponseReturnValue:
    back = url_for("family.edit_child", child_id=child_id)
    load_adult_by_password(back)
    child = load_own_child(child_id)
    pupils = [pupil for pupil, _classroom in home_links.classes_of(child.id)]
    sharing = ticks_after_changes("shares_home", (each.id for each in pupils if each.shares_home))
    for pupil in pupils:
        pupil.shares_home = pupil.id in sharing
    db.session.commit()
    flash(_("Your changes are saved."))
    return redirect(back)
