"""Downloading a child's record, and importing one."""

from flask import (
    Response,
    flash,
    redirect,
    render_template,
    stream_with_context,
    url_for,
)
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from werkzeug.utils import secure_filename
from wtforms import SelectChoice

from edu_pyramid.store import limits
from edu_pyramid.store.accounts import children
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Adult, Child
from edu_pyramid.store.play.transfer import merging
from edu_pyramid.store.play.transfer.export import chunks
from edu_pyramid.store.play.transfer.reading import Record
from edu_pyramid.web.common import activity_list, refusals, uploads
from edu_pyramid.web.common.loaders import load_adult, load_own_child
from edu_pyramid.web.common.rates import spend
from edu_pyramid.web.family import blueprint
from edu_pyramid.web.family.import_form import NEW_CHILD, ImportForm


@blueprint.get("/family/children/<child_id>/export.json")
def export_child(child_id: str) -> ResponseReturnValue:
    child = load_own_child(child_id)
    spend(limits.EXPORTS, load_adult().id)
    body = stream_with_context(chunks(child))
    response = Response(body, mimetype="application/json")
    filename = secure_filename(f"edu-pyramid-{child.name}-{now().date()}.json")
    response.headers.set("Content-Disposition", "attachment", filename=filename)
    return response


@blueprint.route("/family/import", methods=["GET", "POST"])
@uploads.allow(limits.IMPORT_MEGABYTES)
def import_child() -> ResponseReturnValue:
    adult = load_adult()
    form = ImportForm()
    form.child.choices = [
        SelectChoice(NEW_CHILD, _("A new child")),
        *(SelectChoice(child.id, child.name) for child in children.of_parent(adult.id)),
    ]
    if form.validate_on_submit():
        spend(limits.IMPORTS, adult.id)
        if (record := form.record()) and (child := _child_for(adult, form, record)):
            added = merging.merge(child, record)
            db.session.commit()
            flash(_outcome(child, added))
            return redirect(url_for("family.overview"))
        db.session.rollback()
    return render_template("family/import.html", form=form)


def _child_for(adult: Adult, form: ImportForm, record: Record) -> Child | None:
    children.lock_family(adult.id)
    if form.child.data != NEW_CHILD:
        return load_own_child(form.child.data)
    family = children.of_parent(adult.id)
    if known := next((child for child in family if merging.is_of(child, record)), None):
        return known
    if len(family) >= limits.CHILDREN_PER_FAMILY:
        form.refuse(form.child, refusals.family_is_full())
        return None
    child = children.add_to_family(adult.id, record.child["name"], record.child["avatar"])
    for setting, value in record.child.items():
        setattr(child, setting, value)
    return child


def _outcome(child: Child, added: dict[str, int]) -> str:
    if not any(added.values()):
        return _("%(name)s is up to date: the file holds no new games.", name=child.name)
    return _(
        "Imported for %(name)s: %(play)s.", name=child.name, play=activity_list.in_words(added)
    )
