"""The adults who teach a class together."""

from sqlalchemy import select, update

from edu_pyramid.store import alphabet, deletion
from edu_pyramid.store.accounts import invitations
from edu_pyramid.store.classes import class_sessions, substitutes
from edu_pyramid.store.database import db, lock, upsert
from edu_pyramid.store.models import Adult, Classroom, ClassSession, Invitation, Pupil, TeacherLink

INVITATION_KIND = "co-teacher"
HAND_OVER_KIND = "hand-over"


def beside(adult_id: str, classroom_id: str) -> list[Adult]:
    teachers = select(Adult).join(TeacherLink).where(TeacherLink.classroom_id == classroom_id)
    others = db.session.scalars(teachers.where(Adult.id != adult_id))
    return sorted(others, key=lambda other: alphabet.key(other.username))


def invite(kind: str, adult_id: str, classroom_id: str) -> tuple[Invitation, str]:
    """An invitation and its code. It replaces any of its kind that the class has open."""
    invitations.withdraw(kind, classroom_id=classroom_id)
    invitation = Invitation(kind=kind, adult_id=adult_id, classroom_id=classroom_id)
    return invitation, invitations.issue(invitation)


def join(adult_id: str, classroom_id: str) -> None:
    link = upsert(TeacherLink).values(adult_id=adult_id, classroom_id=classroom_id)
    db.session.execute(link.on_conflict_do_nothing())


def leave(adult_id: str, classroom_id: str) -> None:
    # Otherwise they could come back by an invitation of their own.
    for kind in (INVITATION_KIND, HAND_OVER_KIND):
        invitations.withdraw(kind, adult_id=adult_id, classroom_id=classroom_id)
    # They may have printed it.
    substitutes.withdraw(classroom_id)
    deletion.leave_class(adult_id, classroom_id)


def take_over(adult_id: str, classroom_id: str) -> None:
    """The adult becomes the class's only teacher."""
    lock(Classroom, classroom_id)
    if db.session.get(TeacherLink, (adult_id, classroom_id)) is None:
        # The parents agreed to share with the old teachers, not with this one.
        pupils = update(Pupil).filter_by(classroom_id=classroom_id)
        db.session.execute(pupils.values(shares_home=False))
        class_sessions.end(ClassSession.classroom_id == classroom_id)
    join(adult_id, classroom_id)
    for other in beside(adult_id, classroom_id):
        leave(other.id, classroom_id)
