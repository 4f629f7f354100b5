"""Downloading a child's record, importing one, and undoing that.

The server keeps nothing of a file between its preview and its import: the browser sends it twice.
"""

from typing import NamedTuple

from flask import (
    Response,
    flash,
    redirect,
    render_template,
    request,
    url_for,
)
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from markupsafe import Markup
from wtforms import SelectChoice

from edu_pyramid import jobs
from edu_pyramid.store import alphabet, limits
from edu_pyramid.store.accounts import children, sharing
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Adult, Child
from edu_pyramid.store.play.transfer import merging, undoing
from edu_pyramid.store.play.transfer.export import chunks
from edu_pyramid.store.play.transfer.reading import Record
from edu_pyramid.store.progress import finds
from edu_pyramid.web.common import activity_list, dates, downloads, messages
from edu_pyramid.web.common.loaders import load_adult_by_password, load_own_child
from edu_pyramid.web.common.messages import named, with_names
from edu_pyramid.web.common.rates import require_within
from edu_pyramid.web.family import blueprint
from edu_pyramid.web.family.import_form import NEW_CHILD, ImportForm
from edu_pyramid.web.forms import uploads


class Target(NamedTuple):
    """Which child an imported file would go to, and whether it is plainly theirs."""

    #: None for a new child.
    child: Child | None
    #: The file may be another child's, so the adult must see a preview first.
    is_doubtful: bool = False
    #: The child is the second adult's, and this adult had deleted them.
    comes_back: bool = False
    #: The child is here already, but with no settings of their own.
    takes_settings: bool = False


@blueprint.get("/family/children/<child_id>/export.json")
def export_child(child_id: str) -> ResponseReturnValue:
    adult = load_adult_by_password(url_for("family.edit_child", child_id=child_id))
    child = load_own_child(child_id)
    require_within(limits.EXPORTS, adult.id)
    db.session.commit()
    # Build it all before sending, so that a failure gives an error page and never a short file.
    body = [chunk.encode() for chunk in chunks(child)]
    response = Response(body, mimetype="application/json")
    return downloads.attach(response, f"edu-pyramid {child.name}", "json")


@blueprint.route("/family/import", methods=["GET", "POST"])
@uploads.allow(limits.IMPORT_MEGABYTES)
def import_child() -> ResponseReturnValue:
    adult = load_adult_by_password()
    form, family = ImportForm(), children.of_parent(adult.id)
    form.child.choices = [
        SelectChoice(NEW_CHILD, _("A new child")),
        *(SelectChoice(child.id, child.name) for child in family),
    ]
    if form.validate_on_submit():
        require_within(limits.IMPORTS, adult.id)
        db.session.commit()
        record = form.record()
        target = _choose_target(adult, form, record) if record else None
        if record and target and _is_agreed(form, target):
            merge = begin_merge(adult, target, record)
            for _part in merge.parts():
                db.session.commit()
            if merge.is_whole:
                finds.make_up_to(merge.child, dates.zone(), record.found.finds)
                db.session.commit()
            say_outcome(merge, target)
            return redirect(url_for("family.overview"))
        db.session.rollback()
        if record and target:
            return _preview(form, target, record, family)
    imports = undoing.latest(family)
    return render_template("family/import.html", form=form, family=family, imports=imports)


def _choose_target(adult: Adult, form: ImportForm, record: Record) -> Target | None:
    """The child that the file would go to. If there is no room, the form gets an error."""
    if "preview" not in request.form:
        children.lock_family(adult.id)
    chosen = None if form.child.data == NEW_CHILD else load_own_child(form.child.data)
    target = find_target(adult, chosen, record)
    is_full = len(children.of_parent(adult.id)) >= limits.CHILDREN_PER_FAMILY
    if is_full and (target.child is None or target.comes_back):
        form.refuse(form.child, messages.family_is_full())
        return None
    return target


def is_namesake(child: Child, record: Record) -> bool:
    return alphabet.letters(child.name) == alphabet.letters(record.child["name"])


def find_target(adult: Adult, chosen: Child | None, record: Record) -> Target:
    """With no child chosen, a child who has some of the file's play gets the rest."""
    missed = sharing.missed_by(adult)
    owners = [each for each in children.of_parent(adult.id) + missed if merging.is_of(each, record)]
    if chosen:
        return Target(chosen, not (chosen in owners if owners else is_namesake(chosen, record)))
    owner = max(owners, key=lambda each: is_namesake(each, record), default=None)
    return Target(owner, comes_back=owner in missed)


def _is_agreed(form: ImportForm, target: Target) -> bool:
    if "preview" in request.form:
        return False
    if form.previewed.data:
        return form.fingerprint(form.child.data) in form.previewed.data.split()
    # A script sees no preview, and needs none for a file that is plainly the child's.
    return not target.is_doubtful


def _preview(form: ImportForm, target: Target, record: Record, family: list[Child]) -> str:
    """Before it would add a second child of one name, it offers the child who is there."""
    namesakes = [] if target.child else [each for each in family if is_namesake(each, record)]
    offered = [form.child.data, *(each.id for each in namesakes)]
    form.previewed.data = " ".join(map(form.fingerprint, offered))
    return render_template(
        "family/import_preview.html",
        form=form,
        target=target,
        namesakes=namesakes,
        in_file=record.child,
        undo_days=limits.UNDO_LIFE.days,
        added=merging.would_add(target.child, record),
    )


def begin_merge(adult: Adult, target: Target, record: Record) -> merging.Merge:
    name, avatar = record.child["name"], record.child["avatar"]
    child = target.child or children.add_to_family(adult.id, name, avatar)
    if target.child is None or target.takes_settings:
        for setting in record.child.keys() - {"name", "avatar"}:
            setattr(child, setting, record.child[setting])
    if target.comes_back:
        sharing.share(child.id, adult.id)
    return merging.begin(child, record, is_new=target.child is None)


def say_outcome(merge: merging.Merge, target: Target) -> None:
    child = merge.child
    if not merge.is_whole:
        flash(_("Another change interrupted the import. Import the file again to add the rest."))
        return
    if target.comes_back:
        flash(with_names(_("You both have %(name)s again."), name=child.name))
    if merge.import_id:
        undo = url_for("family.undo_import", child_id=child.id, import_id=merge.import_id)
        messages.flash_with_undo(_outcome(child, merge.added), undo)
    else:
        flash(_outcome(child, merge.added))


def _outcome(child: Child, added: dict[str, int]) -> str:
    if not any(added.values()):
        return with_names(
            _("%(name)s is up to date: the file holds no new games."), name=child.name
        )
    values = {"name": named(child.name), "play": activity_list.in_words(added)}
    return Markup.escape(_("Imported for %(name)s: %(play)s.")) % values


@blueprint.post("/family/children/<child_id>/imports/<import_id>/undo")
def undo_import(child_id: str, import_id: str) -> ResponseReturnValue:
    load_adult_by_password(url_for("family.import_child"))
    child = load_own_child(child_id)
    if undoing.undo(child, import_id):
        db.session.commit()
        jobs.finish_deleting()
        flash(_("The import is undone."))
        return redirect(url_for("family.overview"))
    db.session.rollback()
    messages.flash_with_link(
        _("That import is undone already, or is too old, or a later one must be undone first."),
        _("See recent imports"),
        url_for("family.import_child"),
    )
    return redirect(url_for("family.overview"))
