"""Taking a device back from a child, with the password or the PIN."""

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from edu_pyramid.store import limits
from edu_pyramid.store.accounts import adults
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Adult, SignIn
from edu_pyramid.web.accounts import blueprint, passwords
from edu_pyramid.web.accounts.entering import enter, home_of, next_page
from edu_pyramid.web.accounts.forms import PinForm, UnlockForm
from edu_pyramid.web.common import loaders, messages, visitor


@blueprint.route("/unlock", methods=["GET", "POST"])
def unlock() -> ResponseReturnValue:
    who = visitor.current()
    if who.sign_in is None or who.account is None:
        return redirect(url_for("accounts.sign_in", next=next_page()))
    account, device = who.account, who.sign_in.tries_key
    wants_password = "ask" in request.args or "password" in request.form
    if account.pin_hash and not wants_password and _has_pin_tries(device):
        return _by_pin(account, device)
    return _by_password(account, device)


def _has_pin_tries(device: str) -> bool:
    return not limits.PIN_TRIES.used_up_by([device])


def _by_pin(account: Adult, device: str) -> ResponseReturnValue:
    form = PinForm()
    if form.validate_on_submit():
        allowed = passwords.count_try(limits.PIN_TRIES, device)
        # The try must count whatever happens next, and hashing must not hold the write lock.
        db.session.commit()
        if allowed and adults.matches(account.pin_hash, form.pin.data):
            limits.PIN_TRIES.forget(device)
            # Another tab may have given the password meanwhile.
            if not visitor.current().gave_password:
                visitor.sign_in(SignIn(adult_id=account.id, by_pin=True))
            db.session.commit()
            return redirect(next_page() or home_of(account))
        if not _has_pin_tries(device):
            return _by_password(account, device)
        form.refuse(form.pin, _("That is not the PIN. Please try again."))
    return render_template("accounts/unlock_by_pin.html", form=form, next=next_page())


def _by_password(account: Adult, device: str) -> ResponseReturnValue:
    # A page that asked for the PIN may be sent after the PIN has stopped working.
    sent_pin = "pin" in request.form and "password" not in request.form
    form = UnlockForm(formdata=None) if sent_pin else UnlockForm()
    if not sent_pin and form.validate_on_submit() and passwords.confirms(form, account):
        _say_what_next(account)
        return enter(account, next_page())
    return render_template(
        "accounts/unlock.html",
        form=form,
        account=account,
        next=next_page(),
        pin_is_spent=account.pin_hash and not _has_pin_tries(device),
    )


def _say_what_next(account: Adult) -> None:
    if request.args.get("ask") == loaders.AGAIN:
        flash(_("Unlocked. Now choose that once more."))
    elif not account.pin_hash and "ask" not in request.args:
        set_pin = url_for("accounts.set_pin", next=next_page() or home_of(account))
        messages.flash_with_link(
            _("Next time, get back in with a short PIN."), _("Set a PIN"), set_pin
        )
