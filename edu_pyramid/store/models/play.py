"""What children play, and what they earn."""

from datetime import date, datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import JSON, Index, String, Text, false, true
from sqlalchemy.orm import Mapped, mapped_column

from edu_pyramid.learning.evidence import Evidence
from edu_pyramid.learning.rounds import Answer
from edu_pyramid.solitaire.cards import parse_card
from edu_pyramid.solitaire.deal import Deal, Variant
from edu_pyramid.solitaire.events import Event
from edu_pyramid.store.database import new_public_id
from edu_pyramid.store.database.connection import Base
from edu_pyramid.store.models.columns import (
    CreatedAt,
    PublicId,
    belongs_to,
    refers_to,
    where_missing,
)


class Origin(StrEnum):
    HOME = "home"
    CLASS = "class"


class Game(Base):
    """A deal and its events. The fields from `event_count` on can be rebuilt from those."""

    __tablename__ = "games"
    __table_args__ = (
        Index(None, "child_id", "started_at"),
        Index(None, "guest_key", "started_at"),
        Index("ix_games_without_usual", "started_at", **where_missing("usual")),
        Index("ix_games_without_evidence", "arrived_at", **where_missing("evidence")),
    )

    id: Mapped[PublicId]
    #: Lets an outbox add events under anyone's sign-in. It never opens the game for reading.
    token: Mapped[str] = mapped_column(String(64), default=new_public_id)
    child_id: Mapped[str | None] = mapped_column(belongs_to("children"))
    guest_key: Mapped[str | None] = mapped_column(String(64))
    origin: Mapped[str] = mapped_column(Text, default=Origin.HOME)
    classroom_id: Mapped[str | None] = mapped_column(refers_to("classrooms"), index=True)
    session_id: Mapped[str | None] = mapped_column(refers_to("class_sessions"), index=True)
    #: Two children played it together, so it says nothing about either's fluency.
    partners: Mapped[bool] = mapped_column(default=False, server_default=false())

    cards: Mapped[str] = mapped_column(Text)
    piles: Mapped[int]
    rows: Mapped[int]
    total: Mapped[int]
    level: Mapped[str] = mapped_column(Text)
    #: The step's key, where the path chose this game.
    step: Mapped[str | None] = mapped_column(Text)
    retry: Mapped[bool] = mapped_column(default=False)
    #: An unscored copy of events that disagreed with the stored game.
    branch: Mapped[bool] = mapped_column(default=False)
    events: Mapped[list[Event]] = mapped_column(JSON, default=list)

    started_at: Mapped[datetime]
    #: When the last event happened, and when it reached the server.
    played_at: Mapped[datetime]
    arrived_at: Mapped[datetime]

    #: Also the row's version: a batch is stored only over the count that it was checked against.
    event_count: Mapped[int] = mapped_column(default=0)
    score: Mapped[int]
    over: Mapped[bool] = mapped_column(default=False)
    #: Moves and wrong tries. A game with none counts for nothing.
    tries: Mapped[int] = mapped_column(default=0)
    tens: Mapped[int] = mapped_column(default=0)
    code: Mapped[str | None] = mapped_column(String(16), index=True)
    #: The lowest score that the deal allows, where that was proven.
    par: Mapped[int | None]
    #: The spotter's mean score on the deal. None until the deal has been measured.
    usual: Mapped[float | None]
    evidence: Mapped[Evidence | None] = mapped_column(JSON(none_as_null=True))

    @property
    def deal(self) -> Deal:
        return deal_of(self)


def deal_of(game: Any) -> Deal:
    """From a game, or from a row with its cards, piles, rows and total."""
    cards = tuple(map(parse_card, game.cards.split()))
    return Deal(cards, Variant(game.piles, game.rows, game.total))


class Round(Base):
    """A round of Quick tens. `answer_count` and `evidence` can be rebuilt from the answers."""

    __tablename__ = "rounds"

    id: Mapped[PublicId]
    child_id: Mapped[str] = mapped_column(belongs_to("children"), index=True)
    classroom_id: Mapped[str | None] = mapped_column(refers_to("classrooms"), index=True)
    session_id: Mapped[str | None] = mapped_column(refers_to("class_sessions"), index=True)
    total: Mapped[int]
    answers: Mapped[list[Answer]] = mapped_column(JSON)
    over: Mapped[bool] = mapped_column(default=True, server_default=true())
    played_at: Mapped[datetime]
    arrived_at: Mapped[datetime]
    answer_count: Mapped[int]
    evidence: Mapped[Evidence] = mapped_column(JSON)


class CardGame(Base):
    """The score of a game with real cards, as a parent noted it."""

    __tablename__ = "card_games"

    id: Mapped[PublicId]
    child_id: Mapped[str] = mapped_column(belongs_to("children"), index=True)
    played_on: Mapped[date]
    score: Mapped[int]
    created_at: Mapped[CreatedAt]


class Badge(Base):
    """The highest level that a pair's badge has reached."""

    __tablename__ = "badges"

    child_id: Mapped[str] = mapped_column(belongs_to("children"), primary_key=True)
    #: The class whose games earned it, or empty for all of the child's games.
    scope: Mapped[str] = mapped_column(String(64), primary_key=True)
    low: Mapped[int] = mapped_column(primary_key=True)
    high: Mapped[int] = mapped_column(primary_key=True)
    level: Mapped[int]
