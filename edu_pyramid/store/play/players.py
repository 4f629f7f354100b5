"""Whose a piece of play is, and which play someone may see."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, and_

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

    def sees(self, model: type[Play]) -> ColumnElement[bool]:
        """The one rule for which play a player, or an adult looking at them, may see."""
        if self.child_id is None:
            return and_(model.guest_key == (self.guest_key or ""), model.child_id.is_(None))
        if self.sees_home:
            return model.child_id == self.child_id
        return and_(model.child_id == self.child_id, model.classroom_id == self.classroom_id)

    def as_owner(self) -> dict[str, str | None]:
        """The columns that make a new piece of play theirs."""
        names = ("child_id", "guest_key", "classroom_id", "session_id")
        return {name: getattr(self, name) for name in names}


def of_pupil(pupil: Pupil) -> Player:
    return Player(pupil.child_id, classroom_id=pupil.classroom_id, shares_home=pupil.shares_home)
