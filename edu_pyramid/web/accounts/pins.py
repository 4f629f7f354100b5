"""Setting, changing and removing an adult's PIN."""

from flask import flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from edu_pyramid.store import limits
from edu_pyramid.store.accounts import adults
from edu_pyramid.store.database import db
from edu_pyramid.web.accounts import blueprint
from edu_pyramid.web.accounts.entering import next_page
from edu_pyramid.web.accounts.forms import NewPinForm
from edu_pyramid.web.common.loaders import load_adult_by_password
from edu_pyramid.web.common.rates import crowd, require_within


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
