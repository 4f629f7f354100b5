"""What goes when an adult deletes a child, a class or their account.

A child lives on only while a parent or a class holds them. With no parent, each of their classes
keeps its own games and nothing else. A class lives on only while it has a teacher.
"""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, exists, func, select, update

from edu_pyramid.store import withdrawal
from edu_pyramid.store.accounts import children
from edu_pyramid.store.classes import class_sessions, classrooms
from edu_pyramid.store.database import db, lock
from edu_pyramid.store.models import (
    Adult,
    Badge,
    Child,
    Classroom,
    ClassSession,
    Import,
    KeptResult,
    ParentLink,
    Play,
    Pupil,
    SignIn,
    TeacherLink,
)
from edu_pyramid.store.play import kinds
from edu_pyramid.store.progress import finds

_SESSIONS_AT_ONCE = 2


class Fate(NamedTuple):
    """What deleting a child from one parent's family would do."""

    child: Child
    #: Another parent has the child, so nothing would go.
    shared: bool
    in_a_class: bool
    #: How many pieces of each kind of play would go.
    play: dict[str, int]


def _outside_classes(child_id: str) -> kinds.Which:
    def unheld(model: type[Play]) -> ColumnElement[bool]:
        held = exists().where(Pupil.child_id == child_id, Pupil.classroom_id == model.classroom_id)
        return (model.child_id == child_id) & ~held

    return unheld


def _count(*which: ColumnElement[bool]) -> int:
    return db.session.execute(select(func.count()).where(*which)).scalar_one()


def fate_of(child: Child) -> Fate:
    return Fate(
        child,
        shared=_count(ParentLink.child_id == child.id) > 1,
        in_a_class=_count(Pupil.child_id == child.id) > 0,
        play=kinds.count(_outside_classes(child.id)),
    )


def classes_taught_alone(adult_id: str) -> list[Classroom]:
    others = select(TeacherLink.classroom_id).where(TeacherLink.adult_id != adult_id)
    taught = select(Classroom).join(TeacherLink).filter_by(adult_id=adult_id)
    return list(db.session.scalars(taught.where(Classroom.id.not_in(others))))


def remove_from_family(adult_id: str, child_ids: Sequence[str]) -> None:
    for child_id in sorted(child_ids):
        link = {"adult_id": adult_id, "child_id": child_id}
        db.session.execute(delete(ParentLink).filter_by(**link))
        db.session.execute(update(SignIn).filter_by(**link).values(child_id=None))
        delete_what_nobody_holds(child_id)


def _lock_against_links(model: type[Child] | type[Classroom], row_id: str) -> None:
    """Unlike `database.lock`, this also waits for whoever is adding a link to the row.

    It follows a write, so on SQLite, which has no FOR UPDATE, the whole database is held already.
    """
    db.session.execute(select(model.id).filter_by(id=row_id).with_for_update())


def delete_what_nobody_holds(child_id: str) -> None:
    """Call it after removing a parent's link or a pupil."""
    # Without the lock, two who delete together could each count on the other.
    _lock_against_links(Child, child_id)
    db.session.execute(delete(KeptResult).filter_by(child_id=child_id))
    if _count(ParentLink.child_id == child_id):
        return
    classes = select(Pupil.classroom_id).filter_by(child_id=child_id)
    kinds.erase(_outside_classes(child_id))
    for unheld in (
        delete(Import).filter_by(child_id=child_id),
        delete(Badge).filter_by(child_id=child_id).where(Badge.scope.not_in(classes)),
        delete(Child).filter_by(id=child_id).where(~classes.exists()),
    ):
        db.session.execute(unheld)
    # What the family called the child, and their leave to see home games, go with the family.
    db.session.execute(update(Pupil).filter_by(child_id=child_id).values(shares_home=False))
    if pupil := db.session.scalar(select(Pupil).filter_by(child_id=child_id).limit(1)):
        as_in_class = {"name": pupil.name, "avatar": pupil.avatar, "language": None, "picked": None}
        marks = finds.marks_in_class(db.session.get_one(Child, child_id))
        changing = update(Child).filter_by(id=child_id)
        db.session.execute(changing.values(**as_in_class, most_found=marks))


def leave_class(adult_id: str, classroom_id: str) -> None:
    db.session.execute(delete(TeacherLink).filter_by(adult_id=adult_id, classroom_id=classroom_id))
    _lock_against_links(Classroom, classroom_id)
    withdrawal.of_teacher(adult_id, classroom_id)
    if not _count(TeacherLink.classroom_id == classroom_id):
        delete_class(classroom_id)


def delete_class(classroom_id: str) -> None:
    """Shut everyone out of it. Its records can be many, so `erase_some` takes those bit by bit."""
    withdrawal.of_class(classroom_id)
    class_sessions.end(ClassSession.classroom_id == classroom_id)
    db.session.execute(update(Classroom).filter_by(id=classroom_id).values(archived=True))
    db.session.execute(delete(TeacherLink).filter_by(classroom_id=classroom_id))


def class_to_erase() -> str | None:
    has_teacher = exists().where(TeacherLink.classroom_id == Classroom.id)
    return db.session.scalar(select(Classroom.id).where(Classroom.archived, ~has_teacher).limit(1))


def erase_some(classroom_id: str) -> None:
    """One pupil of a deleted class, or else a few of its sessions, or else the class itself."""
    lock(Classroom, classroom_id)
    first = select(Pupil.id).filter_by(classroom_id=classroom_id).limit(1)
    pupil = delete(Pupil).where(Pupil.id.in_(first)).returning(Pupil.child_id)
    if child_id := db.session.scalar(pupil):
        delete_what_nobody_holds(child_id)
        kept_by_family = kinds.having(child_id=child_id, classroom_id=classroom_id)
        kinds.change(kept_by_family, classroom_id=None, session_id=None)
        return
    few = select(ClassSession.id).filter_by(classroom_id=classroom_id).limit(_SESSIONS_AT_ONCE)
    sessions = delete(ClassSession).where(ClassSession.id.in_(few)).returning(ClassSession.id)
    if not db.session.scalars(sessions).all():
        db.session.execute(delete(Badge).filter_by(scope=classroom_id))
        db.session.execute(delete(Classroom).filter_by(id=classroom_id))


def delete_account(adult_id: str) -> None:
    if second_adult_id := children.lock_family(adult_id):
        children.keep_borrowed(second_adult_id)
    remove_from_family(adult_id, [child.id for child in children.of_parent(adult_id)])
    taught = classrooms.taught_by(adult_id)
    for classroom_id in sorted(db.session.scalars(taught)):
        leave_class(adult_id, classroom_id)
    withdrawal.of_account(adult_id)
    db.session.execute(delete(Adult).filter_by(id=adult_id))
