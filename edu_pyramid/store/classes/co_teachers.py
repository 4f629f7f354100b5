"""The adults who teach a class together."""

from sqlalchemy import func, select

from edu_pyramid.store import alphabet, deletion, withdrawal
from edu_pyramid.store.accounts import invitations
from edu_pyramid.store.classes import class_sessions, classrooms
from edu_pyramid.store.database import db, lock, upsert
from edu_pyramid.store.models import Adult, Classroom, ClassSession, Invitation, Pupil, TeacherLink

INVITATION_KIND = "co-teacher"
HAND_OVER_KIND = "hand-over"


def beside(adult_id: str, classroom_id: str) -> list[Adult]:
    teachers = select(Adult).join(TeacherLink).where(TeacherLink.classroom_id == classroom_id)
    others = db.session.scalars(teachers.where(Adult.id != adult_id))
    return sorted(others, key=lambda other: alphabet.key(other.username))


def invite(kind: str, adult_id: str, classroom_id: str, code: str) -> None:
    """The invitation replaces any of its kind that the class has open."""
    invitations.withdraw(kind, classroom_id=classroom_id)
    invitations.issue(Invitation(kind=kind, adult_id=adult_id, classroom_id=classroom_id), code)


def own_teacher(classroom_id: str) -> Adult:
    """Whoever has taught the class longest. Only they can move or remove its pupils."""
    teachers = select(Adult).join(TeacherLink).where(TeacherLink.classroom_id == classroom_id)
    return db.session.scalars(teachers.order_by(*classrooms.LONGEST_SERVING_FIRST).limit(1)).one()


def join(adult_id: str, classroom_id: str) -> None:
    last = select(func.coalesce(func.max(TeacherLink.arrival), 0))
    arrival = last.filter_by(classroom_id=classroom_id).scalar_subquery() + 1
    link = upsert(TeacherLink).values(adult_id=adult_id, classroom_id=classroom_id, arrival=arrival)
    db.session.execute(link.on_conflict_do_nothing())


def take_over(adult_id: str, classroom_id: str) -> None:
    """The adult becomes the class's only teacher."""
    lock(Classroom, classroom_id)
    if db.session.get(TeacherLink, (adult_id, classroom_id)) is None:
        withdrawal.of_home_play(Pupil.classroom_id == classroom_id)
        class_sessions.end(ClassSession.classroom_id == classroom_id)
    join(adult_id, classroom_id)
    for other in beside(adult_id, classroom_id):
        deletion.leave_class(other.id, classroom_id)
