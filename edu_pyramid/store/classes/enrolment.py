"""Putting children into a class, moving them, and taking them out."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, count
from typing import NamedTuple

from sqlalchemy import delete, update

from edu_pyramid.roster.names import Name, folded, short_names
from edu_pyramid.store import deletion, limits, withdrawal
from edu_pyramid.store.accounts import children
from edu_pyramid.store.classes import class_sessions, classrooms, turns
from edu_pyramid.store.database import db, lock
from edu_pyramid.store.models import (
    Badge,
    Child,
    Classroom,
    ClassSession,
    Invitation,
    Pupil,
    Seat,
)
from edu_pyramid.store.play import kinds


class ClassFullError(Exception):
    pass


class AlreadyThereError(Exception):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name


class Newcomer(NamedTuple):
    name: str
    #: No pupil has it yet, so saving the same preview twice adds the child once.
    roster_hash: str
    #: What the class calls the pupil whom this child seems to be already.
    known_as: str = ""


def preview(classroom_id: str, listed: Sequence[Name], key: bytes) -> list[Newcomer]:
    pupils = classrooms.pupils(classroom_id)
    known = _recognise(listed, pupils, key)
    # The new children are named first: the others are added only if the teacher insists.
    new = [at for at in range(len(listed)) if at not in known]
    in_class = [pupil.name for pupil in pupils]
    shorts = dict(zip(new, short_names([listed[at] for at in new], in_class), strict=True))
    spare = short_names([listed[at] for at in known], [*in_class, *shorts.values()])
    shorts.update(zip(known, spare, strict=True))
    taken = {pupil.roster_hash for pupil in pupils}
    hashes = {}
    for at in shorts:
        candidates = (listed[at].keyed_hash(key, namesakes) for namesakes in count())
        hashes[at] = next(each for each in candidates if each not in taken)
        taken.add(hashes[at])
    return [Newcomer(shorts[at], hashes[at], known.get(at, "")) for at in range(len(listed))]


def _recognise(listed: Sequence[Name], pupils: list[Pupil], key: bytes) -> dict[int, str]:
    """The pupils' names, by their indexes in the list."""
    known: dict[int, Pupil] = {}
    unclaimed = list(pupils)
    seen: Counter[str] = Counter()
    for at, name in enumerate(listed):
        first = name.keyed_hash(key, 0)
        own = name.keyed_hash(key, seen[first])
        seen[first] += 1
        if pupil := next((each for each in unclaimed if each.roster_hash == own), None):
            unclaimed.remove(known.setdefault(at, pupil))
    # A child may be typed by first name one day, and listed in full the next.
    rest = {at: name for at, name in enumerate(listed) if at not in known}
    givens = Counter(folded(name.given) for name in rest.values())
    for at, name in rest.items():
        typed = (None, Name(name.given).keyed_hash(key, 0))
        alone = givens[folded(name.given)] == 1
        for pupil in unclaimed:
            by_given = alone and pupil.roster_hash in typed and pupil.name == name.given
            if by_given or folded(pupil.name) == folded(str(name)):
                unclaimed.remove(known.setdefault(at, pupil))
                break
    return {at: pupil.name for at, pupil in known.items()}


def _locked_pupils(classroom_id: str) -> list[Pupil]:
    """Other changes to who is in the class wait for the commit."""
    lock(Classroom, classroom_id)
    return classrooms.pupils(classroom_id)


def add(classroom_id: str, newcomers: Sequence[Newcomer]) -> int:
    """Add the newcomers to the class, and return how many of them were not there yet."""
    pupils = _locked_pupils(classroom_id)
    there = {pupil.roster_hash for pupil in pupils}
    new = {each.roster_hash: each.name for each in newcomers if each.roster_hash not in there}
    if len(pupils) + len(new) > limits.PUPILS_PER_CLASS:
        raise ClassFullError
    for roster_hash, wanted in new.items():
        name = distinct_name(wanted, pupils)
        avatar = _rarest_avatar(name, pupils)
        pupils.append(classrooms.add_pupil(classroom_id, name, avatar, roster_hash))
    return len(new)


def distinct_name(name: str, others: Sequence[Pupil]) -> str:
    """The name, with a number after it if a classmate has it already."""
    taken = {other.name.casefold() for other in others}
    numbered = (f"{name[: limits.NAME_LENGTH - len(str(n)) - 1]} {n}" for n in count(2))
    return next(each for each in chain([name], numbered) if each.casefold() not in taken)


def namesakes_avatars(name: str, others: Sequence[Pupil]) -> set[str]:
    """The avatars of pupils with the same first name, which a non-reader would mix up."""
    given = folded(name).split()[:1]
    return {other.avatar for other in others if folded(other.name).split()[:1] == given}


def _rarest_avatar(name: str, others: Sequence[Pupil]) -> str:
    barred, uses = namesakes_avatars(name, others), Counter(other.avatar for other in others)
    return min(children.AVATARS, key=lambda avatar: (avatar in barred, uses[avatar]))


def rename(pupil: Pupil, name: str, avatar: str) -> None:
    pupil.name, pupil.avatar = name, avatar
    if not children.has_parent(pupil.child_id):
        db.session.execute(
            update(Child).filter_by(id=pupil.child_id).values(name=name, avatar=avatar)
        )


def move(pupils: Sequence[Pupil], classroom_id: str) -> None:
    there = _locked_pupils(classroom_id)
    # A second tap may have waited for the first to move them.
    pupils = [pupil for pupil in pupils if pupil not in there]
    held = {other.child_id for other in there}
    if twice := next((pupil for pupil in pupils if pupil.child_id in held), None):
        raise AlreadyThereError(twice.name)
    if len(there) + len(pupils) > limits.PUPILS_PER_CLASS:
        raise ClassFullError
    # Those who can keep their names go first, so that no new number takes one of theirs.
    for pupil in sorted(pupils, key=lambda each: distinct_name(each.name, there) != each.name):
        _move(pupil, classroom_id, there)
        there.append(pupil)


def _move(pupil: Pupil, classroom_id: str, others: Sequence[Pupil]) -> None:
    withdrawal.of_moved_pupil(pupil, classroom_id)
    old = {"child_id": pupil.child_id, "classroom_id": pupil.classroom_id}
    # The play keeps its session, and the session its roll, so an old lesson's record stays true.
    kinds.change(kinds.having(**old), classroom_id=classroom_id)
    db.session.execute(update(Invitation).filter_by(**old).values(classroom_id=classroom_id))
    badges = {"child_id": pupil.child_id, "scope": pupil.classroom_id}
    db.session.execute(delete(Badge).filter_by(child_id=pupil.child_id, scope=classroom_id))
    db.session.execute(update(Badge).filter_by(**badges).values(scope=classroom_id))
    if session := class_sessions.live(pupil.classroom_id):
        turns.leave(session, pupil.id)
    name, avatar = distinct_name(pupil.name, others), pupil.avatar
    if avatar in namesakes_avatars(name, others):
        avatar = _rarest_avatar(name, others)
    if (name, avatar) != (pupil.name, pupil.avatar):
        rename(pupil, name, avatar)
    pupil.classroom_id, pupil.group_id = classroom_id, None


def remove(pupil: Pupil) -> None:
    withdrawal.of_removed_pupil(pupil)
    child_id, classroom_id = pupil.child_id, pupil.classroom_id
    # A family may keep the play, but the class's lessons no longer hold it.
    kinds.change(kinds.having(child_id=child_id, classroom_id=classroom_id), session_id=None)
    for own in (
        update(Seat).filter_by(pupil_id=pupil.id).values(child_id=None),
        delete(Badge).filter_by(child_id=child_id, scope=classroom_id),
        delete(Pupil).filter_by(id=pupil.id),
    ):
        db.session.execute(own)
    deletion.delete_what_nobody_holds(child_id)


def archive(classroom: Classroom) -> None:
    classroom.archived = True
    class_sessions.end(ClassSession.classroom_id == classroom.id)
    withdrawal.of_pupils_devices(Pupil.classroom_id == classroom.id)
