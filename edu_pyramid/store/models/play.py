"""What children play, and what they earn."""

from datetime import date, datetime
from enum import StrEnum
from functools import lru_cache
from typing import Any, TypedDict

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


class Play(Base):
    """What every kind of play stores: whose it is, and where it was played."""

    __abstract__ = True

    id: Mapped[PublicId]
    child_id: Mapped[str | None] = mapped_column(belongs_to("children"), index=True)
    guest_key: Mapped[str | None] = mapped_column(String(64), index=True)
    classroom_id: Mapped[str | None] = mapped_column(refers_to("classrooms"), index=True)
    session_id: Mapped[str | None] = mapped_column(refers_to("class_sessions"), index=True)


class JudgedPlay(Play):
    """Play that a tablet sends as it goes on, and that gives evidence about the pairs."""

    __abstract__ = True

    total: Mapped[int]
    over: Mapped[bool] = mapped_column(default=False)
    #: When it was played, and when the latest of it reached the server.
    played_at: Mapped[datetime]
    arrived_at: Mapped[datetime]
    #: A copy of what the log shows. It is read only while its version is `evidence.VERSION`.
    evidence: Mapped[Evidence | None] = mapped_column(JSON(none_as_null=True))
    evidence_version: Mapped[int] = mapped_column(default=0, server_default="0", index=True)


class Sitting(TypedDict):
    """A stretch of play, after which the game was left for a while."""

    played_at: str
    #: The sum of its events' times, idle time included.
    ms: int


class Game(JudgedPlay):
    """A deal and its events. The fields from `event_count` on can be rebuilt from those."""

    __tablename__ = "games"
    __table_args__ = (
        Index(None, "child_id", "started_at"),
        Index(None, "guest_key", "started_at"),
        # A row is mostly its events. With these, a child's year is searched without reading any.
        Index(
            "ix_games_in_brief",
            *("child_id", "played_at", "classroom_id", "total", "step", "tries", "score"),
            *("over", "branch", "partners", "set_aside", "id"),
        ),
        Index("ix_games_without_usual", "started_at", **where_missing("usual")),
    )

    #: Lets an outbox add events under anyone's sign-in. It never opens the game for reading.
    token: Mapped[str] = mapped_column(String(64), default=new_public_id)
    child_id: Mapped[str | None] = mapped_column(belongs_to("children"))
    guest_key: Mapped[str | None] = mapped_column(String(64))
    origin: Mapped[str] = mapped_column(Text, default=Origin.HOME)
    #: Two children played it together, so it says nothing about either's fluency.
    partners: Mapped[bool] = mapped_column(default=False, server_default=false())
    #: The partner, if a child. They get a copy of the game when it ends.
    companion_id: Mapped[str | None] = mapped_column(refers_to("children"), index=True)

    cards: Mapped[str] = mapped_column(Text)
    piles: Mapped[int]
    rows: Mapped[int]
    #: The pairs whose cards began with ten frames, by their smaller number.
    frames: Mapped[list[int]] = mapped_column(JSON(none_as_null=True), nullable=True)
    level: Mapped[str] = mapped_column(Text)
    #: The step's key, where the path chose this game.
    step: Mapped[str | None] = mapped_column(Text)
    retry: Mapped[bool] = mapped_column(default=False)
    #: An unscored copy of events that disagreed with the stored game.
    branch: Mapped[bool] = mapped_column(default=False)
    #: The player gave it up for another game, so it does not wait for them.
    set_aside: Mapped[bool] = mapped_column(default=False, server_default=false())
    events: Mapped[list[Event]] = mapped_column(JSON, default=list)

    started_at: Mapped[datetime]
    #: `played_at` is the time of the last try. These keep earlier play on its own days.
    earlier_sittings: Mapped[list[Sitting] | None] = mapped_column(JSON(none_as_null=True))

    #: Also the row's version: a batch is stored only over the count that it was checked against.
    event_count: Mapped[int] = mapped_column(default=0)
    score: Mapped[int]
    #: Moves and wrong tries. A game with none counts for nothing.
    tries: Mapped[int] = mapped_column(default=0)
    tens: Mapped[int] = mapped_column(default=0)
    code: Mapped[str | None] = mapped_column(String(16), index=True)
    #: The lowest score that the deal allows, where that was proven.
    par: Mapped[int | None]
    #: The spotter's mean score on the deal. None until the deal has been measured.
    usual: Mapped[float | None]

    @property
    def deal(self) -> Deal:
        return deal_of(self)


def deal_of(game: Any) -> Deal:
    """From a game, or from a row with its cards, piles, rows and total."""
    return _deal(game.cards, game.piles, game.rows, game.total)


@lru_cache(maxsize=1024)
def _deal(cards: str, piles: int, rows: int, total: int) -> Deal:
    """A game in progress is read for every batch of its moves, and every poll of a board."""
    return Deal(tuple(map(parse_card, cards.split())), Variant(piles, rows, total))


class Answered(JudgedPlay):
    """Play that is a list of answers. `answer_count` can be rebuilt from them."""

    __abstract__ = True

    answers: Mapped[list[Answer]] = mapped_column(JSON)
    answer_count: Mapped[int]


class Round(Answered):
    __tablename__ = "rounds"
    __table_args__ = (
        Index("ix_rounds_in_brief", "child_id", "played_at", "classroom_id", "total", "id"),
    )

    #: The questions that open a day's play, and not a round of Quick tens.
    opening: Mapped[bool] = mapped_column(default=False, server_default=false())
    #: The milliseconds of each plain tap: the child was shown a number, and tapped it.
    taps: Mapped[list[int]] = mapped_column(JSON, default=list, server_default="[]")


class Lesson(Answered):
    """Its answers are those to the questions that end it."""

    __tablename__ = "lessons"

    #: The smaller number of the pair that it taught, or a stand-in such as `evidence.COUNTING`.
    low: Mapped[int]


class CardGame(Play):
    """The score of a game with real cards, as a parent noted it."""

    __tablename__ = "card_games"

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


class KeptResult(Base):
    """A slow part of a child's standing, as it was last worked out. Any row may be deleted."""

    __tablename__ = "kept_results"

    child_id: Mapped[str] = mapped_column(belongs_to("children"), primary_key=True)
    #: As for a badge.
    scope: Mapped[str] = mapped_column(String(64), primary_key=True)
    name: Mapped[str] = mapped_column(String(64), primary_key=True)
    #: A hash of the rules' version and of all that the value was worked out from.
    source: Mapped[str] = mapped_column(String(64))
    value: Mapped[list[Any]] = mapped_column(JSON)


class Import(Base):
    """What an imported file changed in a child's record, for as long as that can be undone."""

    __tablename__ = "imports"

    id: Mapped[PublicId]
    child_id: Mapped[str] = mapped_column(belongs_to("children"), index=True)
    #: The child's name in the file.
    name: Mapped[str] = mapped_column(Text)
    #: In the shape of `transfer.undoing.Changes`. It can be long, so it is read only to undo it.
    changes: Mapped[dict[str, Any]] = mapped_column(JSON, deferred=True)
    #: False until the last of its rows is in, and so for good if it was cut short.
    is_whole: Mapped[bool] = mapped_column(default=False, server_default=true())
    created_at: Mapped[CreatedAt]
