"""Who may make an account where the operator has closed sign-ups."""

from flask import abort, current_app, url_for
from flask_babel import gettext as _

from edu_pyramid.store import limits
from edu_pyramid.store.accounts import invitations
from edu_pyramid.store.models import Invitation
from edu_pyramid.web.accounts.entering import next_page
from edu_pyramid.web.setup.deployment import SIGN_UPS_OPEN


def invitation_code() -> str | None:
    """Where sign-ups are closed, the code of the invitation that the visitor is on their way to."""
    page, _slash, code = (next_page() or "").rpartition("/")
    is_invited = page == url_for("accounts.enter_invitation")
    return code if is_invited and not current_app.config[SIGN_UPS_OPEN] else None


def require_admission(code: str | None) -> Invitation | None:
    """Where sign-ups are closed, refuse anyone whose code is not that of an open invitation."""
    invitation = None if code is None else invitations.find(code)
    if invitation is None and not current_app.config[SIGN_UPS_OPEN]:
        abort(403, _("New accounts here are by invitation. Ask your school for one."))
    return invitation


def count_account(invitation: Invitation | None) -> None:
    """An invitation is used up only when it is accepted, so it must not admit all comers."""
    if invitation and not limits.SIGN_UPS_PER_INVITATION.allows(invitation.id):
        abort(403, _("This invitation has made too many accounts. Ask for a new one."))
