"""Showing a recovery code, renewing it, and resetting a password with it.

Whoever double-clicks the app and has lost their code or username can ask for an *owner code*,
which is written to a file in the data folder. Whoever can read it there could read the database
too, while another login, or a child at the browser, cannot.
"""

import secrets
from contextlib import suppress
from pathlib import Path

from flask import abort, current_app, flash, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from sqlalchemy import select

from edu_pyramid.store import codes, limits
from edu_pyramid.store.accounts import adults
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Adult
from edu_pyramid.web.accounts import blueprint, entering, passwords
from edu_pyramid.web.accounts.forms import ResetForm, UnlockForm
from edu_pyramid.web.common import this_computer
from edu_pyramid.web.common.loaders import load_adult_by_password

_OWNER_CODE_LENGTH = 12


@blueprint.route("/account/recovery-code", methods=["GET", "POST"])
def recovery_code() -> ResponseReturnValue:
    """A code is made by the request that shows it, so it never waits anywhere in clear."""
    adult, onward = load_adult_by_password(), entering.next_page() or url_for("accounts.account")
    if request.method == "GET" and session.pop(entering.CODE_DUE, None) == adult.id:
        fresh = adults.new_recovery_code(adult)
        db.session.commit()
        if fresh:
            return render_template(
                "accounts/recovery_code.html", adult=adult, code=fresh, next=onward
            )
    form = UnlockForm()
    if form.validate_on_submit() and passwords.may_try(form, adult.username):
        db.session.commit()
        if passwords.confirms(form, adult):
            adult.recovery_hash = None
            page = entering.enter_by_new_code(adult, onward)
            db.session.commit()
            return redirect(page)
    return render_template("accounts/renew_code.html", form=form, adult=adult, next=onward)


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
        if adult and (adults.use_recovery_code(adult, code) or _use_owner_code(code)):
            adult.recovery_hash = None
            adults.set_password_hash(adult, password_hash)
            limits.RECOVERY_TRIES.forget(adult.username_key)
            page = entering.enter_by_new_code(adult, entering.next_page())
            db.session.commit()
            flash(passwords.changed())
            return redirect(page)
        db.session.rollback()
        form.refuse(form.code, _("That username and code do not match. A code works only once."))
    code_file = _owner_code_file() if _offers_owner_code() else None
    return render_template("accounts/reset.html", form=form, code_file=code_file)


@blueprint.post("/forgotten-password/file")
def write_owner_code() -> ResponseReturnValue:
    if not _offers_owner_code():
        abort(404)
    _write_owner_code()
    return redirect(url_for("accounts.reset_password", written="yes"))


def _offers_owner_code() -> bool:
    return this_computer.controls() is not None and this_computer.has_visitor()


def _owner_code_file() -> Path:
    folder: Path = current_app.config["DATA_FOLDER"]
    return folder / "forgotten-password.txt"


def _write_owner_code() -> None:
    usernames = db.session.scalars(select(Adult.username).order_by(Adult.created_at))
    code = codes.spaced(codes.new_secret(_OWNER_CODE_LENGTH))
    _owner_code_file().touch(0o600)
    lines = [_("Recovery code"), code, "", _("Usernames"), *usernames, ""]
    _owner_code_file().write_text("\n".join(lines), encoding="utf-8")


def _use_owner_code(typed: str) -> bool:
    """True once, for the right code while it is fresh."""
    with suppress(OSError, ValueError):
        age = now().timestamp() - _owner_code_file().stat().st_mtime
        _heading, code, *_rest = _owner_code_file().read_text(encoding="utf-8").splitlines()
        is_right = secrets.compare_digest(codes.hashed(code), codes.hashed(typed))
        if _offers_owner_code() and is_right and age < limits.OWNER_CODE_LIFE.total_seconds():
            _owner_code_file().unlink()
            return True
    return False
