"""Reading play of every kind, with one query for each kind however much there is."""

from collections.abc import Iterable
from datetime import datetime
from functools import cache
from operator import attrgetter
from typing import Any

from sqlalchemy import ColumnElement, Select, String, bindparam, func, or_, select

from edu_pyramid.learning.fluency import RECENT
from edu_pyramid.learning.growth import FIRST
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Game, Play
from edu_pyramid.store.play.kind import Kind, Piece
from edu_pyramid.store.play.kinds import JUDGED, KINDS, PYRAMID, Which
from edu_pyramid.store.play.players import Player, seen_by

_Query = tuple[Kind, Select[*tuple[Any, ...]]]


def _read(queries: Iterable[_Query], **values: object) -> list[Piece]:
    """Oldest first. The rows skip the ORM, which would take longer than all the rest."""
    run = db.session.connection().execute
    pieces = [kind.piece(row) for kind, query in queries for row in run(query, values).all()]
    return sorted(pieces, key=attrgetter("played_at"))


def whole(which: Which) -> list[Piece]:
    return _read((kind, kind.query().where(which(kind.model))) for kind in KINDS)


def of_kind(kind: Kind, which: Which) -> list[Piece]:
    return _read([(kind, kind.query().where(which(kind.model)))])


def between(which: Which, start: datetime, end: datetime) -> list[Piece]:
    """All that was played in a time. Some from just outside it comes too, so check each day."""
    return _read(
        (kind, kind.query().where(which(kind.model), kind.spans(start, end))) for kind in KINDS
    )


def since(which: Which, start: datetime) -> list[Piece]:
    """All from a moment on, with the last piece before it and what the judge read at that time.

    The child's first games and rounds come too, since growth is measured from them.
    """
    queries: list[_Query] = []
    for kind in KINDS:
        theirs = kind.query().where(which(kind.model))
        last_before = theirs.where(kind.is_before(start)).order_by(kind.when.desc()).limit(1)
        queries += [(kind, theirs.where(~kind.is_before(start))), (kind, last_before)]
    pieces = _read([*queries, *_for_evidence(which, FIRST, 0, start)])
    return list({(piece.kind, piece.row.id): piece for piece in pieces}.values())


def judged_since(which: Which, start: datetime) -> list[Piece]:
    """The games, rounds and lessons from a moment on."""
    return _read(
        (kind, kind.query().where(which(kind.model), kind.when >= start)) for kind in JUDGED
    )


def newest(which: Which, count: int) -> list[Piece]:
    return _read(
        (kind, kind.query().where(which(kind.model)).order_by(kind.when.desc()).limit(count))
        for kind in KINDS
    )[-count:]


def evidence(which: Which, *, first: int = 0, split_at: datetime | None = None) -> list[Piece]:
    """The play that the learning model reads: each child's most recent pieces of each total.

    `first` adds that many from each child's start.
    With `split_at`, the most recent from before that time come too.
    """
    return _read(_for_evidence(which, first, 0, split_at))


def last_of_each_step(which: Which) -> list[Piece]:
    """Each child's latest game of each total, on each step of the path and off it."""
    among = Game.child_id, Game.total, Game.step
    number = func.row_number().over(partition_by=among, order_by=Game.played_at.desc())
    readable = which(Game), PYRAMID.counted, PYRAMID.played_alone
    numbered = select(Game.id, number.label("number")).where(*readable).subquery()
    last = select(numbered.c.id).where(numbered.c.number == 1)
    return _read([(PYRAMID, PYRAMID.query().where(Game.id.in_(last)))])


def own_evidence(player: Player, latest: int) -> list[Piece]:
    """As `evidence`, with the `latest` pieces of whatever total too.

    It runs between games, so its queries are built only once.
    """
    queries = _for_any_player(player.child_id is None, player.sees_home, latest)
    return _read(queries, child=player.child_id, guest=player.guest_key, school=player.classroom_id)


@cache
def _for_any_player(is_guest: bool, sees_home: bool, latest: int) -> list[_Query]:
    def theirs(model: type[Play]) -> ColumnElement[bool]:
        child, guest, school = (
            bindparam(name, type_=String) for name in ("child", "guest", "school")
        )
        return seen_by(model, None if is_guest else child, guest, None if sees_home else school)

    return _for_evidence(theirs, 0, latest, None)


def _for_evidence(which: Which, first: int, latest: int, split_at: datetime | None) -> list[_Query]:
    queries: list[_Query] = []
    for kind in JUDGED:
        model, newest_first = kind.model, kind.when.desc()
        own = [model.child_id, model.total, *([kind.when < split_at] if split_at else [])]
        windows: list[tuple[Any, Any, int]] = [
            (own, newest_first, RECENT),
            (own[:2], kind.when, first),
            (kind.on_path, newest_first, latest),
        ]
        row_numbers = {
            func.row_number().over(partition_by=among, order_by=order).label(f"row_{index}"): most
            for index, (among, order, most) in enumerate(windows)
            if most
        }
        readable = which(model), kind.counted, kind.played_alone
        numbered = select(model.id, *row_numbers).where(*readable).subquery()
        near = or_(*(numbered.c[each.name] <= most for each, most in row_numbers.items()))
        queries.append((kind, kind.query().where(model.id.in_(select(numbered.c.id).where(near)))))
    return queries
