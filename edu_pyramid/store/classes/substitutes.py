"""A substitute's pass: a code that opens one class's routine on chosen days."""

from collections.abc import Iterable
from datetime import date

from sqlalchemy import select

from edu_pyramid.store import codes
from edu_pyramid.store.classes import classrooms
from edu_pyramid.store.database import db, upsert
from edu_pyramid.store.models import Classroom, SubstitutePass


def issue(adult_id: str, classroom_id: str, days: Iterable[date], code: str) -> None:
    """Only the code's hash is kept. Any earlier pass stops working."""
    fields = {
        "adult_id": adult_id,
        "code_hash": codes.hashed(code),
        "days": sorted({day.isoformat() for day in days}),
    }
    insert = upsert(SubstitutePass).values(classroom_id=classroom_id, **fields)
    db.session.execute(insert.on_conflict_do_update(index_elements=["classroom_id"], set_=fields))


def days_to_come(classroom_id: str) -> list[date]:
    found, today = db.session.get(SubstitutePass, classroom_id), classrooms.today(classroom_id)
    return [day for day in map(date.fromisoformat, found.days if found else ()) if day >= today]


def has_code(classroom_id: str, code: str) -> bool:
    found = db.session.get(SubstitutePass, classroom_id)
    return found is not None and found.code_hash == codes.hashed(code)


def class_of(code: str) -> Classroom | None:
    """The class whose pass has this code, whether or not the pass works today."""
    found = select(Classroom).join(SubstitutePass).filter_by(code_hash=codes.hashed(code))
    return db.session.scalar(found.where(~Classroom.archived))


def works_today(classroom_id: str) -> bool:
    return classrooms.today(classroom_id) in days_to_come(classroom_id)
