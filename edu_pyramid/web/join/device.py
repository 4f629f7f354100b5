"""What a device knows of its class, and which pupil has it."""

from flask import session

from edu_pyramid.store import limits
from edu_pyramid.store.classes import joining, presences
from edu_pyramid.store.models import Classroom, Pupil, SignIn
from edu_pyramid.web.common import visitor

_CLASS_CODE = "class_code"


def remembered_class() -> Classroom | None:
    """The cookie keeps the code, so a new code makes every device forget the class."""
    return joining.class_by_code(session[_CLASS_CODE]) if _CLASS_CODE in session else None


def remember(classroom: Classroom) -> None:
    session.permanent = True
    session[_CLASS_CODE] = classroom.code


def sign_in(pupil: Pupil) -> None:
    """An adult's device stays theirs, behind their password."""
    current = visitor.current()
    if current.pupil and current.pupil is not pupil and current.class_session:
        presences.leave(current.class_session, current.pupil, turn_over=False)
    adult_id = current.sign_in.adult_id if current.sign_in else None
    visitor.sign_in(SignIn(adult_id=adult_id, pupil_id=pupil.id, handed_over=True))
    limits.PICTURE_TRIES.forget(pupil.id)
