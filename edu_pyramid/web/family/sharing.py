"""Inviting a second adult to the family, and ending the sharing."""

from flask import flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from edu_pyramid.store.accounts import children, invitations, sharing
from edu_pyramid.store.accounts.sharing import INVITATION_KIND
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Invitation
from edu_pyramid.web.common.loaders import load_adult
from edu_pyramid.web.family import blueprint


@blueprint.get("/family/sharing")
def show_sharing() -> ResponseReturnValue:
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


@blueprint.post("/family/sharing")
def invite_adult() -> ResponseReturnValue:
    adult = load_adult()
    if adult.second_adult_id:
        return redirect(url_for("family.show_sharing"))
    children.lock_family(adult.id)
    invitations.withdraw(INVITATION_KIND, adult_id=adult.id)
    invitation = Invitation(kind=INVITATION_KIND, adult_id=adult.id)
    code = invitations.issue(invitation)
    db.session.commit()
    return render_template("family/invited.html", invitation=invitation, code=code)


@blueprint.post("/family/sharing/withdraw")
def withdraw_invitation() -> ResponseReturnValue:
    invitations.withdraw(INVITATION_KIND, adult_id=load_adult().id)
    db.session.commit()
    flash(_("The invitation no longer works."))
    return redirect(url_for("family.show_sharing"))


@blueprint.post("/family/sharing/end")
def end_sharing() -> ResponseReturnValue:
    sharing.end(load_adult())
    db.session.commit()
    flash(_("The sharing has ended."))
    return redirect(url_for("family.overview"))
