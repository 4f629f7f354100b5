"""Signing up, in and out, and the pages of an adult's account."""

from flask import abort, current_app, flash, redirect, render_template, session, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from flask_babel import refresh

from edu_pyramid.store import limits
from edu_pyramid.store.accounts import adults, invitations
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Invitation
from edu_pyramid.web.accounts import blueprint, passwords, time_zones
from edu_pyramid.web.accounts.entering import enter, enter_by_new_code, home_of, next_page
from edu_pyramid.web.accounts.forms import (
    AccountForm,
    NewPasswordForm,
    SignInForm,
    SignUpForm,
)
from edu_pyramid.web.common import languages
from edu_pyramid.web.common.loaders import load_adult, load_adult_by_password
from edu_pyramid.web.common.rates import address, crowd, require_within
from edu_pyramid.web.play import permission
from edu_pyramid.web.setup.deployment import SIGN_UPS_OPEN


@blueprint.get("/grown-ups")
def home() -> ResponseReturnValue:
    return redirect(home_of(load_adult()))


@blueprint.route("/signup", methods=["GET", "POST"])
def sign_up() -> ResponseReturnValue:
    if (code := _invitation_code()) is not None:
        require_within(limits.INVITATION_TRIES, crowd())
        db.session.commit()
    invitation = _require_admission(code)
    form = SignUpForm(teaches=next_page() == url_for("classes.index"))
    if form.validate_on_submit():
        require_within(limits.SIGN_UPS_PER_ADDRESS, address())
        db.session.commit()
        time_zone = time_zones.known_or_default(form.time_zone.data)
        if adult := adults.create(form.username.data, form.password.data, time_zone):
            _count_account(invitation)
            adult.language = session.get(languages.SWITCHED)
            page = next_page()
            if page in (None, url_for("accounts.home"), url_for("family.overview")):
                page = url_for("classes.index" if form.teaches.data else "family.add_child")
            page = enter_by_new_code(adult, page)
            db.session.commit()
            return redirect(page)
        form.refuse(form.username, _("Someone has that username already. Try another."))
    return render_template("accounts/sign_up.html", form=form, next=next_page())


def _invitation_code() -> str | None:
    """Where sign-ups are closed, the code of the invitation that the visitor is on their way to."""
    page, _slash, code = (next_page() or "").rpartition("/")
    is_invited = page == url_for("accounts.enter_invitation")
    return code if is_invited and not current_app.config[SIGN_UPS_OPEN] else None


def _require_admission(code: str | None) -> Invitation | None:
    """Where sign-ups are closed, refuse anyone whose code is not that of an open invitation."""
    invitation = None if code is None else invitations.find(code)
    if invitation is None and not current_app.config[SIGN_UPS_OPEN]:
        abort(403, _("New accounts here are by invitation. Ask your school for one."))
    return invitation


def _count_account(invitation: Invitation | None) -> None:
    """Limit the accounts made by one invitation, since signing up does not use it up."""
    if invitation and not limits.SIGN_UPS_PER_INVITATION.allows(invitation.id):
        abort(403, _("This invitation has made too many accounts. Ask for a new one."))


@blueprint.route("/signin", methods=["GET", "POST"])
def sign_in() -> ResponseReturnValue:
    form = SignInForm()
    if form.validate_on_submit() and passwords.may_try(form, form.username.data):
        db.session.commit()
        if_wrong = _("That username and password do not match. Check both, and try again.")
        if adult := passwords.check(form, form.username.data, if_wrong=if_wrong):
            enter(adult)
            db.session.commit()
            return redirect(next_page() or home_of(adult))
    return render_template("accounts/sign_in.html", form=form, next=next_page())


@blueprint.post("/signout")
def sign_out() -> ResponseReturnValue:
    permission.sign_out()
    db.session.commit()
    return redirect(url_for("front.index"))


@blueprint.route("/account", methods=["GET", "POST"])
def account() -> ResponseReturnValue:
    adult = load_adult_by_password()
    form = AccountForm(obj=adult)
    form.time_zone.choices = time_zones.choices(adult.time_zone)
    if form.validate_on_submit():
        form.populate_obj(adult)
        db.session.commit()
        session.pop(languages.SWITCHED, None)
        refresh()
        flash(_("Your changes are saved."))
        return redirect(url_for("accounts.account"))
    return render_template("accounts/account.html", form=form, adult=adult)


@blueprint.route("/account/password", methods=["GET", "POST"])
def change_password() -> ResponseReturnValue:
    adult = load_adult_by_password()
    form = NewPasswordForm()
    if form.validate_on_submit() and passwords.may_try(form, adult.username):
        db.session.commit()
        if passwords.confirms(form, adult):
            adults.set_password(adult, form.new_password.data)
            enter(adult)
            db.session.commit()
            flash(passwords.changed())
            return redirect(url_for("accounts.account"))
    return render_template("accounts/password.html", form=form, adult=adult)
