"""Reading how a child presses things. In class, what a teacher has set comes first."""

from sqlalchemy import select

from edu_pyramid.access import Access, parse
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Child, Pupil
from edu_pyramid.store.play.players import Player, pupil_of


def of(child: Child | None, pupil: Pupil | None = None) -> Access:
    return parse((pupil and pupil.access) or (child and child.access))


def is_untimed(player: Player) -> bool:
    if player.child_id is None:
        return False
    return of(db.session.get(Child, player.child_id), pupil_of(player)).is_untimed


def untimed_in_class(classroom_id: str) -> set[str]:
    """The ids of the class's children whose times are not to be judged."""
    pupils = (
        select(Child.id, Pupil.access, Child.access)
        .join(Pupil)
        .filter_by(classroom_id=classroom_id)
    )
    rows = db.session.execute(pupils)
    return {child_id for child_id, own, family in rows if parse(own or family).is_untimed}
