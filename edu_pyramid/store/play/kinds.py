"""The one list of the kinds of play, and what is done to all of them alike."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, and_, delete, func, select, true, update

from edu_pyramid.store.database import db
from edu_pyramid.store.models import Play, Round
from edu_pyramid.store.play import question_sets
from edu_pyramid.store.play.bluff.results import BluffResults
from edu_pyramid.store.play.card_games import CardGames
from edu_pyramid.store.play.fields import Fields
from edu_pyramid.store.play.games import Pyramids
from edu_pyramid.store.play.kind import JudgedKind, Kind
from edu_pyramid.store.play.lessons import Lessons
from edu_pyramid.store.play.rounds import Rounds

PYRAMID, QUICK, REAL_CARDS, BLUFF = Pyramids(), Rounds(), CardGames(), BluffResults()
LESSON = Lessons()
KINDS: tuple[Kind, ...] = (PYRAMID, QUICK, LESSON, REAL_CARDS, BLUFF)

JUDGED = tuple(kind for kind in KINDS if isinstance(kind, JudgedKind))
BY_KEY = {kind.key: kind for kind in KINDS}

#: Picks some rows from the table of any kind, as `Player.sees` does.
Which = Callable[[type[Play]], ColumnElement[bool]]


def having(**values: str) -> Which:
    return lambda model: and_(*(getattr(model, name) == value for name, value in values.items()))


def count(which: Which) -> dict[str, int]:
    """How many pieces of each kind one child has, by its key. A day's questions count once."""
    return count_arrived(which, None)


def count_arrived(which: Which, since: datetime | None) -> dict[str, int]:
    """As `count`, for what has reached the server since some moment, whenever it was played."""

    def arrived(kind: Kind) -> ColumnElement[bool]:
        is_new = kind.columns(kind.arrived_by)[0] > since if since else true()
        return and_(which(kind.model), kind.counted, is_new)

    each = (select(func.count()).where(arrived(kind)).scalar_subquery() for kind in KINDS)
    counts = dict(zip(BY_KEY, db.session.execute(select(*each)).one(), strict=True))
    if counts[QUICK.key] > 1:
        opening = select(Round.played_at, Round.total, Round.classroom_id).where(
            arrived(QUICK), Round.opening
        )
        rounds = [question_sets.Opening(*row) for row in db.session.execute(opening)]
        counts[QUICK.key] -= len(rounds) - question_sets.count(rounds)
    return counts


def change(which: Which, **values: str | None) -> int:
    """Give play another child, class or session. Returns how many rows changed."""
    changing = (update(kind.model).where(which(kind.model)).values(values) for kind in KINDS)
    return sum(db.session.connection().execute(each).rowcount for each in changing)


def erase(which: Which) -> None:
    for kind in KINDS:
        db.session.execute(delete(kind.model).where(which(kind.model)))


def find_copies(
    kind: Kind, child_id: str, rows: Iterable[Fields]
) -> Iterator[tuple[Fields, str | None]]:
    """Each row, with the id of the child's own copy of it."""
    ids: dict[tuple[Any, ...], list[str]] = defaultdict(list)
    stored = select(*kind.columns("id", *kind.identity)).where(kind.model.child_id == child_id)
    for row_id, *identity in db.session.execute(stored):
        ids[tuple(identity)].append(row_id)
    for row in rows:
        copies = ids[tuple(row[name] for name in kind.identity)]
        yield row, copies.pop() if copies else None


def join_records(from_child_id: str, to_child_id: str) -> None:
    """Move one child's play to another.

    A piece that both have was imported, so the first child's copy is kept, with its class.
    """
    for kind in KINDS:
        moving = select(*kind.columns(*kind.identity)).where(kind.model.child_id == from_child_id)
        rows = [row._asdict() for row in db.session.execute(moving)]
        for _row, copy in find_copies(kind, to_child_id, rows):
            if copy:
                db.session.execute(delete(kind.model).where(kind.model.id == copy))
    change(having(child_id=from_child_id), child_id=to_child_id)
