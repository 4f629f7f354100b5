"""The adults who teach a class together."""

from sqlalchemy import select

from edu_pyramid.store import deletion
from edu_pyramid.store.accounts import invitations
from edu_pyramid.store.classes import substitutes
from edu_pyramid.store.database import db, upsert
from edu_pyramid.store.models import Adult, TeacherLink

INVITATION_KIND = "co-teacher"


def beside(adult_id: str, classroom_id: str) -> list[Adult]:
    teachers = select(Adult).join(TeacherLink).where(TeacherLink.classroom_id == classroom_id)
    return list(db.session.scalars(teachers.where(Adult.id != adult_id).order_by(Adult.username)))


def join(adult_id: str, classroom_id: str) -> None:
    link = upsert(TeacherLink).values(adult_id=adult_id, classroom_id=classroom_id)
    db.session.execute(link.on_conflict_do_nothing())


def leave(adult_id: str, classroom_id: str) -> None:
    # Otherwise they could come back by an invitation of their own.
    invitations.withdraw(INVITATION_KIND, adult_id=adult_id, classroom_id=classroom_id)
    # They may have printed it.
    substitutes.withdraw(classroom_id)
    deletion.leave_class(adult_id, classroom_id)
