"""Bluff tables, their seats, and the results that outlast them."""

from datetime import datetime

from sqlalchemy import JSON, String, Text, false
from sqlalchemy.orm import Mapped, mapped_column

from edu_pyramid.bluff.events import Event
from edu_pyramid.store.database import new_public_id
from edu_pyramid.store.database.connection import Base
from edu_pyramid.store.models.columns import CreatedAt, PublicId, belongs_to, refers_to
from edu_pyramid.store.models.play import Play


class BluffTable(Base):
    """A shuffle and its events."""

    __tablename__ = "bluff_tables"

    id: Mapped[PublicId]
    code: Mapped[str] = mapped_column(String(16), unique=True)
    #: Who opened it: an adult on this device, a child or a guest on it, or else a session.
    adult_id: Mapped[str | None] = mapped_column(refers_to("adults"), index=True)
    device: Mapped[str | None] = mapped_column(String(64))
    session_id: Mapped[str | None] = mapped_column(belongs_to("class_sessions"), index=True)
    house: Mapped[dict[str, bool]] = mapped_column(JSON)
    #: None until the game starts.
    cards: Mapped[str | None] = mapped_column(Text)
    events: Mapped[list[Event]] = mapped_column(JSON, default=list, deferred=True)
    #: Seeds the robots' whims. It never leaves the server.
    secret: Mapped[str] = mapped_column(String(64), default=new_public_id)
    #: Events are stored only over the count that they were checked against.
    event_count: Mapped[int] = mapped_column(default=0)
    over: Mapped[bool] = mapped_column(default=False)
    created_at: Mapped[CreatedAt]
    changed_at: Mapped[CreatedAt]


class Seat(Base):
    """It holds no name. Once its player is deleted, a robot stands in."""

    __tablename__ = "bluff_seats"

    id: Mapped[PublicId]
    table_id: Mapped[str] = mapped_column(belongs_to("bluff_tables"), index=True)
    number: Mapped[int]
    avatar: Mapped[str] = mapped_column(Text)
    #: Whose it is: a robot's strength, a child and perhaps their pupil, an adult, or a guest.
    robot: Mapped[str | None] = mapped_column(Text)
    child_id: Mapped[str | None] = mapped_column(refers_to("children"), index=True)
    pupil_id: Mapped[str | None] = mapped_column(refers_to("pupils"), index=True)
    adult_id: Mapped[str | None] = mapped_column(refers_to("adults"), index=True)
    #: A guest's, or the one on which an adult sat down.
    device: Mapped[str | None] = mapped_column(String(64))
    seen_at: Mapped[CreatedAt]
    #: A robot plays until they say that they are back.
    away: Mapped[bool] = mapped_column(default=False)
    #: They made a choice of their own, so the result is theirs.
    played: Mapped[bool] = mapped_column(default=False)


class BluffResult(Play):
    __tablename__ = "bluff_results"

    played_at: Mapped[datetime]
    make_ten: Mapped[bool]
    players: Mapped[int]
    pebbles: Mapped[int]
    won: Mapped[bool]
    finished_by_robot: Mapped[bool] = mapped_column(default=False, server_default=false())
