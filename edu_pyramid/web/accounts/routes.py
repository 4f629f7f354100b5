"""The pages of an adult's account."""

from flask import flash, redirect, render_template, session, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from flask_babel import refresh

from edu_pyramid.store import limits
from edu_pyramid.store.accounts import adults
from edu_pyramid.store.database import db
from edu_pyramid.web.accounts import admission, blueprint, passwords, time_zones
from edu_pyramid.web.accounts.entering import enter, enter_by_new_code, home_of, next_page
from edu_pyramid.web.accounts.forms import (
    AccountForm,
    NewPasswordForm,
    SignInForm,
    SignUpForm,
)
from edu_pyramid.web.common import languages, whats_next
from edu_pyramid.web.common.loaders import load_adult, load_adult_by_password
from edu_pyramid.web.common.rates import address, spend


@blueprint.get("/grown-ups")
def home() -> ResponseReturnValue:
    return redirect(home_of(load_adult()))


@blueprint.route("/signup", methods=["GET", "POST"])
def sign_up() -> ResponseReturnValue:
    invitation = admission.require_admission()
    form = SignUpForm(teaches=next_page() == url_for("classes.index"))
    if form.validate_on_submit():
        spend(limits.SIGN_UPS_PER_ADDRESS, address())
        time_zone = time_zones.known_or_default(form.time_zone.data)
        if adult := adults.create(form.username.data, form.password.data, time_zone):
            admission.count_account(invitation)
            adult.language = session.get(languages.SWITCHED)
            page = next_page()
            if page in (None, url_for("accounts.home"), url_for("family.overview")):
                page = url_for("classes.index" if form.teaches.data else "family.add_child")
            return enter_by_new_code(adult, page)
        form.refuse(form.username, _("Someone has that username already. Try another."))
    return render_template("accounts/sign_up.html", form=form, next=next_page())


@blueprint.route("/signin", methods=["GET", "POST"])
def sign_in() -> ResponseReturnValue:
    form = SignInForm()
    if form.validate_on_submit():
        if_wrong = _("That username and password do not match. Check both, and try again.")
        if adult := passwords.check(form, form.username.data, if_wrong=if_wrong):
            return enter(adult, next_page())
    return render_template("accounts/sign_in.html", form=form, next=next_page())


@blueprint.post("/signout")
def sign_out() -> ResponseReturnValue:
    whats_next.sign_out()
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
    if form.validate_on_submit() and passwords.confirms(form, adult):
        adults.set_password(adult, form.new_password.data)
        flash(passwords.changed())
        return enter(adult, url_for("accounts.account"))
    return render_template("accounts/password.html", form=form, adult=adult)
