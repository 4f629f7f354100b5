"""Children, as their parents reach them."""

from sqlalchemy import Select, select

from edu_pyramid.store.database import db
from edu_pyramid.store.models import Child, ParentLink

AVATARS = (
    *("fox", "owl", "cat", "dog", "panda", "frog", "lion", "rabbit", "bear", "penguin"),
    *("pig", "koala", "monkey", "elephant", "tiger", "mouse", "whale", "bee", "turtle", "octopus"),
)


def _of_parent(adult_id: str) -> Select[Child]:
    return select(Child).join(ParentLink).where(ParentLink.adult_id == adult_id)


def of_parent(adult_id: str) -> list[Child]:
    return list(db.session.scalars(_of_parent(adult_id).order_by(Child.created_at)))


def find_for_parent(adult_id: str, child_id: str) -> Child | None:
    return db.session.scalar(_of_parent(adult_id).where(Child.id == child_id))


def add_to_family(adult_id: str, name: str, avatar: str) -> Child:
    child = Child(name=name, avatar=avatar)
    db.session.add(child)
    db.session.flush()
    db.session.add(ParentLink(adult_id=adult_id, child_id=child.id))
    return child
