"""Starting a session: one Start, a check, or something else."""

from typing import NamedTuple

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from edu_pyramid.store import limits
from edu_pyramid.store.classes import absences, class_sessions, classrooms, joining
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Classroom, ClassSession, Pupil
from edu_pyramid.store.play import kinds
from edu_pyramid.web.common.loaders import load_classroom
from edu_pyramid.web.common.rates import require_within
from edu_pyramid.web.sessions import blueprint
from edu_pyramid.web.sessions.forms import SessionForm, TabletsForm

_PAST_SESSIONS = 10


class Roll(NamedTuple):
    pupils: list[Pupil]
    #: The ids of those who are marked absent today.
    absent: set[str]


def board_address(classroom_id: str) -> str:
    return url_for("sessions.board", classroom_id=classroom_id)


def _make_way(classroom: Classroom) -> bool:
    """Whether a session can start. A laptop that has just woken may still hold yesterday's."""
    class_sessions.end_forgotten(ClassSession.classroom_id == classroom.id)
    return not (classroom.archived or class_sessions.live(classroom.id))


@blueprint.post("/classes/<classroom_id>/live")
def start(classroom_id: str) -> ResponseReturnValue:
    """Start what was chosen under "Something else"."""
    classroom, form = load_classroom(classroom_id), SessionForm()
    if not _make_way(classroom):
        return redirect(board_address(classroom.id))
    if form.validate_on_submit() and _save_tablets(classroom):
        require_within(limits.NEW_SESSIONS, classroom.id)
        db.session.commit()
        _start(classroom, form)
        classroom.routine = form.as_routine() if form.keep.data else classroom.routine
        db.session.commit()
        return redirect(board_address(classroom.id))
    return page(classroom, form)


def page(classroom: Classroom, form: SessionForm) -> str:
    roll, tablets = roll_of(classroom), TabletsForm(obj=classroom)
    tablets.validate_on_submit()
    return render_template(
        "sessions/start.html",
        classroom=classroom,
        form=form,
        tablets=tablets,
        routine=routine_in_words(classroom, roll),
        locked_out=joining.locked_out(roll.pupils),
        **roll._asdict(),
        past=class_sessions.ended(classroom.id, _PAST_SESSIONS),
    )


def _save_tablets(classroom: Classroom) -> bool:
    """False where the number cannot be read."""
    form = TabletsForm(obj=classroom)
    if is_valid := form.validate_on_submit():
        classroom.tablets = form.tablets.data
    return is_valid


def roll_of(classroom: Classroom) -> Roll:
    absent = absences.on(classroom.id, classrooms.today(classroom.id))
    return Roll(classrooms.pupils(classroom.id), absent)


def _takes_turns(classroom: Classroom, form: SessionForm, roll: Roll) -> bool:
    return form.takes_turns(classroom.tablets, len(roll.pupils) - len(roll.absent))


def _start(classroom: Classroom, form: SessionForm) -> None:
    stations = _takes_turns(classroom, form, roll_of(classroom))
    class_sessions.start(classroom.id, **form.settings(stations=stations))


def _routine(classroom: Classroom) -> SessionForm:
    """What Start begins: the routine that a teacher kept, or else each child's own day."""
    return SessionForm(formdata=None, **classroom.routine or {})


def routine_in_words(classroom: Classroom, roll: Roll) -> list[str]:
    routine = _routine(classroom)
    return routine.in_words(stations=_takes_turns(classroom, routine, roll))


def begin_routine(classroom: Classroom, *, as_check: bool = False) -> None:
    """Start the class's usual session, or a check, unless a session is running already."""
    if not _make_way(classroom):
        return
    form = _routine(classroom)
    if as_check:
        form = SessionForm(formdata=None, activity=kinds.QUICK.key, stations=form.stations.data)
    require_within(limits.NEW_SESSIONS, classroom.id)
    _start(classroom, form)


@blueprint.post("/classes/<classroom_id>/routine")
def start_routine(classroom_id: str) -> ResponseReturnValue:
    classroom = load_classroom(classroom_id)
    if not _save_tablets(classroom):
        return page(classroom, SessionForm(formdata=None))
    begin_routine(classroom, as_check="check" in request.form)
    db.session.commit()
    return redirect(board_address(classroom_id))


@blueprint.post("/classes/<classroom_id>/routine/forget")
def forget_routine(classroom_id: str) -> ResponseReturnValue:
    load_classroom(classroom_id).routine = None
    db.session.commit()
    return redirect(board_address(classroom_id))
