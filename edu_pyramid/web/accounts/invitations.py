"""Opening and accepting an invitation."""

from typing import NoReturn

from flask import abort, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from edu_pyramid.store import codes, limits
from edu_pyramid.store.accounts import invitations
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Adult, Classroom
from edu_pyramid.web.accounts import blueprint
from edu_pyramid.web.accounts.invitation_kinds import KINDS, CannotAcceptError
from edu_pyramid.web.common.languages import lazy_gettext
from edu_pyramid.web.common.loaders import load_adult_by_password
from edu_pyramid.web.common.rates import crowd, require_within
from edu_pyramid.web.forms.fields import Form, code_field


class CodeForm(Form):
    code = code_field(lazy_gettext("Invitation code"))


def _no_such_invitation(code: str) -> NoReturn:
    form = CodeForm(formdata=None, code=code)
    form.refuse(
        form.code,
        _(
            "This code is mistyped, used, withdrawn or out of date. "
            "Check it, or ask for a new invitation."
        ),
    )
    abort(make_response(render_template("accounts/enter_invitation.html", form=form), 404))


@blueprint.route("/invitation", methods=["GET", "POST"])
def enter_invitation() -> ResponseReturnValue:
    form = CodeForm()
    if form.validate_on_submit():
        require_within(limits.INVITATION_TRIES, crowd())
        db.session.commit()
        if invitations.find(form.code.data) is None:
            _no_such_invitation(form.code.data)
        return redirect(url_for("accounts.accept_invitation", code=codes.tidy(form.code.data)))
    return render_template("accounts/enter_invitation.html", form=form)


@blueprint.route("/invitation/<code>", methods=["GET", "POST"])
def accept_invitation(code: str) -> ResponseReturnValue:
    require_within(limits.INVITATION_TRIES, crowd())
    db.session.commit()
    invitation = invitations.find(code) or _no_such_invitation(code)
    kind, refusal = KINDS[invitation.kind], None
    if request.method == "POST":
        adult = load_adult_by_password()
        try:
            kind.check(invitation, adult)
            if not invitations.use_up(invitation):
                _no_such_invitation(code)
            page = kind.accept(invitation, adult)
        except CannotAcceptError as error:
            db.session.rollback()
            refusal = str(error)
        else:
            db.session.commit()
            return redirect(page)
    inviter = db.session.get(Adult, invitation.adult_id)
    classroom = invitation.classroom_id and db.session.get(Classroom, invitation.classroom_id)
    return render_template(
        kind.template, invitation=invitation, inviter=inviter, classroom=classroom, refusal=refusal
    )
