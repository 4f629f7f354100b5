"""What each kind of invitation offers, and what accepting it does."""

from collections.abc import Callable
from typing import NamedTuple

from flask import flash, request, url_for
from flask_babel import gettext as _

from edu_pyramid.store import limits
from edu_pyramid.store.accounts import children, sharing
from edu_pyramid.store.classes import classrooms, co_teachers, home_links
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Adult, Child, Invitation, Pupil
from edu_pyramid.web.common import messages
from edu_pyramid.web.common.messages import with_names


class CannotAcceptError(Exception):
    """Says why. Everything is rolled back, so the invitation stays open."""


class Kind(NamedTuple):
    #: Extends accounts/accept_invitation.html, and gets `invitation`, `inviter` and `classroom`.
    template: str
    #: Grants what was offered, and returns the address to go to. It does not commit.
    accept: Callable[[Invitation, Adult], str]
    #: Raises CannotAcceptError for an adult who may not use it, while the invitation is still open.
    check: Callable[[Invitation, Adult], None] = lambda _invitation, _adult: None


def _check_family_size(adult: Adult) -> None:
    if len(children.of_parent(adult.id)) > limits.CHILDREN_PER_FAMILY:
        raise CannotAcceptError(messages.family_is_full())


def _join_family(invitation: Invitation, adult: Adult) -> str:
    if invitation.adult_id == adult.id:
        raise CannotAcceptError(_("This is your own invitation. Give it to the other adult."))
    if not sharing.begin(invitation.adult_id, adult.id):
        raise CannotAcceptError(
            _("One of you shares a family with another adult already. End that sharing first.")
        )
    _check_family_size(adult)
    inviter = db.session.get_one(Adult, invitation.adult_id)
    flash(with_names(_("You now share a family with %(username)s."), username=inviter.username))
    return url_for("family.overview")


def _refuse_former_teacher(invitation: Invitation, adult: Adult) -> None:
    pupil = home_links.invited_pupil(invitation)
    if pupil and home_links.is_barred(invitation, adult.id, pupil):
        raise CannotAcceptError(
            _(
                "This was printed while you taught the child, so you cannot use it. "
                "If you are their parent, ask their teacher for a new one."
            )
        )


def _link_child(invitation: Invitation, adult: Adult) -> str:
    children.lock_family(adult.id)
    pupil = home_links.invited_pupil(invitation)
    if pupil is None:
        raise CannotAcceptError(_("This invitation no longer works. Ask the teacher for another."))
    if not home_links.claim(pupil.child_id):
        raise CannotAcceptError(
            _("This child is linked to a family already. Ask them to share the family with you.")
        )
    if child := _child_meant(adult, pupil):
        home_links.merge(pupil, child)
    else:
        child = home_links.adopt(pupil, adult.id)
        _check_family_size(adult)
    flash(with_names(_("Home and school now make one record for %(name)s."), name=child.name))
    return url_for("family.overview")


def _child_meant(adult: Adult, pupil: Pupil) -> Child | None:
    """Which of the family's children the adult says the pupil is, if any."""
    family = {child.id: child for child in children.of_parent(adult.id)}
    answer = request.form.get("child", "")
    if answer == "new" or not family:
        return None
    if answer not in family:
        raise CannotAcceptError(_("Choose whether this child is in your family already."))
    if home_links.are_classmates(answer, pupil.child_id):
        raise CannotAcceptError(
            _("%(name)s is another child in the same class.", name=family[answer].name)
        )
    return family[answer]


def _teach_class(invitation: Invitation, adult: Adult) -> str:
    taught = [classroom.id for classroom in classrooms.of_teacher(adult.id)]
    if invitation.classroom_id in taught:
        raise CannotAcceptError(_("You teach this class already. Give this to the other adult."))
    if len(taught) >= limits.CLASSES_PER_ADULT:
        raise CannotAcceptError(messages.too_many_classes())
    co_teachers.join(adult.id, str(invitation.classroom_id))
    flash(_("You now teach this class."))
    return url_for("classes.show", classroom_id=invitation.classroom_id)


def _take_over_class(invitation: Invitation, adult: Adult) -> str:
    if invitation.adult_id == adult.id:
        raise CannotAcceptError(_("This is your own invitation. Give it to the other adult."))
    others = [
        each for each in classrooms.of_teacher(adult.id) if each.id != invitation.classroom_id
    ]
    if len(others) >= limits.CLASSES_PER_ADULT:
        raise CannotAcceptError(messages.too_many_classes())
    co_teachers.take_over(adult.id, str(invitation.classroom_id))
    flash(_("You now teach this class."))
    return url_for("classes.show", classroom_id=invitation.classroom_id)


KINDS = {
    co_teachers.HAND_OVER_KIND: Kind("classes/take_over.html", _take_over_class),
    co_teachers.INVITATION_KIND: Kind("classes/accept.html", _teach_class),
    home_links.INVITATION_KIND: Kind("join/accept_child.html", _link_child, _refuse_former_teacher),
    sharing.INVITATION_KIND: Kind("family/accept.html", _join_family),
}
