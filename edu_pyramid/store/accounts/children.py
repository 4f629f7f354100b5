"""Children, as their parents reach them."""

from sqlalchemy import Select, select, update

from edu_pyramid.store.database import db, lock
from edu_pyramid.store.models import Adult, Child, ParentLink

#: Enough for every child of a usual class to have their own.
AVATARS = (
    *("fox", "owl", "cat", "dog", "panda", "frog", "lion", "rabbit", "bear", "penguin"),
    *("pig", "koala", "monkey", "elephant", "tiger", "mouse", "whale", "bee", "turtle", "octopus"),
    *("cow", "duck", "horse", "sheep", "fish", "crab"),
    *("snail", "ladybird", "giraffe", "zebra", "hippo", "dinosaur"),
)


def _of_parent(adult_id: str) -> Select[Child]:
    return select(Child).join(ParentLink).where(ParentLink.adult_id == adult_id)


def of_parent(adult_id: str) -> list[Child]:
    return list(db.session.scalars(_of_parent(adult_id).order_by(Child.created_at)))


def find_for_parent(adult_id: str, child_id: str) -> Child | None:
    return db.session.scalar(_of_parent(adult_id).where(Child.id == child_id))


def lock_family(adult_id: str) -> str | None:
    """Make other changes to this family wait for the commit. Returns its second adult."""
    lock(Adult, adult_id)
    return db.session.scalar(select(Adult.second_adult_id).filter_by(id=adult_id))


def add_to_family(adult_id: str, name: str, avatar: str) -> Child:
    child = Child(name=name, avatar=avatar)
    db.session.add(child)
    db.session.flush()
    link_to_family(adult_id, child.id)
    return child


def link_to_family(adult_id: str, child_id: str) -> None:
    second_adult_id = lock_family(adult_id)
    db.session.add(ParentLink(adult_id=adult_id, child_id=child_id))
    if second_adult_id:
        db.session.add(ParentLink(adult_id=second_adult_id, child_id=child_id, borrowed=True))


def keep_borrowed(adult_id: str) -> None:
    """The sharing is over, so every child whom the adult still has is now their own."""
    db.session.execute(update(ParentLink).filter_by(adult_id=adult_id).values(borrowed=False))


def has_parent(child_id: str) -> bool:
    return db.session.scalar(select(ParentLink).filter_by(child_id=child_id).limit(1)) is not None
