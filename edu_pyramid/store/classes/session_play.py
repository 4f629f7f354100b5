"""What is being played in a session, with a fixed number of queries however big the class."""

from collections import defaultdict
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Executable, and_, bindparam, case, func, select

from edu_pyramid.learning.trouble import Trouble, in_mixed_questions
from edu_pyramid.store.database import db
from edu_pyramid.store.models import ClassSession
from edu_pyramid.store.play import kinds
from edu_pyramid.store.play.kind import JudgedKind


class Latest(NamedTuple):
    """A child's game or round of the moment, and how many they have finished."""

    kind: JudgedKind
    row: Any
    #: The finished pieces of this kind.
    done: int
    #: Those that count toward a session's set number, as opening questions and lessons do not.
    finished: int
    #: Whether they have made any move or given any answer in the session.
    has_tried: bool
    #: While they are at the day's questions, the unfinished rounds of those, oldest first.
    open_rounds: list[Any]

    @property
    def arrived_at(self) -> datetime:
        arrived_at: datetime = self.row.arrived_at
        return arrived_at

    @property
    def cards_left(self) -> int | None:
        return getattr(self.row, "score", None)

    @property
    def is_resting(self) -> bool:
        """The day's questions and lessons lead straight on to more, so no rest follows them."""
        return bool(self.row.over) and not _opens_the_day(self.kind, self.row)

    def trouble(self, idle: bool) -> Trouble | None:
        if trouble := in_mixed_questions([(row.total, row.log) for row in self.open_rounds]):
            return trouble
        return None if self.row.over else self.kind.trouble(self.row, self.row.log, idle)


def latest(session: ClassSession) -> dict[str, Latest]:
    """Each child's latest piece in the session, by their id. An untouched deal counts too."""
    is_mixed = session.by_group or session.activity == kinds.LESSON.key
    by_child = defaultdict(list)
    for kind in kinds.JUDGED:
        if is_mixed or kind.key == session.activity:
            for row in (
                db.session.connection().execute(_played(kind), {"session": session.id}).all()
            ):
                by_child[row.child_id].append((kind, row))
    return {child_id: _latest_of(pieces) for child_id, pieces in by_child.items()}


@cache
def _played(kind: JudgedKind) -> Executable:
    """The query for a session's play. Every poll of a board runs it, so it is built once."""
    log, begun_at = kind.columns(kind.log, kind.begun_by)
    columns = kind.columns("child_id", "over", "arrived_at", *kind.set_up, *kind.on_board)
    played = select(
        *columns, begun_at.label("begun_at"), case((~kind.model.over, log)).label("log")
    )
    return played.where(kind.model.session_id == bindparam("session"), kind.scored)


def _latest_of(pieces: list[tuple[JudgedKind, Any]]) -> Latest:
    kind, row = max(pieces, key=lambda piece: piece[1].begun_at)
    done = [each for other, each in pieces if other is kind and each.over]
    finished = sum(not _opens_the_day(kind, each) for each in done)
    has_tried = any(getattr(each, "tries", True) for _kind, each in pieces)
    # Each total of the day's questions is a round, so a finished round is no finished set.
    count = sum(not _is_opening(each) for each in done)
    open_rounds = [each for _kind, each in pieces if _is_opening(each) and not each.over]
    open_rounds.sort(key=lambda each: each.begun_at)
    return Latest(kind, row, count, finished, has_tried, open_rounds if _is_opening(row) else [])


def _is_opening(row: Any) -> bool:
    return bool(getattr(row, "opening", False))


def _opens_the_day(kind: JudgedKind, row: Any) -> bool:
    return kind is kinds.LESSON or _is_opening(row)


def begun_during(session: ClassSession) -> kinds.Which:
    """An offline tablet does not hear of the end, and what it begins after that is left out."""
    begun_by = {kind.model: kind.begun_by for kind in kinds.JUDGED}

    def which(model: Any) -> ColumnElement[bool]:
        if session.ended_at is None or model not in begun_by:
            return and_(model.session_id == session.id)
        begun_at = getattr(model, begun_by[model])
        return and_(model.session_id == session.id, begun_at <= session.ended_at)

    return which


def tens_made(session: ClassSession) -> int:
    """How many tens the whole class has made in the session."""
    during = begun_during(session)
    return sum(
        db.session.scalar(select(func.sum(kind.tens)).where(during(kind.model), kind.counted)) or 0
        for kind in kinds.JUDGED
    )
