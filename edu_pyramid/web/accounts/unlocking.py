"""Taking a device back from a child with the password or the PIN, and setting that PIN."""

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from edu_pyramid.store import limits
from edu_pyramid.store.accounts import adults
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Adult, SignIn
from edu_pyramid.web.accounts import blueprint, passwords
from edu_pyramid.web.accounts.entering import enter, home_of, next_page
from edu_pyramid.web.accounts.forms import NewPinForm, PinForm, UnlockForm
from edu_pyramid.web.common import loaders, messages, visitor
from edu_pyramid.web.common.loaders import load_adult_by_password
from edu_pyramid.web.common.rates import crowd, require_within


@blueprint.route("/unlock", methods=["GET", "POST"])
def unlock() -> ResponseReturnValue:
    who = visitor.current()
    if who.sign_in is None or who.account is None:
        return redirect(url_for("accounts.sign_in", next=next_page()))
    account, device = who.account, who.sign_in.tries_key
    back = next_page() or home_of(account)
    wants_password = "ask" in request.args or "password" in request.form
    if account.pin_hash and not wants_password and _has_pin_tries(device):
        pin_form = PinForm()
        if pin_form.validate_on_submit():
            allowed = passwords.count_try(limits.PIN_TRIES, device)
            # The try must count whatever happens next, and hashing must not hold the write lock.
            db.session.commit()
            if allowed and adults.matches(account.pin_hash, pin_form.pin.data):
                _enter_by_pin(account, device)
                db.session.commit()
                return redirect(back)
            pin_form.refuse(pin_form.pin, _("That is not the PIN. Please try again."))
        if _has_pin_tries(device):
            return render_template("accounts/unlock_by_pin.html", form=pin_form, next=next_page())
    # A page that asked for the PIN may be sent after the PIN has stopped working.
    sent_pin = "pin" in request.form and "password" not in request.form
    form = UnlockForm(formdata=None) if sent_pin else UnlockForm()
    if not sent_pin and form.validate_on_submit() and passwords.may_try(form, account.username):
        db.session.commit()
        if passwords.confirms(form, account):
            enter(account)
            db.session.commit()
            _say_what_next(account, back)
            return redirect(back)
    return render_template(
        "accounts/unlock.html",
        form=form,
        account=account,
        next=next_page(),
        pin_is_spent=account.pin_hash and not _has_pin_tries(device),
    )


def _has_pin_tries(device: str) -> bool:
    return not limits.PIN_TRIES.used_up_by([device])


def _enter_by_pin(account: Adult, device: str) -> None:
    limits.PIN_TRIES.forget(device)
    # Another tab may have given the password meanwhile.
    if not visitor.current().gave_password:
        visitor.sign_in(SignIn(adult_id=account.id, by_pin=True))


def _say_what_next(account: Adult, back: str) -> None:
    if request.args.get("ask") == loaders.AGAIN:
        flash(_("Unlocked. Now choose that once more."))
    elif not account.pin_hash and "ask" not in request.args:
        set_pin = url_for("accounts.set_pin", next=back)
        messages.flash_with_link(
            _("Next time, get back in with a short PIN."), _("Set a PIN"), set_pin
        )


@blueprint.route("/account/pin", methods=["GET", "POST"])
def set_pin() -> ResponseReturnValue:
    adult = load_adult_by_password()
    form, back = NewPinForm(), next_page() or url_for("accounts.account")
    if form.validate_on_submit():
        require_within(limits.PASSWORDS_PER_ADDRESS, crowd())
        db.session.commit()
        adults.set_pin(adult, form.pin.data)
        db.session.commit()
        flash(_("Your PIN is set."))
        return redirect(back)
    return render_template("accounts/pin.html", form=form, adult=adult, back=back)


@blueprint.post("/account/pin/remove")
def remove_pin() -> ResponseReturnValue:
    back = url_for("accounts.account")
    adults.set_pin(load_adult_by_password(back), None)
    db.session.commit()
    flash(_("Your PIN is removed."))
    return redirect(back)
