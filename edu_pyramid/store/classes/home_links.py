"""Linking a class's child to their family, so that home and school make one record.

Only a child whom no family holds can be linked. Otherwise a teacher, who can always print an
invitation, could let anyone in to the games that were played at home.
"""

from sqlalchemy import delete, select, update

from edu_pyramid.store import limits
from edu_pyramid.store.accounts import children, invitations
from edu_pyramid.store.classes import classrooms
from edu_pyramid.store.database import db, lock, now
from edu_pyramid.store.models import (
    Badge,
    Child,
    Classroom,
    Invitation,
    ParentLink,
    Pupil,
    Seat,
)
from edu_pyramid.store.play import kinds
from edu_pyramid.store.progress.badges import raise_badge

INVITATION_KIND = "parent"


def invite(teacher_id: str, pupil: Pupil) -> tuple[Invitation, str]:
    """Earlier invitations stay good, since they may be on their way home."""
    invitation = Invitation(
        kind=INVITATION_KIND,
        adult_id=teacher_id,
        child_id=pupil.child_id,
        classroom_id=pupil.classroom_id,
    )
    return invitation, invitations.issue(invitation, limits.PARENT_INVITATION_LIFE)


def invited_pupil(invitation: Invitation) -> Pupil | None:
    """The child's place in the class that the invitation is from, whoever teaches it now."""
    places = select(Pupil).filter_by(child_id=invitation.child_id)
    if invitation.classroom_id:
        return db.session.scalar(places.filter_by(classroom_id=invitation.classroom_id))
    # Older invitations name no class.
    taught = classrooms.taught_by(invitation.adult_id)
    return db.session.scalar(places.where(Pupil.classroom_id.in_(taught)).limit(1))


def linked(classroom_id: str) -> set[str]:
    """The ids of the pupils whom a family holds."""
    pupils = select(Pupil.id).filter_by(classroom_id=classroom_id)
    return set(db.session.scalars(pupils.where(Pupil.child_id.in_(select(ParentLink.child_id)))))


def invited(classroom_id: str) -> set[str]:
    """The ids of the pupils with an open invitation."""
    waiting = select(Invitation.child_id).where(
        Invitation.kind == INVITATION_KIND, Invitation.expires_at > now()
    )
    pupils = select(Pupil.id).filter_by(classroom_id=classroom_id)
    return set(db.session.scalars(pupils.where(Pupil.child_id.in_(waiting))))


def places_of(child_id: str) -> list[tuple[Pupil, Classroom]]:
    places = select(Pupil, Classroom).join(Classroom).where(Pupil.child_id == child_id)
    return [(pupil, room) for pupil, room in db.session.execute(places.order_by(Pupil.created_at))]


def are_classmates(first_id: str, second_id: str) -> bool:
    first, second = ({room.id for _, room in places_of(each)} for each in (first_id, second_id))
    return bool(first & second)


def claim(child_id: str) -> bool:
    """Hold a class's child until the commit. False where a family has them already."""
    lock(Child, child_id)
    if children.has_parent(child_id):
        return False
    invitations.withdraw(INVITATION_KIND, child_id=child_id)
    # What an earlier family chose to share does not bind this one.
    db.session.execute(update(Pupil).filter_by(child_id=child_id).values(shares_home=False))
    return True


def adopt(pupil: Pupil, adult_id: str) -> Child:
    """Add a claimed child to a family."""
    child = db.session.get_one(Child, pupil.child_id)
    child.name, child.avatar = pupil.name, pupil.avatar
    child.language = child.language or pupil.language
    _bring_home(pupil, child)
    children.link_to_family(adult_id, child.id)
    return child


def merge(pupil: Pupil, child: Child) -> None:
    """Move all that a claimed child has to a family's child, whose parents stay as they are."""
    claimed_id = pupil.child_id
    _bring_home(pupil, child)
    kinds.join_records(claimed_id, child.id)
    for model in (Seat, Pupil):
        db.session.execute(update(model).filter_by(child_id=claimed_id).values(child_id=child.id))
    child.access = child.access or db.session.scalar(select(Child.access).filter_by(id=claimed_id))
    db.session.execute(delete(Child).filter_by(id=claimed_id))


def _bring_home(pupil: Pupil, child: Child) -> None:
    """What was earned in class shows at home too."""
    child.spots = (db.session.get_one(Child, pupil.child_id).spots or {}) | (child.spots or {})
    for badge in db.session.scalars(select(Badge).filter_by(child_id=pupil.child_id)).all():
        for scope in (badge.scope, ""):
            raise_badge(
                child_id=child.id, scope=scope, low=badge.low, high=badge.high, level=badge.level
            )
