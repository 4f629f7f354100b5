"""The three keys to a class: its code, and each pupil's pictures and card."""

from collections.abc import Sequence

from sqlalchemy import select

from edu_pyramid.store import codes, limits, withdrawal
from edu_pyramid.store.classes import class_sessions, classrooms
from edu_pyramid.store.database import db, new_public_id
from edu_pyramid.store.models import Classroom, Pupil

_OPEN = ~Classroom.archived


def class_by_code(typed: str) -> Classroom | None:
    return db.session.scalar(select(Classroom).where(Classroom.code == codes.tidy(typed), _OPEN))


def pupil_by_card(token: str) -> Pupil | None:
    # PostgreSQL refuses even to look for a NUL.
    if not token.isprintable():
        return None
    return db.session.scalar(select(Pupil).join(Classroom).where(Pupil.card_token == token, _OPEN))


def locked_out(pupils: Sequence[Pupil]) -> list[Pupil]:
    """Those who have tapped the wrong pictures too often, and must wait or be let in."""
    ids = limits.PICTURE_TRIES.used_up_by(pupil.id for pupil in pupils)
    return [pupil for pupil in pupils if pupil.id in ids]


def reset_code(classroom: Classroom) -> None:
    """A lost tablet may have a pupil signed in, so all are signed out. The cards still work."""
    classroom.code = classrooms.new_code()
    # A substitute's page would show the new code.
    withdrawal.of_substitute(classroom.id)
    _sign_class_out(classroom.id)


def _sign_class_out(classroom_id: str) -> None:
    if live := class_sessions.live(classroom_id):
        class_sessions.interrupt(live)
    withdrawal.of_pupils_devices(Pupil.classroom_id == classroom_id)


def reset_pupil(pupil: Pupil) -> None:
    """New pictures and a new card. Whoever came in with the old ones is signed out."""
    _change_pictures(pupil)
    pupil.card_token = new_public_id()
    withdrawal.of_pupils_devices(Pupil.id == pupil.id)


def reset_pictures(classroom_id: str) -> None:
    """New pictures for the whole class. The square on each card still works."""
    for pupil in classrooms.pupils(classroom_id):
        _change_pictures(pupil)
    _sign_class_out(classroom_id)


def _change_pictures(pupil: Pupil) -> None:
    old = pupil.pictures
    while pupil.pictures == old:
        pupil.pictures = classrooms.new_pictures()
    limits.PICTURE_TRIES.forget(pupil.id)
