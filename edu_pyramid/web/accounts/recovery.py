"""Showing a recovery code, renewing it, and resetting a password with it."""

from flask import abort, flash, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from edu_pyramid.store import limits
from edu_pyramid.store.accounts import adults
from edu_pyramid.store.database import db
from edu_pyramid.web.accounts import blueprint, entering, owner_code, passwords
from edu_pyramid.web.accounts.forms import ResetForm, UnlockForm
from edu_pyramid.web.common.loaders import load_adult_by_password


@blueprint.route("/account/recovery-code", methods=["GET", "POST"])
def recovery_code() -> ResponseReturnValue:
    """A code is made by the request that shows it, so it never waits anywhere in clear."""
    adult = load_adult_by_password()
    if request.method == "GET" and session.pop(entering.CODE_DUE, None) == adult.id:
        fresh = adults.new_recovery_code(adult)
        db.session.commit()
        if fresh:
            return render_template(
                "accounts/recovery_code.html",
                adult=adult,
                code=fresh,
                next=entering.next_page() or url_for("accounts.account"),
            )
    form = UnlockForm()
    if form.validate_on_submit() and passwords.may_try(form, adult.username):
        db.session.commit()
        if passwords.confirms(form, adult):
            adult.recovery_hash = None
            page = entering.enter_by_new_code(adult, url_for("accounts.account"))
            db.session.commit()
            return redirect(page)
    return render_template("accounts/renew_code.html", form=form, adult=adult)


@blueprint.route("/forgotten-password", methods=["GET", "POST"])
def reset_password() -> ResponseReturnValue:
    form = ResetForm()
    if form.validate_on_submit() and passwords.may_try_field(
        limits.RECOVERY_TRIES, adults.username_key(form.username.data), form, form.code
    ):
        db.session.commit()
        # Hash first, so that the write lock is free and an unknown username takes just as long.
        password_hash = adults.hash_secret(form.new_password.data)
        adult = adults.find(form.username.data)
        code = form.code.data
        if adult and (adults.use_recovery_code(adult, code) or owner_code.use(code)):
            adult.recovery_hash = None
            adults.set_password_hash(adult, password_hash)
            limits.RECOVERY_TRIES.forget(adult.username_key)
            page = entering.enter_by_new_code(adult, entering.next_page())
            db.session.commit()
            flash(passwords.changed())
            return redirect(page)
        db.session.rollback()
        form.refuse(form.code, _("That username and code do not match. A code works only once."))
    code_file = owner_code.file() if owner_code.is_offered() else None
    return render_template("accounts/reset.html", form=form, code_file=code_file)


@blueprint.post("/forgotten-password/file")
def write_owner_code() -> ResponseReturnValue:
    if not owner_code.is_offered():
        abort(404)
    owner_code.write()
    return redirect(url_for("accounts.reset_password", written="yes"))
