"""Checking a password. Every form that asks for one shares the same few tries.

A device that has signed in to the account has tries of its own, even after signing out. So a child
there cannot lock the adult out elsewhere, and nor can a stranger lock them out there.

A route calls `may_try`, commits, and then calls `check` or `confirms`. That commit makes the try
count whatever happens next, and frees the write lock before the slow hashing.
"""

from datetime import timedelta

from flask import Response, abort, after_this_request
from flask_babel import gettext as _
from wtforms import Field

from edu_pyramid.store import limits
from edu_pyramid.store.accounts import adults
from edu_pyramid.store.database.throttles import Rate
from edu_pyramid.store.models import Adult
from edu_pyramid.web.accounts.forms import NewPasswordForm, SignInForm, UnlockForm
from edu_pyramid.web.common import visitor
from edu_pyramid.web.common.rates import all_allow, crowd, own_device
from edu_pyramid.web.forms.fields import Form

_PasswordForm = SignInForm | UnlockForm | NewPasswordForm


def may_try(form: _PasswordForm, username: str) -> bool:
    """Count a try at this account's password. If none is left, the form gets an error."""
    adult = adults.find(username)
    own = _own_tries_key(adult) if adult else None
    tries = limits.DEVICE_PASSWORD_TRIES if own else limits.PASSWORD_TRIES
    return may_try_field(tries, own or adults.username_key(username), form, form.password)


def check(form: _PasswordForm, username: str, *, if_wrong: str) -> Adult | None:
    """The adult whose password the form holds. Otherwise the form gets the error `if_wrong`."""
    adult = adults.find(username)
    if not adults.matches(adult.password_hash if adult else None, form.password.data):
        form.refuse(form.password, if_wrong)
        return None
    return adult


def confirms(form: UnlockForm | NewPasswordForm, adult: Adult) -> bool:
    if_wrong = _("That is not the password. Please try again.")
    return check(form, adult.username, if_wrong=if_wrong) is not None


def _own_tries_key(adult: Adult) -> str | None:
    who = visitor.current()
    if who.sign_in and who.account is adult:
        return who.sign_in.tries_key
    return _signed_out_key(adult) if visitor.has_signed_in_as(adult) else None


def _signed_out_key(adult: Adult) -> str:
    return f"{visitor.known_device_key()}:{adult.id}"


def count_try(tries: Rate, whose: str) -> bool:
    """Count a try at a password, PIN or recovery code. A refused one counts for nothing."""
    if not all_allow((tries, whose)):
        return False
    if not all_allow(
        (limits.PASSWORDS_PER_DEVICE, own_device()), (limits.PASSWORDS_PER_ADDRESS, crowd())
    ):
        abort(429)
    return True


def may_try_field(tries: Rate, whose: str, form: Form, field: Field) -> bool:
    allowed = count_try(tries, whose)
    if not allowed:
        after_this_request(_as_too_many_requests)
        form.refuse(field, _too_many_tries(tries))
    return allowed


def forget_tries(adult: Adult) -> None:
    """Forget the wrong tries. This takes the write lock, so call it after any hashing."""
    limits.PASSWORD_TRIES.forget(adult.username_key)
    limits.DEVICE_PASSWORD_TRIES.forget(_signed_out_key(adult))


def changed() -> str:
    return _(
        "Your password is changed, and every other device is signed out. "
        "Any PIN, open invitation or substitute’s pass of yours no longer works."
    )


def _too_many_tries(tries: Rate) -> str:
    minutes = tries.window // timedelta(minutes=1)
    return _("That was too many tries. Wait %(minutes)d minutes, then try again.", minutes=minutes)


def _as_too_many_requests(response: Response) -> Response:
    response.status_code = 429
    return response
