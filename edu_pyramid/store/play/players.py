"""Whose a piece of play is, and which play someone may see."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, and_, select

from edu_pyramid.store.database import db
from edu_pyramid.store.models import Play, Pupil


class Player(NamedTuple):
    """A child or a guest. With a classroom, the child as that class knows them."""

    child_id: str | None = None
    guest_key: str | None = None
    classroom_id: str | None = None
    shares_home: bool = False
    #: For the games that they start: the class's live session, and whether they have a partner.
    session_id: str | None = None
    partners: bool = False
    #: That partner, where they are a child with a record of their own.
    companion_id: str | None = None

    @property
    def sees_home(self) -> bool:
        return self.classroom_id is None or self.shares_home

    @property
    def scope(self) -> str:
        """Names the play that they may see: empty for all of it, or else their class's id."""
        return "" if self.sees_home else str(self.classroom_id)

    def sees(self, model: type[Play]) -> ColumnElement[bool]:
        only_class = None if self.sees_home else self.classroom_id
        return seen_by(model, self.child_id, self.guest_key or "", only_class)

    def may_add_to(self, piece: Play) -> bool:
        """Whether they may carry a piece on. A pupil may do so only with their class's play."""
        return self.classroom_id in (None, piece.classroom_id)

    def as_owner(self) -> dict[str, str | None]:
        """The columns that make a new piece of play theirs."""
        names = ("child_id", "guest_key", "classroom_id", "session_id")
        return {name: getattr(self, name) for name in names}


def seen_by(
    model: type[Play], child: object, guest: object, only_class: object
) -> ColumnElement[bool]:
    """The one rule for which play a player, or an adult looking at them, may see.

    Each is an id or a query's parameter. `child` is None for a guest.
    """
    if child is None:
        return and_(model.guest_key == guest, model.child_id.is_(None))
    if only_class is None:
        return model.child_id == child
    return and_(model.child_id == child, model.classroom_id == only_class)


def pupil_of(player: Player) -> Pupil | None:
    in_class = select(Pupil).filter_by(child_id=player.child_id, classroom_id=player.classroom_id)
    return db.session.scalar(in_class) if player.classroom_id else None


def of_pupil(pupil: Pupil) -> Player:
    return Player(pupil.child_id, classroom_id=pupil.classroom_id, shares_home=pupil.shares_home)
