"""What each kind of invitation offers, and what accepting it does."""

from collections.abc import Callable
from typing import NamedTuple

from flask import flash, url_for
from flask_babel import gettext as _

from edu_pyramid.store import children, limits, sharing
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Adult, Invitation


class CannotAcceptError(Exception):
    """Says why. Everything is rolled back, so the invitation stays open."""


class Kind(NamedTuple):
    #: Extends invitations/accept.html, and is given `invitation` and `inviter`.
    template: str
    #: Grants what was offered, and returns the address to go to. It does not commit.
    accept: Callable[[Invitation, Adult], str]


def _join_family(invitation: Invitation, adult: Adult) -> str:
    if invitation.adult_id == adult.id:
        raise CannotAcceptError(_("This is your own invitation. Give it to the other adult."))
    if not sharing.begin(invitation.adult_id, adult.id):
        raise CannotAcceptError(
            _("One of you shares a family with another adult already. End that sharing first.")
        )
    if len(children.of_parent(adult.id)) > (most := limits.CHILDREN_PER_FAMILY):
        raise CannotAcceptError(_("A family can have at most %(most)d children.", most=most))
    inviter = db.session.get_one(Adult, invitation.adult_id)
    flash(_("You now share a family with %(username)s.", username=inviter.username))
    return url_for("family.overview")


KINDS = {sharing.INVITATION_KIND: Kind("invitations/accept_family.html", _join_family)}
