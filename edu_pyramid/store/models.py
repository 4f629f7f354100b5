"""The tables. docs/data.md says who may see and delete what."""

from datetime import date, datetime
from enum import StrEnum
from typing import Annotated, Any

from sqlalchemy import JSON, ForeignKey, Index, String, Text, false, text, true
from sqlalchemy.orm import Mapped, mapped_column

from edu_pyramid.learning.evidence import Evidence
from edu_pyramid.learning.rounds import Answer
from edu_pyramid.solitaire.cards import parse_card
from edu_pyramid.solitaire.deal import Deal, Variant
from edu_pyramid.solitaire.events import Event
from edu_pyramid.store.database import Base, new_public_id, now

# Ids are random and never reused, so that they can stand in addresses.
PublicId = Annotated[str, mapped_column(String(64), primary_key=True, default=new_public_id)]
CreatedAt = Annotated[datetime, mapped_column(default=now)]


def _belongs_to(table: str) -> ForeignKey:
    return ForeignKey(f"{table}.id", ondelete="CASCADE")


def _refers_to(table: str) -> ForeignKey:
    return ForeignKey(f"{table}.id", ondelete="SET NULL")


def _index_of_those_without(missing: str, column: str) -> Index:
    where = text(f"{missing} IS NULL")
    return Index(f"ix_games_without_{missing}", column, sqlite_where=where, postgresql_where=where)


class Adult(Base):
    __tablename__ = "adults"

    id: Mapped[PublicId]
    username: Mapped[str] = mapped_column(Text)
    #: The username without regard to letter case.
    username_key: Mapped[str] = mapped_column(Text, unique=True)
    password_hash: Mapped[str] = mapped_column(Text)
    time_zone: Mapped[str] = mapped_column(Text, default="UTC")
    recovery_hash: Mapped[str | None] = mapped_column(String(64))
    #: The adult with whom this one shares their children. Each names the other.
    partner_id: Mapped[str | None] = mapped_column(_refers_to("adults"), index=True)
    created_at: Mapped[CreatedAt]


class Child(Base):
    __tablename__ = "children"

    id: Mapped[PublicId]
    name: Mapped[str] = mapped_column(Text)
    avatar: Mapped[str] = mapped_column(Text)
    piles: Mapped[int] = mapped_column(default=1)
    #: Whether the child last left the cheat sheet open; None before they have chosen.
    sheet_open: Mapped[bool | None]
    #: An adult's choice of how every game's sheet starts; None lets it fade.
    sheet_pinned: Mapped[bool | None]
    #: An adult's choice of step; None follows the path.
    step: Mapped[str | None] = mapped_column(Text)
    sound: Mapped[bool] = mapped_column(default=True, server_default=true())
    #: After this many finished games in a day, the child is done for today.
    daily_games: Mapped[int | None]
    created_at: Mapped[CreatedAt]


class ParentLink(Base):
    __tablename__ = "parent_links"

    adult_id: Mapped[str] = mapped_column(_belongs_to("adults"), primary_key=True)
    child_id: Mapped[str] = mapped_column(_belongs_to("children"), primary_key=True, index=True)
    #: The child is the partner's, so this link ends with the sharing.
    shared: Mapped[bool] = mapped_column(default=False, server_default=false())


class Classroom(Base):
    __tablename__ = "classrooms"

    id: Mapped[PublicId]
    name: Mapped[str] = mapped_column(Text)
    created_at: Mapped[CreatedAt]


class TeacherLink(Base):
    __tablename__ = "teacher_links"

    adult_id: Mapped[str] = mapped_column(_belongs_to("adults"), primary_key=True)
    classroom_id: Mapped[str] = mapped_column(
        _belongs_to("classrooms"), primary_key=True, index=True
    )


class Pupil(Base):
    """A child's place in a class."""

    __tablename__ = "pupils"

    id: Mapped[PublicId]
    classroom_id: Mapped[str] = mapped_column(_belongs_to("classrooms"), index=True)
    child_id: Mapped[str] = mapped_column(_belongs_to("children"), index=True)
    created_at: Mapped[CreatedAt]


class Invitation(Base):
    """An offer that whoever holds its code may take up once. Its kind says what it gives."""

    __tablename__ = "invitations"

    id: Mapped[PublicId]
    kind: Mapped[str] = mapped_column(Text)
    code_hash: Mapped[str] = mapped_column(String(64), unique=True)
    #: Who made it.
    adult_id: Mapped[str] = mapped_column(_belongs_to("adults"), index=True)
    child_id: Mapped[str | None] = mapped_column(_belongs_to("children"), index=True)
    classroom_id: Mapped[str | None] = mapped_column(_belongs_to("classrooms"), index=True)
    expires_at: Mapped[datetime]


class SignIn(Base):
    """One device's sign-in. The cookie holds only its token, so deleting the row ends it."""

    __tablename__ = "sign_ins"

    token_hash: Mapped[str] = mapped_column(String(64), primary_key=True)
    adult_id: Mapped[str | None] = mapped_column(_belongs_to("adults"), index=True)
    child_id: Mapped[str | None] = mapped_column(_refers_to("children"), index=True)
    #: A child has had the device since the adult last gave the password.
    handed_over: Mapped[bool] = mapped_column(default=False)
    expires_at: Mapped[datetime]


class Throttle(Base):
    __tablename__ = "throttles"

    key_hash: Mapped[str] = mapped_column(String(64), primary_key=True)
    attempts: Mapped[int]
    expires_at: Mapped[datetime]


class Origin(StrEnum):
    HOME = "home"
    CLASS = "class"


class Game(Base):
    """A deal and its events. The fields from `event_count` on can be rebuilt from those."""

    __tablename__ = "games"
    __table_args__ = (
        Index(None, "child_id", "started_at"),
        Index(None, "guest_key", "started_at"),
        _index_of_those_without("usual", "started_at"),
        _index_of_those_without("evidence", "arrived_at"),
    )

    id: Mapped[PublicId]
    #: Lets an outbox add events under anyone's sign-in. It never opens the game for reading.
    token: Mapped[str] = mapped_column(String(64), default=new_public_id)
    child_id: Mapped[str | None] = mapped_column(_belongs_to("children"))
    guest_key: Mapped[str | None] = mapped_column(String(64))
    origin: Mapped[str] = mapped_column(Text, default=Origin.HOME)
    classroom_id: Mapped[str | None] = mapped_column(_refers_to("classrooms"), index=True)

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
    child_id: Mapped[str] = mapped_column(_belongs_to("children"), index=True)
    classroom_id: Mapped[str | None] = mapped_column(_refers_to("classrooms"), index=True)
    total: Mapped[int]
    answers: Mapped[list[Answer]] = mapped_column(JSON)
    played_at: Mapped[datetime]
    arrived_at: Mapped[datetime]
    answer_count: Mapped[int]
    evidence: Mapped[Evidence] = mapped_column(JSON)


class CardGame(Base):
    """The score of a game with real cards, as a parent noted it."""

    __tablename__ = "card_games"

    id: Mapped[PublicId]
    child_id: Mapped[str] = mapped_column(_belongs_to("children"), index=True)
    played_on: Mapped[date]
    score: Mapped[int]
    created_at: Mapped[CreatedAt]


class Badge(Base):
    """The highest level that a pair's badge has reached."""

    __tablename__ = "badges"

    child_id: Mapped[str] = mapped_column(_belongs_to("children"), primary_key=True)
    #: The class whose games earned it, or empty for all of the child's games.
    scope: Mapped[str] = mapped_column(String(64), primary_key=True)
    low: Mapped[int] = mapped_column(primary_key=True)
    high: Mapped[int] = mapped_column(primary_key=True)
    level: Mapped[int]
