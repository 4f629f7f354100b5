"""Classes and their pupils, as teachers reach them."""

import secrets
from collections import Counter
from collections.abc import Iterable
from datetime import date
from zoneinfo import ZoneInfo

from sqlalchemy import Select, select

from edu_pyramid.store import alphabet, codes
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Adult, Child, Classroom, Pupil, TeacherLink

#: What a child picks three of, in order, to sign in. None is an avatar.
PICTURES = (
    *("apple", "ball", "boat", "cake", "car", "drum"),
    *("flower", "house", "key", "kite", "moon", "sun"),
)
_CODE_LENGTH = 6
LONGEST_SERVING_FIRST = (TeacherLink.arrival, TeacherLink.adult_id)


def taught_by(adult_id: str) -> Select[str]:
    """The ids of an adult's classes."""
    return select(TeacherLink.classroom_id).filter_by(adult_id=adult_id)


def _of_teacher(adult_id: str) -> Select[Classroom]:
    return select(Classroom).where(Classroom.id.in_(taught_by(adult_id)))


def of_teacher(adult_id: str) -> list[Classroom]:
    return list(db.session.scalars(_of_teacher(adult_id).order_by(Classroom.created_at)))


def labels(taught: Iterable[Classroom]) -> dict[str, str]:
    """Each class's name by its id. Where two are alike, the later one gets a number."""
    seen: Counter[str] = Counter()
    found = {}
    for classroom in taught:
        seen[name := classroom.name.casefold()] += 1
        found[classroom.id] = classroom.name + (f" ({seen[name]})" if seen[name] > 1 else "")
    return found


def find_for_teacher(adult_id: str, classroom_id: str) -> Classroom | None:
    return db.session.scalar(_of_teacher(adult_id).where(Classroom.id == classroom_id))


def find_pupil_for_teacher(adult_id: str, pupil_id: str) -> Pupil | None:
    return db.session.scalar(
        select(Pupil).where(Pupil.id == pupil_id, Pupil.classroom_id.in_(taught_by(adult_id)))
    )


def by_name(found: Iterable[Pupil]) -> list[Pupil]:
    return sorted(found, key=lambda pupil: (alphabet.key(pupil.name), pupil.created_at))


def pupils(classroom_id: str) -> list[Pupil]:
    return by_name(db.session.scalars(select(Pupil).filter_by(classroom_id=classroom_id)))


def new_code() -> str:
    while True:
        code = codes.new_secret(_CODE_LENGTH)
        if db.session.scalar(select(Classroom.id).filter_by(code=code)) is None:
            return code


def new_pictures() -> str:
    return " ".join(secrets.SystemRandom().sample(PICTURES, 3))


def create(adult_id: str, name: str) -> Classroom:
    classroom = Classroom(name=name, code=new_code())
    db.session.add(classroom)
    db.session.flush()
    db.session.add(TeacherLink(adult_id=adult_id, classroom_id=classroom.id))
    return classroom


def add_pupil(classroom_id: str, name: str, avatar: str, roster_hash: str | None = None) -> Pupil:
    child = Child(name=name, avatar=avatar)
    db.session.add(child)
    db.session.flush()
    pupil = Pupil(
        classroom_id=classroom_id,
        child_id=child.id,
        name=name,
        avatar=avatar,
        roster_hash=roster_hash,
        pictures=new_pictures(),
    )
    db.session.add(pupil)
    db.session.flush()
    return pupil


def time_zone(classroom_id: str) -> str:
    """A class has the time zone of the teacher who has taught it longest."""
    teachers = select(Adult.time_zone).join(TeacherLink, TeacherLink.adult_id == Adult.id)
    zones = teachers.where(TeacherLink.classroom_id == classroom_id)
    return db.session.scalar(zones.order_by(*LONGEST_SERVING_FIRST).limit(1)) or "UTC"


def today(classroom_id: str) -> date:
    return now().astimezone(ZoneInfo(time_zone(classroom_id))).date()
