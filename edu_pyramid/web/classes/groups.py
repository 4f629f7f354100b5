"""Small groups, and the work that a teacher sets for one pupil or several."""

from itertools import count

from flask import abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from flask_babel import ngettext

from edu_pyramid.learning import groups
from edu_pyramid.learning.groups import Need
from edu_pyramid.learning.pairs import Pair
from edu_pyramid.learning.stages import Findings
from edu_pyramid.store.accounts import access
from edu_pyramid.store.classes import classrooms, work
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Child, Group, Pupil
from edu_pyramid.store.play import kinds
from edu_pyramid.store.progress import class_grid
from edu_pyramid.web.classes import blueprint, group_words
from edu_pyramid.web.classes.work_form import WorkForm, in_words
from edu_pyramid.web.common import dates
from edu_pyramid.web.common.loaders import load_classroom

#: What a group can be given to play.
_ACTIVITIES = (kinds.LESSON.key, kinds.PYRAMID.key, kinds.QUICK.key)
#: The total whose pairs a teacher can set as work.
_TOTAL = 10


def _ticked(pupils: list[Pupil]) -> list[Pupil]:
    return [pupil for pupil in pupils if pupil.id in request.values.getlist("pupil")]


def _groups_page(classroom_id: str) -> str:
    return url_for("classes.show_groups", classroom_id=classroom_id)


def _findings(classroom_id: str, pupils: list[Pupil]) -> dict[str, Findings]:
    """By pupil, for every total. Commit after it, to keep those that had to be judged."""
    found = class_grid.findings(classroom_id, dates.zone())
    return {pupil.id: found[pupil.child_id] for pupil in pupils}


def _need_and_pairs(children: list[Findings]) -> tuple[Need, list[Pair]]:
    """The need that the request names, or else the children's own."""
    need = request.values.get("need", type=Need) or groups.commonest_need(children, _TOTAL)
    return need, groups.pairs_for(need, children, _TOTAL)


@blueprint.get("/classes/<classroom_id>/groups")
def show_groups(classroom_id: str) -> ResponseReturnValue:
    classroom = load_classroom(classroom_id)
    pupils = {pupil.id: pupil for pupil in classrooms.pupils(classroom.id)}
    kept = [
        (group, members)
        for group in work.groups(classroom.id)
        if (members := [pupil for pupil in pupils.values() if pupil.group_id == group.id])
    ]
    free = _findings(classroom.id, [each for each in pupils.values() if not each.group_id])
    db.session.commit()
    grouping = groups.suggest(free, _TOTAL, len(kept))
    return render_template(
        "classes/groups.html",
        classroom=classroom,
        pupils=list(pupils.values()),
        kept=kept,
        suggested=[(each, [pupils[key] for key in each.children]) for each in grouping.groups],
        others={need: [pupils[key] for key in keys] for need, keys in grouping.others.items()},
        is_full=len(kept) >= groups.MOST_GROUPS,
        activities=_ACTIVITIES,
        work_of=in_words,
        group_words=group_words,
    )


@blueprint.get("/classes/<classroom_id>/group-activity")
def show_group_activity(classroom_id: str) -> ResponseReturnValue:
    """A page to print, for the pairs that the given pupils need today."""
    classroom = load_classroom(classroom_id)
    pupils = _ticked(classrooms.pupils(classroom.id))
    need, pairs = _need_and_pairs(list(_findings(classroom.id, pupils).values()))
    db.session.commit()
    return render_template(
        "classes/group_activity.html",
        classroom=classroom,
        pupils=pupils,
        need=need,
        needs=list(Need),
        need_name=group_words.need_name,
        squares=2 * _TOTAL if need is Need.MAKING_TEN else _TOTAL,
        pairs=pairs,
        activity=group_words.activity_for(need, pairs[0]),
        most_rows=groups.LARGEST_GROUP,
    )


@blueprint.post("/classes/<classroom_id>/groups")
def keep_group(classroom_id: str) -> ResponseReturnValue:
    """With a `need`, they are set work to suit it. `choose_work` only opens the form for work."""
    classroom = load_classroom(classroom_id)
    if not (pupils := _ticked(classrooms.pupils(classroom.id))):
        flash(_("No children were ticked, so nothing has changed."))
        return redirect(_groups_page(classroom.id))
    ticked = [pupil.id for pupil in pupils]
    if "choose_work" in request.form:
        return redirect(url_for("classes.set_work", classroom_id=classroom.id, pupil=ticked))
    if "need" not in request.form:
        work.keep_group(classroom.id, _free_name(classroom.id, pupils), pupils, None)
        db.session.commit()
        flash(_("The group is kept."))
        return redirect(_groups_page(classroom.id))
    found = _findings(classroom.id, pupils)
    need, pairs = _need_and_pairs(list(found.values()))
    name = _free_name(classroom.id, pupils, need)
    first_pair = None if need is Need.GOING_FURTHER else pairs[0]
    work.keep_group(classroom.id, name, pupils, first_pair)
    for pupil in pupils:
        work.change(pupil, _work_for(need, pairs, found[pupil.id], work.of(pupil)))
    db.session.commit()
    flash(_("The group is kept, and its work on the tablets is set. Here is its activity."))
    return redirect(
        url_for("classes.show_group_activity", classroom_id=classroom.id, need=need, pupil=ticked)
    )


def _work_for(need: Need, pairs: list[Pair], findings: Findings, own: work.Work) -> work.Work:
    # The path already leads on past ten, and up from Make 5. Set pairs would hold a child off it.
    if need in (Need.MAKING_TEN, Need.GOING_FURTHER) or groups.is_on_first_total(findings, _TOTAL):
        return own._replace(step=None, pairs=())
    # A child who is new to a pair meets it in small pyramids, with little else in the deck.
    step = None if need is Need.REMEMBERING else "rows3"
    return own._replace(step=step, pairs=sorted(pair.low for pair in pairs))


def _free_name(classroom_id: str, pupils: list[Pupil], need: Need | None = None) -> str:
    """One that no other group has. A form that is sent twice gets the same name again."""
    staying = {each.group_id for each in classrooms.pupils(classroom_id) if each not in pupils}
    taken = {group.name for group in work.groups(classroom_id) if group.id in staying}
    if need:
        name = group_words.need_name(need)
        names = (name if number == 1 else f"{name} {number}" for number in count(1))
    else:
        names = (_("Group %(number)d", number=number) for number in count(1))
    return next(name for name in names if name not in taken)


@blueprint.post("/classes/<classroom_id>/groups/<group_id>")
def change_group(classroom_id: str, group_id: str) -> ResponseReturnValue:
    classroom = load_classroom(classroom_id)
    group: Group | None = next((g for g in work.groups(classroom.id) if g.id == group_id), None)
    if group and "end" in request.form:
        low = group.low if group.total == _TOTAL else None
        for pupil in classrooms.pupils(classroom.id):
            if pupil.group_id == group.id and low in work.of(pupil).pairs:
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
