"""Inviting a second adult to the family, sharing a child again, and ending the sharing."""

from flask import abort, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from edu_pyramid.store import limits
from edu_pyramid.store.accounts import children, invitations, sharing
from edu_pyramid.store.accounts.sharing import INVITATION_KIND
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Adult, Invitation
from edu_pyramid.web.common import messages, shown_codes
from edu_pyramid.web.common.loaders import load_adult_by_password
from edu_pyramid.web.common.messages import with_names
from edu_pyramid.web.family import blueprint


def _load_adult() -> Adult:
    return load_adult_by_password(url_for("family.show_sharing"))


@blueprint.get("/family/sharing")
def show_sharing() -> ResponseReturnValue:
    adult = load_adult_by_password()
    if second_adult := sharing.second_adult_of(adult):
        return render_template(
            "family/sharing.html",
            second_adult=second_adult,
            theirs=sharing.borrowed_by(adult.id),
            yours=sharing.borrowed_by(second_adult.id),
            only_yours=sharing.missed_by(second_adult),
            only_theirs=sharing.missed_by(adult),
        )
    if shown_codes.is_asked_for():
        return _show_invitation()
    waiting = invitations.waiting(INVITATION_KIND, adult_id=adult.id)
    return render_template("family/invite.html", waiting=waiting)


def _show_invitation() -> str:
    code = shown_codes.code_asked_for(INVITATION_KIND)
    if invitation := invitations.find(code):
        return render_template("family/invited.html", invitation=invitation, code=code)
    return shown_codes.cannot_show(url_for("family.show_sharing"))


@blueprint.post("/family/sharing")
def invite_adult() -> ResponseReturnValue:
    adult = _load_adult()
    if adult.second_adult_id:
        return redirect(url_for("family.show_sharing"))
    children.lock_family(adult.id)
    invitations.withdraw(INVITATION_KIND, adult_id=adult.id)
    label = shown_codes.new_label()
    code = shown_codes.code_for(label, INVITATION_KIND)
    invitations.issue(Invitation(kind=INVITATION_KIND, adult_id=adult.id), code)
    db.session.commit()
    return redirect(url_for("family.show_sharing", made=label))


@blueprint.post("/family/sharing/withdraw")
def withdraw_invitation() -> ResponseReturnValue:
    invitations.withdraw(INVITATION_KIND, adult_id=_load_adult().id)
    db.session.commit()
    flash(_("The invitation no longer works."))
    return redirect(url_for("family.show_sharing"))


@blueprint.post("/family/sharing/children/<child_id>")
def share_again(child_id: str) -> ResponseReturnValue:
    """Either adult can give a child back to the one who deleted them."""
    adult = _load_adult()
    both = [adult.id, *filter(None, [children.lock_family(adult.id)])]
    holders = {each: children.find_for_parent(each, child_id) for each in both}
    child = next(filter(None, holders.values()), None) or abort(404)
    for adult_id in (each for each, has_child in holders.items() if not has_child):
        if len(children.of_parent(adult_id)) >= limits.CHILDREN_PER_FAMILY:
            abort(409, messages.family_is_full())
        sharing.share(child.id, adult_id)
    db.session.commit()
    if len(both) > 1:
        flash(with_names(_("You both have %(name)s again."), name=child.name))
    return redirect(url_for("family.show_sharing"))


@blueprint.post("/family/sharing/end")
def end_sharing() -> ResponseReturnValue:
    sharing.end(_load_adult())
    db.session.commit()
    flash(_("The sharing has ended."))
    return redirect(url_for("family.overview"))
