"""The family's overview, and the pages that add to it."""

from flask import flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from flask_babel import ngettext
from wtforms import SelectChoice

from edu_pyramid.store import limits
from edu_pyramid.store.accounts import children
from edu_pyramid.store.database import db, now
from edu_pyramid.store.play import kinds
from edu_pyramid.store.progress import history
from edu_pyramid.web.common import dates, messages, visitor
from edu_pyramid.web.common.activity_list import entry_for
from edu_pyramid.web.common.loaders import load_adult, load_own_child
from edu_pyramid.web.family import blueprint, glance
from edu_pyramid.web.family.forms import ChildForm, ChildSettingsForm, KeepGamesForm
from edu_pyramid.web.forms.access_settings import access_fields


@blueprint.get("/family")
def overview() -> ResponseReturnValue:
    adult = load_adult()
    looks = [(each, glance.record_look(adult.id, each.id)) for each in children.of_parent(adult.id)]
    visitor.keep_signed_in()
    # Commit first, or the write lock would be held while long records are read.
    db.session.commit()
    return render_template(
        "family/overview.html",
        family=[glance.at(child, since) for child, since in looks],
        guest_games=sum(kinds.count(visitor.current().guest.sees).values()),
    )


@blueprint.route("/family/add-child", methods=["GET", "POST"])
def add_child() -> ResponseReturnValue:
    adult = load_adult()
    family = children.of_parent(adult.id)
    taken = {child.avatar for child in family}
    form = ChildForm(avatar=min(children.AVATARS, key=taken.__contains__))
    if form.validate_on_submit():
        if form.name.data.casefold() in (each.name.casefold() for each in family):
            form.refuse(form.name, _("Another child has this name. Add an initial."))
        elif len(family) >= limits.CHILDREN_PER_FAMILY:
            form.refuse(form.name, messages.family_is_full())
        else:
            children.add_to_family(adult.id, form.name.data, form.avatar.data)
            db.session.commit()
            return redirect(url_for("family.overview"))
    return render_template("family/add_child.html", form=form, first=not family)


@blueprint.route("/family/children/<child_id>/edit", methods=["GET", "POST"])
def edit_child(child_id: str) -> ResponseReturnValue:
    child = load_own_child(child_id)
    form = ChildSettingsForm(obj=child, **access_fields(child))
    if form.validate_on_submit():
        form.populate_obj(child)
        form.save_access(child)
        child.picked, child.settings_saved_at = None, now()
        db.session.commit()
        flash(_("Your changes are saved."))
        return redirect(url_for("family.overview"))
    return render_template("family/edit_child.html", form=form, child=child)


@blueprint.route("/family/keep-games", methods=["GET", "POST"])
def keep_games() -> ResponseReturnValue:
    """Give a child the games that were played on this device as a guest."""
    family = children.of_parent(load_adult().id)
    if not family:
        return redirect(url_for("family.add_child"))
    guest = visitor.current().guest
    played = [entry_for(piece, dates.zone()) for piece in reversed(history.whole(guest.sees))]
    if not played:
        return redirect(url_for("family.overview"))
    form = KeepGamesForm(child=family[0].id if len(family) == 1 else None)
    form.child.choices = [SelectChoice(child.id, child.name) for child in family]
    if form.validate_on_submit():
        child = load_own_child(form.child.data)
        ticked = [game.id for game in played if game.id in (form.games.data or [])]
        kept = kinds.change(
            lambda model: guest.sees(model) & model.id.in_(ticked),
            child_id=child.id,
            guest_key=None,
        )
        db.session.commit()
        flash(ngettext("%(num)d game is kept.", "%(num)d games are kept.", kept))
        return redirect(url_for("reports.show", subject_id=child.id))
    return render_template("family/keep_games.html", form=form, played=played, family=family)
