"""Inviting a second adult to the family, and ending the sharing."""

from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from edu_pyramid.store import children, invitations, sharing
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Invitation
from edu_pyramid.store.sharing import INVITATION_KIND
from edu_pyramid.web.common.loaders import load_adult

blueprint = Blueprint("sharing", __name__, url_prefix="/family/sharing")


@blueprint.get("")
def page() -> ResponseReturnValue:
    adult = load_adult()
    if second_adult := sharing.second_adult_of(adult):
        return render_template(
            "family/sharing.html",
            second_adult=second_adult,
            theirs=sharing.borrowed_by(adult.id),
            yours=sharing.borrowed_by(second_adult.id),
        )
    waiting = invitations.waiting(INVITATION_KIND, adult_id=adult.id)
    return render_template("family/invite.html", waiting=waiting)


@blueprint.post("")
def invite() -> ResponseReturnValue:
    adult = load_adult()
    if adult.second_adult_id:
        return redirect(url_for("sharing.page"))
    children.lock_family(adult.id)
    invitations.withdraw(INVITATION_KIND, adult_id=adult.id)
    invitation = Invitation(kind=INVITATION_KIND, adult_id=adult.id)
    code = invitations.issue(invitation)
    db.session.commit()
    return render_template("family/invited.html", invitation=invitation, code=code)


@blueprint.post("/withdraw")
def withdraw() -> ResponseReturnValue:
    invitations.withdraw(INVITATION_KIND, adult_id=load_adult().id)
    db.session.commit()
    flash(_("The invitation no longer works."))
    return redirect(url_for("sharing.page"))


@blueprint.post("/end")
def end() -> ResponseReturnValue:
    sharing.end(load_adult())
    db.session.commit()
    flash(_("The sharing has ended."))
    return redirect(url_for("family.overview"))
