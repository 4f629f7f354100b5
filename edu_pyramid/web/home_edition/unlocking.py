"""The PIN keeps young children out. A forgotten one is replaced after a grown-up's sum."""

import random

from flask import abort, flash, redirect, render_template, session, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from wtforms import StringField

from edu_pyramid.store import codes, limits
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Adult, SignIn
from edu_pyramid.web.accounts.entering import next_page
from edu_pyramid.web.accounts.forms import NewPinForm, PinForm
from edu_pyramid.web.common import visitor
from edu_pyramid.web.common.loaders import load_adult
from edu_pyramid.web.forms.fields import Form
from edu_pyramid.web.home_edition import blueprint

_FACTORS = [number for number in range(23, 99) if number % 10 > 2]


class _SumForm(Form):
    product = StringField(render_kw={"inputmode": "numeric", "autocomplete": "off"})


def _enter(adult: Adult) -> None:
    limits.PIN_TRIES.forget(adult.id)
    visitor.sign_in(SignIn(adult_id=adult.id))


@blueprint.route("/unlock", methods=["GET", "POST"])
def unlock() -> ResponseReturnValue:
    who, form = visitor.current(), PinForm()
    adult, may_enter = who.account or abort(404), bool(who.adult or not who.family)
    if not may_enter and form.validate_on_submit() and limits.PIN_TRIES.allows(adult.id):
        may_enter = codes.hashed(form.pin.data) == adult.pin_hash
        form.refuse(form.pin, _("That is not the PIN. Please try again."))
    if may_enter:
        _enter(adult)
    db.session.commit()
    if may_enter:
        return redirect(next_page() or url_for("family.overview"))
    if not adult.pin_hash or limits.PIN_TRIES.used_up_by([adult.id]):
        return redirect(url_for("home_edition.unlock_by_sum", next=next_page()))
    return render_template("home_edition/unlock.html", form=form, next=next_page())


@blueprint.route("/unlock/sum", methods=["GET", "POST"])
def unlock_by_sum() -> ResponseReturnValue:
    form = _SumForm()
    if form.validate_on_submit():
        if (form.product.data or "").strip() == session.pop("product", None):
            _enter(visitor.current().account or abort(404))
            db.session.commit()
            return redirect(url_for("home_edition.set_pin", next=next_page()))
        form.refuse(form.product, _("That is not it. Here is another."))
    factors = random.sample(_FACTORS, 2)
    session["product"] = str(factors[0] * factors[1])
    return render_template("home_edition/unlock.html", form=form, factors=factors)


@blueprint.route("/pin", methods=["GET", "POST"])
def set_pin() -> ResponseReturnValue:
    adult, form, back = load_adult(), NewPinForm(), next_page() or url_for("family.overview")
    if form.validate_on_submit():
        # Whoever can read the database has the records already, so a slow hash would guard nothing.
        adult.pin_hash = codes.hashed(form.pin.data)
        db.session.commit()
        flash(_("Your PIN is set."))
        return redirect(back)
    return render_template("home_edition/pin.html", form=form, adult=adult, back=back)
