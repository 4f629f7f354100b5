"""What a kind of play must say about itself. `kinds.py` lists them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from datetime import date, datetime, tzinfo
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, SQLColumnExpression, and_, case, delete, select, true

from edu_pyramid.learning import evidence
from edu_pyramid.learning.evidence import Evidence, Played
from edu_pyramid.learning.practice_time import practised_between
from edu_pyramid.learning.trouble import Trouble
from edu_pyramid.store import limits
from edu_pyramid.store.database import db
from edu_pyramid.store.models import JudgedPlay, Play, Sitting
from edu_pyramid.store.play.fields import Fields
from edu_pyramid.store.play.players import Player


class Piece(NamedTuple):
    """One game, round or other piece of play, as history and reports read it."""

    kind: str
    #: Its `id`, `child_id` and `classroom_id`, and the columns that its kind shows.
    row: Any
    played_at: datetime
    evidence: Evidence | None = None
    over: bool = True
    #: The pyramid was cleared, or the game of bluff was won.
    won: bool = False
    #: False where two children played it together, so that it says nothing about either.
    alone: bool = True
    #: The step's key, where the path chose it.
    step: str | None = None
    #: For play that was noted afterwards, with a day and no time.
    noted_day: date | None = None
    earlier_sittings: Sequence[Sitting] = ()

    def day(self, zone: tzinfo) -> date:
        return self.noted_day or self.played_at.astimezone(zone).date()

    def to_judge(self, zone: tzinfo) -> Played | None:
        """As the learning model reads it, if it says anything about the child."""
        if self.evidence is None or not self.alone:
            return None
        # A lesson that was left halfway has not been taught yet.
        if self.evidence["kind"] == "lesson" and not self.over:
            return None
        is_finished_game = self.over and self.evidence["kind"] == "game"
        return Played(
            self.evidence, self.day(zone), self.step, self.won if is_finished_game else None
        )

    def practice(self, zone: tzinfo) -> dict[date, int]:
        """The milliseconds practised on each of its days."""
        days = {self.day(zone): self.evidence["ms"] if self.evidence else 0}
        idle, start = self.evidence.get("idle", []) if self.evidence else [], 0
        for sitting in self.earlier_sittings:
            ms = practised_between(start, start + sitting["ms"], idle)
            start += sitting["ms"]
            days[self.day(zone)] -= ms
            day = datetime.fromisoformat(sitting["played_at"]).astimezone(zone).date()
            days[day] = days.get(day, 0) + ms
        return days


def to_judge(pieces: Iterable[Piece], zone: tzinfo) -> list[Played]:
    return [played for piece in pieces if (played := piece.to_judge(zone))]


class Kind(ABC):
    """Where a kind of play is stored, when it was played, and how it is exported."""

    #: Its name in a session's row, and in the pages' list of activities.
    key: str
    #: The name of its list in an export.
    list_name: str
    model: type[Play]
    #: The columns that `piece` and the reports read.
    shown: tuple[str, ...]
    #: The columns that an export holds.
    exported: tuple[str, ...]
    #: An export holds no ids, so two copies of one piece are recognised by these columns.
    identity: tuple[str, ...]
    #: The column that orders it in time.
    dated_by = "played_at"
    #: The column that says when the server heard of it.
    arrived_by = "played_at"
    #: The rows that count as play, those of them that reached their end, and those exported.
    counted: ColumnElement[bool] = true()
    finished: ColumnElement[bool] = true()
    worth_exporting: ColumnElement[bool] = true()

    def columns(self, *names: str) -> list[Any]:
        return [getattr(self.model, name) for name in names]

    @property
    def when(self) -> Any:
        return getattr(self.model, self.dated_by)

    def spans(self, start: datetime, end: datetime) -> ColumnElement[bool]:
        """The rows that may hold play from that time."""
        return and_(self.when >= start, self.when < end)

    def is_before(self, moment: datetime) -> ColumnElement[bool]:
        return and_(self.when < moment)

    def query(self) -> Select[*tuple[Any, ...]]:
        """The counted rows, as `piece` needs them."""
        names = ("id", "child_id", "classroom_id", self.dated_by, *self.shown)
        return select(*self.columns(*names)).where(self.counted)

    def to_export(self, row: Any) -> Fields:
        return {name: getattr(row, name) for name in self.exported}

    def is_counted(self, fields: Fields) -> bool:
        """As `counted`, for a row from `from_export` that is not stored yet."""
        return True

    @abstractmethod
    def piece(self, row: Any) -> Piece: ...

    @abstractmethod
    def from_export(self, fields: Fields) -> Fields:
        """The columns of a new row, without its owner. Raises InputError."""


class JudgedKind(Kind):
    """A kind whose rows are a set-up and a growing log, from which evidence is worked out."""

    model: type[JudgedPlay]
    arrived_by = "arrived_at"
    set_up: tuple[str, ...] = ("total",)
    log: str
    #: The column that holds the length of the log.
    log_length: str
    #: The column that orders a child's pieces as they were begun.
    begun_by = "played_at"
    #: For the teacher's board: the rows that it may show, and more columns to read.
    scored: ColumnElement[bool] = true()
    on_board: tuple[str, ...] = ()
    #: The pairs found in one piece, for a class's shared goal.
    tens: SQLColumnExpression[int]
    played_alone: ColumnElement[bool] = true()
    #: Tells the rows that the path chose from the rest, where it chooses any.
    on_path: ColumnElement[bool] | None = None

    @abstractmethod
    def judge(self, row: Any, log: Sequence[Any]) -> Evidence:
        """The evidence from a log, given a row with the `set_up` columns."""

    @abstractmethod
    def trouble(self, row: Any, log: Sequence[Any], idle: bool) -> Trouble | None:
        """Whether the child is stuck now, for the teacher's board."""

    @property
    def stale(self) -> ColumnElement[bool]:
        return self.model.evidence_version < evidence.VERSION

    def spans(self, start: datetime, end: datetime) -> ColumnElement[bool]:
        return and_(self.when >= start, self.columns(self.begun_by)[0] < end)

    def query(self) -> Select[*tuple[Any, ...]]:
        """The log is long, so it is read only where no good copy of the evidence is kept."""
        log = case((self.stale, getattr(self.model, self.log))).label("log")
        return super().query().add_columns(*self.columns("over", "evidence", *self.set_up), log)

    def evidence_of(self, row: Any) -> Evidence:
        kept: Evidence = row.evidence
        return kept if row.log is None else self.judge(row, row.log)

    def piece(self, row: Any) -> Piece:
        return Piece(self.key, row, row.played_at, self.evidence_of(row), row.over)

    def forget_oldest_of_guest(self, player: Player) -> None:
        if player.guest_key:
            own = select(self.model.id).where(player.sees(self.model))
            too_old = own.order_by(self.model.arrived_at.desc()).offset(limits.GAMES_PER_GUEST)
            db.session.execute(delete(self.model).where(self.model.id.in_(too_old)))


def evidence_fields(shown: Evidence | None) -> Fields:
    """The columns that keep a copy of the evidence, or that say there is none yet."""
    return {"evidence": shown, "evidence_version": evidence.VERSION if shown else 0}
