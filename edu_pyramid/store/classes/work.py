"""The work that a teacher sets for pupils, and the groups that they keep."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import delete, select

from edu_pyramid.learning.pairs import Pair
from edu_pyramid.store.database import db, lock, now
from edu_pyramid.store.models import Child, Classroom, Group, Pupil
from edu_pyramid.store.play import kinds
from edu_pyramid.store.play.players import Player, pupil_of


class Work(NamedTuple):
    """What is None or empty is left to the path, or to what the family has set."""

    step: str | None = None
    #: The pairs to practise, by their smaller numbers. They make ten.
    pairs: Sequence[int] = ()
    frames_pinned: bool | None = None
    sheet_pinned: bool | None = None

    def step_in_place_of(self, other: str | None) -> str | None:
        """Set pairs are practised on the path, so they too overrule a step set by anyone else."""
        return self.step or (None if self.pairs else other)


def of(pupil: Pupil | None) -> Work:
    return Work(**pupil.work) if pupil and pupil.work else Work()


def in_force(player: Player) -> Work:
    """What a teacher has set where this child plays, with the family's step if that applies."""
    child = db.session.get_one(Child, player.child_id)
    own = of(pupil_of(player))
    return own._replace(step=own.step_in_place_of(child.step))


def change(pupil: Pupil, work: Work) -> None:
    is_plain = work._replace(pairs=tuple(work.pairs)) == Work()
    pupil.work, pupil.work_set_at = None if is_plain else work._asdict(), now()


def groups(classroom_id: str) -> list[Group]:
    found = select(Group).filter_by(classroom_id=classroom_id)
    return list(db.session.scalars(found.order_by(Group.created_at, Group.id)))


def keep_group(classroom_id: str, name: str, pupils: Sequence[Pupil], pair: Pair | None) -> Group:
    """The pupils leave their old groups. Keeping the same ones twice gives the same group."""
    lock(Classroom, classroom_id)
    members: dict[str, set[str]] = {}
    for pupil in db.session.scalars(
        select(Pupil).filter_by(classroom_id=classroom_id).execution_options(populate_existing=True)
    ):
        members.setdefault(pupil.group_id or "", set()).add(pupil.id)
    same = (each for each in groups(classroom_id) if members.get(each.id) == {p.id for p in pupils})
    if (group := next(same, None)) is None:
        group = Group(classroom_id=classroom_id, name=name, total=10, activity=kinds.LESSON.key)
        db.session.add(group)
    if pair:
        group.name, group.total, group.low = name, pair.total, pair.low
    db.session.flush()
    for pupil in pupils:
        pupil.group_id = group.id
    drop_empty_groups(classroom_id)
    return group


def drop_empty_groups(classroom_id: str) -> None:
    db.session.flush()
    has_pupils = select(Pupil.id).where(Pupil.group_id == Group.id).exists()
    db.session.execute(delete(Group).where(Group.classroom_id == classroom_id, ~has_pupils))
