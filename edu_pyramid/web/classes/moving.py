"""What moving one pupil and moving many have in common."""

from collections.abc import Sequence

from flask import flash
from flask_babel import gettext as _
from wtforms import SelectChoice

from edu_pyramid.store.classes import classrooms, enrolment
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Pupil
from edu_pyramid.web.classes.forms import MoveForm
from edu_pyramid.web.common import refusals
from edu_pyramid.web.common.loaders import load_adult
from edu_pyramid.web.common.names import with_names


def destinations(classroom_id: str) -> list[SelectChoice]:
    taught = classrooms.of_teacher(load_adult().id)
    labels = classrooms.labels(taught)
    others = [each for each in taught if each.id != classroom_id and not each.archived]
    return [SelectChoice(each.id, labels[each.id]) for each in others]


def form_for(classroom_id: str) -> MoveForm:
    choices = destinations(classroom_id)
    form = MoveForm(classroom=choices[0].value if len(choices) == 1 else None)
    form.classroom.choices = choices
    return form


def move(form: MoveForm, pupils: Sequence[Pupil], done: str) -> bool:
    """Moves them all, and says so. Otherwise none moves, and the form says why."""
    before = {pupil.id: pupil.name for pupil in pupils}
    try:
        enrolment.move(pupils, form.classroom.data)
    except enrolment.ClassFullError:
        refusal = refusals.class_is_full()
    except enrolment.AlreadyThereError as error:
        refusal = _("%(name)s is in that class already.", name=error.name)
    else:
        flash(done)
        for pupil in pupils:
            if pupil.name != before[pupil.id]:
                names = {"name": before[pupil.id], "new_name": pupil.name}
                flash(
                    with_names(
                        _("That class has another %(name)s, so this one is %(new_name)s."), **names
                    )
                )
        db.session.commit()
        return True
    db.session.rollback()
    form.refuse(form.classroom, refusal)
    return False
