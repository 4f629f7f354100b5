"""What is remembered of access that has ended. `store/withdrawal.py` writes these rows."""

from datetime import datetime

from sqlalchemy import String
from sqlalchemy.orm import Mapped, mapped_column

from edu_pyramid.store.database.connection import Base
from edu_pyramid.store.models.columns import belongs_to


class EndedPass(Base):
    """A pupil's player passes of this number bring only what was played before `ended_at`."""

    __tablename__ = "ended_passes"

    #: This is no foreign key, because the row must outlast a pupil whose family keeps the child.
    pupil_id: Mapped[str] = mapped_column(String(64), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    child_id: Mapped[str] = mapped_column(belongs_to("children"), index=True)
    ended_at: Mapped[datetime]


class EndedToken(Base):
    """A game's token that brings only the moves which were made before `ended_at`."""

    __tablename__ = "ended_tokens"

    game_id: Mapped[str] = mapped_column(belongs_to("games"), primary_key=True)
    token: Mapped[str] = mapped_column(String(64), primary_key=True)
    ended_at: Mapped[datetime]


class LetterBar(Base):
    """A former teacher, who may have kept a copy of this letter to a parent, cannot accept it."""

    __tablename__ = "letter_bars"

    invitation_id: Mapped[str] = mapped_column(belongs_to("invitations"), primary_key=True)
    adult_id: Mapped[str] = mapped_column(belongs_to("adults"), primary_key=True, index=True)
