"""Reading how a child presses things, which `Child.access` holds."""

from sqlalchemy import select

from edu_pyramid.access import Access, parse
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Child, Pupil


def of(child: Child | None) -> Access:
    return parse(child.access if child else None)


def is_untimed(child_id: str | None) -> bool:
    return child_id is not None and of(db.session.get(Child, child_id)).is_untimed


def untimed_in_class(classroom_id: str) -> set[str]:
    """The children's ids."""
    pupils = select(Pupil.child_id).filter_by(classroom_id=classroom_id)
    rows = db.session.execute(select(Child.id, Child.access).where(Child.id.in_(pupils)))
    return {child_id for child_id, fields in rows if parse(fields).is_untimed}
