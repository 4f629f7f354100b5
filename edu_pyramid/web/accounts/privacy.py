"""What is kept, and deleting it."""

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from edu_pyramid import jobs
from edu_pyramid.store import deletion, limits
from edu_pyramid.store.accounts import children
from edu_pyramid.store.database import db
from edu_pyramid.store.database.data_folder import SAFETY_COPY_LIFE
from edu_pyramid.web.accounts import blueprint, passwords
from edu_pyramid.web.accounts.forms import UnlockForm
from edu_pyramid.web.common import visitor
from edu_pyramid.web.common.loaders import load_adult_by_password, load_own_child


@blueprint.get("/privacy")
def privacy() -> ResponseReturnValue:
    return render_template("accounts/privacy.html", limits=limits, copy_life=SAFETY_COPY_LIFE)


@blueprint.route("/family/children/<child_id>/delete", methods=["GET", "POST"])
def delete_child(child_id: str) -> ResponseReturnValue:
    adult, child = load_adult_by_password(), load_own_child(child_id)
    if request.method == "POST":
        deletion.remove_from_family(adult.id, [child.id])
        db.session.commit()
        jobs.finish_deleting()
        flash(_("The child is deleted from your family."))
        return redirect(url_for("family.overview"))
    return render_template("accounts/delete_child.html", fate=deletion.fate_of(child))


@blueprint.route("/account/delete", methods=["GET", "POST"])
def delete_account() -> ResponseReturnValue:
    adult = load_adult_by_password()
    form = UnlockForm()
    if form.validate_on_submit() and passwords.may_try(form, adult.username):
        db.session.commit()
        if passwords.confirms(form, adult):
            passwords.forget_tries(adult)
            visitor.sign_out()
            deletion.delete_account(adult.id)
            db.session.commit()
            jobs.finish_deleting()
            flash(_("Your account is deleted."))
            return redirect(url_for("accounts.privacy"))
    return render_template(
        "accounts/delete_account.html",
        form=form,
        adult=adult,
        fates=[deletion.fate_of(child) for child in children.of_parent(adult.id)],
        classes=deletion.classes_taught_alone(adult.id),
    )
