"""Who was marked as absent, and when."""

from collections.abc import Collection
from datetime import date

from sqlalchemy import delete, select

from edu_pyramid.store.database import db, upsert
from edu_pyramid.store.models import Absence, Pupil


def between(classroom_id: str, first: date, last: date) -> set[tuple[str, date]]:
    """The class's absences in these days, each as a pupil's id and a day."""
    found = select(Absence.pupil_id, Absence.day).join(Pupil).filter_by(classroom_id=classroom_id)
    return {
        (pupil_id, day)
        for pupil_id, day in db.session.execute(found.where(Absence.day.between(first, last)))
    }


def on(classroom_id: str, day: date) -> set[str]:
    return {pupil_id for pupil_id, _day in between(classroom_id, day, day)}


def mark(classroom_id: str, day: date, pupil_ids: Collection[str]) -> None:
    """Mark these pupils absent on a day, and the rest of the class present."""
    in_class = select(Pupil.id).filter_by(classroom_id=classroom_id)
    db.session.execute(delete(Absence).where(Absence.pupil_id.in_(in_class), Absence.day == day))
    absent = sorted(each for each in db.session.scalars(in_class) if each in pupil_ids)
    if rows := [{"pupil_id": each, "day": day} for each in absent]:
        db.session.execute(upsert(Absence).on_conflict_do_nothing(), rows)


def has_come(pupil_id: str, day: date) -> None:
    db.session.execute(delete(Absence).filter_by(pupil_id=pupil_id, day=day))
