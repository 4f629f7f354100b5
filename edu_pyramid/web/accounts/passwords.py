"""Checking a password. Every form that asks for one shares an account's few tries."""

from datetime import timedelta

from flask import Response, after_this_request
from flask_babel import gettext as _

from edu_pyramid.store import adults, limits
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Adult
from edu_pyramid.web.accounts.forms import NewPasswordForm, SignInForm, UnlockForm


def check(
    form: SignInForm | UnlockForm | NewPasswordForm, username: str, *, if_wrong: str
) -> Adult | None:
    """The adult whose password the form holds. Otherwise the form gets an error that says why."""
    key = adults.username_key(username)
    allowed = limits.PASSWORD_TRIES.allows(key)
    # The try must count whatever happens next, and hashing must not hold the write lock.
    db.session.commit()
    if not allowed:
        after_this_request(_as_too_many_requests)
        form.refuse(form.password, _too_many_tries())
        return None
    adult = adults.find(username)
    if not adults.matches(adult.password_hash if adult else None, form.password.data):
        form.refuse(form.password, if_wrong)
        return None
    return adult


def forget_tries(adult: Adult) -> None:
    """Takes the write lock, so it comes after any hashing."""
    limits.PASSWORD_TRIES.forget(adult.username_key)


def _too_many_tries() -> str:
    minutes = limits.PASSWORD_TRIES.window // timedelta(minutes=1)
    return _("That was too many tries. Wait %(minutes)d minutes, then try again.", minutes=minutes)


def _as_too_many_requests(response: Response) -> Response:
    response.status_code = 429
    return response
