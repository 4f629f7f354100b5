"""Linking a class's child to their family, so that home and school make one record.

Only a child whom no family holds can be linked. Otherwise a teacher, who can always print an
invitation, could let anyone in to the games that were played at home.
"""

from sqlalchemy import delete, select, update

from edu_pyramid.store import limits, withdrawal
from edu_pyramid.store.accounts import children, invitations
from edu_pyramid.store.classes import classrooms
from edu_pyramid.store.database import db, lock, now
from edu_pyramid.store.models import (
    Adult,
    Badge,
    Child,
    Classroom,
    EndedPass,
    Game,
    Invitation,
    LetterBar,
    ParentLink,
    Pupil,
    Seat,
    TeacherLink,
)
from edu_pyramid.store.play import kinds
from edu_pyramid.store.progress import finds
from edu_pyramid.store.progress.badges import raise_badge

INVITATION_KIND = "parent"


def invite(teacher_id: str, pupil: Pupil, code: str) -> None:
    """Make a letter's invitation. Earlier ones stay good, since they may be on their way home."""
    invitation = Invitation(
        kind=INVITATION_KIND,
        adult_id=teacher_id,
        child_id=pupil.child_id,
        classroom_id=pupil.classroom_id,
    )
    invitations.issue(invitation, code, limits.PARENT_INVITATION_LIFE)


def invited_pupil(invitation: Invitation) -> Pupil | None:
    """The child as a pupil of the class that the invitation is from, whoever teaches it now."""
    pupils = select(Pupil).filter_by(child_id=invitation.child_id)
    if invitation.classroom_id:
        return db.session.scalar(pupils.filter_by(classroom_id=invitation.classroom_id))
    # Older invitations name no class.
    taught = classrooms.taught_by(invitation.adult_id)
    return db.session.scalar(pupils.where(Pupil.classroom_id.in_(taught)).limit(1))


def is_barred(invitation: Invitation, adult_id: str, pupil: Pupil) -> bool:
    """Whether the adult taught the pupil while this letter was open, and no longer does."""
    has_left = db.session.get(LetterBar, (invitation.id, adult_id)) is not None
    return has_left and db.session.get(TeacherLink, (adult_id, pupil.classroom_id)) is None


def linked(classroom_id: str) -> dict[str, list[str]]:
    """The usernames of the adults who hold a pupil in their family, by the pupil's id."""
    links = (
        select(Pupil.id, Adult.username)
        .join(ParentLink, ParentLink.child_id == Pupil.child_id)
        .join(Adult, Adult.id == ParentLink.adult_id)
        .where(Pupil.classroom_id == classroom_id)
    )
    found: dict[str, list[str]] = {}
    for pupil_id, username in db.session.execute(links.order_by(ParentLink.borrowed)):
        found.setdefault(pupil_id, []).append(username)
    return found


def invited(classroom_id: str) -> set[str]:
    """The ids of the pupils with an open invitation."""
    waiting = select(Invitation.child_id).where(
        Invitation.kind == INVITATION_KIND, Invitation.expires_at > now()
    )
    pupils = select(Pupil.id).filter_by(classroom_id=classroom_id)
    return set(db.session.scalars(pupils.where(Pupil.child_id.in_(waiting))))


def classes_of(child_id: str) -> list[tuple[Pupil, Classroom]]:
    """The child's classes, except any with no teacher, which is deleted and being erased."""
    is_taught = Classroom.id.in_(select(TeacherLink.classroom_id))
    pupils = select(Pupil, Classroom).join(Classroom).where(Pupil.child_id == child_id, is_taught)
    return [(pupil, room) for pupil, room in db.session.execute(pupils.order_by(Pupil.created_at))]


def are_classmates(first_id: str, second_id: str) -> bool:
    first, second = ({room.id for _, room in classes_of(each)} for each in (first_id, second_id))
    return bool(first & second)


def claim(child_id: str) -> bool:
    """Hold a class's child until the commit. False where a family has them already."""
    lock(Child, child_id)
    if children.has_parent(child_id):
        return False
    invitations.withdraw(INVITATION_KIND, child_id=child_id)
    withdrawal.of_home_play(Pupil.child_id == child_id)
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
    for model in (Seat, Pupil, EndedPass):
        db.session.execute(update(model).filter_by(child_id=claimed_id).values(child_id=child.id))
    child.access = child.access or db.session.scalar(select(Child.access).filter_by(id=claimed_id))
    db.session.execute(delete(Child).filter_by(id=claimed_id))


def unlink(pupil: Pupil) -> None:
    """Part a pupil from a family. The class takes its own play, and the family keeps the rest."""
    lock(Child, pupil.child_id)
    db.session.refresh(pupil)
    if not children.has_parent(pupil.child_id):
        return
    at_home, classroom_id = db.session.get_one(Child, pupil.child_id), pupil.classroom_id
    # A child who plays by switches must still be able to play in class.
    in_class = Child(
        name=pupil.name,
        avatar=pupil.avatar,
        access=at_home.access,
        spots=at_home.spots,
        most_found=finds.marks_in_class(at_home),
    )
    db.session.add(in_class)
    db.session.flush()
    kinds.change(kinds.having(child_id=at_home.id, classroom_id=classroom_id), child_id=in_class.id)
    for own in (
        update(Badge).filter_by(child_id=at_home.id, scope=classroom_id),
        update(Seat).filter_by(pupil_id=pupil.id),
        update(EndedPass).filter_by(pupil_id=pupil.id),
    ):
        db.session.execute(own.values(child_id=in_class.id))
    as_partner = update(Game).filter_by(companion_id=at_home.id, classroom_id=classroom_id)
    db.session.execute(as_partner.values(companion_id=in_class.id))
    pupil.child_id = in_class.id
    withdrawal.of_home_play(Pupil.id == pupil.id)
    # The family's devices may be signed in as the pupil, or hold the tokens of class games.
    withdrawal.of_pupils_devices(Pupil.id == pupil.id)


def _bring_home(pupil: Pupil, child: Child) -> None:
    """Give the family's child the badges and the finds that they had in class."""
    finds.bring_home(db.session.get_one(Child, pupil.child_id), child)
    for badge in db.session.scalars(select(Badge).filter_by(child_id=pupil.child_id)).all():
        for scope in (badge.scope, ""):
            raise_badge(
                child_id=child.id, scope=scope, low=badge.low, high=badge.high, level=badge.level
            )
