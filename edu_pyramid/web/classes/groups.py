"""Small groups, and the work that a teacher sets for one pupil or several."""

from itertools import count

from flask import abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from flask_babel import ngettext

from edu_pyramid.learning.needs import groups_of
from edu_pyramid.learning.pairs import Pair, lows_of, pair_with
from edu_pyramid.learning.stages import Stage
from edu_pyramid.store.accounts import access
from edu_pyramid.store.classes import classrooms, work
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Child, Group, Pupil
from edu_pyramid.store.play import kinds
from edu_pyramid.store.progress import class_grid
from edu_pyramid.web.classes import blueprint
from edu_pyramid.web.classes.work_form import WorkForm, in_words
from edu_pyramid.web.common import dates
from edu_pyramid.web.common.loaders import load_classroom

#: What a group can be given to play.
_ACTIVITIES = (kinds.LESSON.key, kinds.PYRAMID.key, kinds.QUICK.key)

blueprint.add_app_template_global(classrooms.has_played)


def _ticked(pupils: list[Pupil]) -> list[Pupil]:
    return [pupil for pupil in pupils if pupil.id in request.values.getlist("pupil")]


def _groups_page(classroom_id: str) -> str:
    return url_for("classes.show_groups", classroom_id=classroom_id)


@blueprint.get("/classes/<classroom_id>/groups")
def show_groups(classroom_id: str) -> ResponseReturnValue:
    classroom = load_classroom(classroom_id)
    pupils = {pupil.id: pupil for pupil in classrooms.pupils(classroom.id)}
    kept = [
        (group, members)
        for group in work.groups(classroom.id)
        if (members := [pupil for pupil in pupils.values() if pupil.group_id == group.id])
    ]
    found = class_grid.findings(classroom.id, 10, dates.zone())
    free = ((each.id, found[each.child_id]) for each in pupils.values() if not each.group_id)
    return render_template(
        "classes/groups.html",
        classroom=classroom,
        pupils=list(pupils.values()),
        kept=kept,
        suggested=[
            (need, [pupils[each] for each in need.children]) for need in groups_of(free, 10)
        ],
        activities=_ACTIVITIES,
        work_of=in_words,
    )


@blueprint.post("/classes/<classroom_id>/groups")
def keep_group(classroom_id: str) -> ResponseReturnValue:
    """With `set_work`, its pair becomes their work too. `choose_work` only opens that form."""
    classroom = load_classroom(classroom_id)
    if not (pupils := _ticked(classrooms.pupils(classroom.id))):
        flash(_("No children were ticked, so nothing has changed."))
        return redirect(_groups_page(classroom.id))
    if "choose_work" in request.form:
        ticked = [pupil.id for pupil in pupils]
        return redirect(url_for("classes.set_work", classroom_id=classroom.id, pupil=ticked))
    low = request.form.get("low", type=int)
    pair = pair_with(low, 10) if low and low in lows_of(10) else None
    is_new_to_it = request.form.get("stage") == Stage.NOT_YET
    work.keep_group(classroom.id, _name(classroom.id, pair, is_new_to_it), pupils, pair)
    if pair and "set_work" in request.form:
        for pupil in pupils:
            # A child who is new to a pair meets it in small pyramids, with little else in the deck.
            step = "rows3" if is_new_to_it else None
            work.change(pupil, work.of(pupil)._replace(step=step, pairs=[pair.low]))
        message = _("The group is kept, and will practise %(pair)s.", pair=pair)
    else:
        message = _("The group is kept.")
    db.session.commit()
    flash(message)
    return redirect(_groups_page(classroom.id))


def _name(classroom_id: str, pair: Pair | None, is_new_to_it: bool) -> str:
    if pair:
        return (
            _("Learning %(pair)s", pair=pair)
            if is_new_to_it
            else _("Practising %(pair)s", pair=pair)
        )
    taken = {group.name for group in work.groups(classroom_id)}
    return next(
        name for number in count(1) if (name := _("Group %(number)d", number=number)) not in taken
    )


@blueprint.post("/classes/<classroom_id>/groups/<group_id>")
def change_group(classroom_id: str, group_id: str) -> ResponseReturnValue:
    classroom = load_classroom(classroom_id)
    group: Group | None = next((g for g in work.groups(classroom.id) if g.id == group_id), None)
    if group and "end" in request.form:
        for pupil in classrooms.pupils(classroom.id):
            if pupil.group_id == group.id and list(work.of(pupil).pairs) == [group.low]:
                work.change(pupil, work.of(pupil)._replace(step=None, pairs=()))
        db.session.delete(group)
    elif group:
        activity = request.form.get("activity")
        group.activity = activity if activity in _ACTIVITIES else abort(400)
    db.session.commit()
    flash(_("Saved.") if group and "end" not in request.form else _("The group has ended."))
    return redirect(_groups_page(classroom.id))


@blueprint.route("/classes/<classroom_id>/work", methods=["GET", "POST"])
def set_work(classroom_id: str) -> ResponseReturnValue:
    """The form starts from the first ticked pupil's settings."""
    classroom = load_classroom(classroom_id)
    if not (pupils := _ticked(classrooms.pupils(classroom.id))):
        flash(_("No children were ticked, so nothing has changed."))
        return redirect(_groups_page(classroom.id))
    first_access = access.of(db.session.get(Child, pupils[0].child_id), pupils[0])
    form = WorkForm(**work.of(pupils[0])._asdict(), **first_access._asdict())
    if form.validate_on_submit():
        for pupil in pupils:
            work.change(pupil, form.changed_work(work.of(pupil)))
            own = access.of(db.session.get(Child, pupil.child_id), pupil)
            if (chosen := form.changed_access(own)) != own:
                pupil.access = chosen._asdict()
        db.session.commit()
        saved = ngettext(
            "The work is set for %(num)d child.",
            "The work is set for %(num)d children.",
            len(pupils),
        )
        flash(saved)
        return redirect(_groups_page(classroom.id))
    differ = any(work.of(pupil) != work.of(pupils[0]) for pupil in pupils)
    return render_template(
        "classes/work.html", classroom=classroom, pupils=pupils, form=form, differ=differ
    )
