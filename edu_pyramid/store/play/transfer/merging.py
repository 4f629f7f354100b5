"""Add a checked file to a child's record, leaving out what is there already.

A file holds no ids. A row is recognised by when and what was played, and a new one gets a new id.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy import insert, select, update

from edu_pyramid.store.database import db, lock
from edu_pyramid.store.models import BluffResult, CardGame, Child, Game, Round
from edu_pyramid.store.play.transfer.reading import Fields, Record
from edu_pyramid.store.progress.badges import raise_badge

_Model = type[Game | Round | CardGame | BluffResult]
_IDENTITY: dict[_Model, tuple[str, ...]] = {
    Game: ("started_at", "cards", "piles", "rows", "branch"),
    Round: ("played_at", "total"),
    CardGame: ("created_at", "played_on", "score"),
    BluffResult: ("played_at", "players", "pebbles"),
}


class Added(NamedTuple):
    games: int
    rounds: int
    card_games: int
    bluff_results: int


def _tables(record: Record) -> dict[_Model, list[Fields]]:
    return {
        Game: record.games,
        Round: record.rounds,
        CardGame: record.card_games,
        BluffResult: record.bluff_results,
    }


def _matched(
    model: _Model, child: Child, rows: list[Fields]
) -> Iterator[tuple[Fields, str | None]]:
    """Each row, with the id of the child's own copy of it."""
    names = _IDENTITY[model]
    stored = select(model.id, *(getattr(model, name) for name in names))
    ids: dict[tuple[object, ...], list[str]] = defaultdict(list)
    for row_id, *identity in db.session.execute(stored.where(model.child_id == child.id)):
        ids[tuple(identity)].append(row_id)
    for row in rows:
        copies = ids[tuple(row[name] for name in names)]
        yield row, copies.pop() if copies else None


def is_of(child: Child, record: Record) -> bool:
    """Whether the child has some of the file's play; or, where it holds none, its name."""
    tables = _tables(record)
    if not any(tables.values()):
        return (child.name, child.avatar) == (record.child["name"], record.child["avatar"])
    return any(copy for model, rows in tables.items() for _, copy in _matched(model, child, rows))


def merge(child: Child, record: Record) -> Added:
    # Two imports for one child take turns, so the second sees what the first added.
    lock(Child, child.id)
    added = []
    for model, rows in _tables(record).items():
        matched = list(_matched(model, child, rows))
        new = [{**row, "child_id": child.id} for row, copy in matched if copy is None]
        if new:
            db.session.execute(insert(model).execution_options(render_nulls=True), new)
        continued = _continue_games(child, matched) if model is Game else 0
        added.append(len(new) + continued)
    for badge in record.badges:
        raise_badge(child_id=child.id, scope="", **badge)
    return Added(*added)


def _continue_games(child: Child, matched: list[tuple[Fields, str | None]]) -> int:
    """A game that was unfinished in an earlier export may have gone on since."""
    in_file = {copy: row for row, copy in matched}
    unfinished = select(Game.id, Game.events).filter_by(child_id=child.id, over=False)
    continued = 0
    for game_id, events in db.session.execute(unfinished).all():
        row = in_file.get(game_id)
        if row and len(row["events"]) > len(events) and row["events"][: len(events)] == events:
            db.session.execute(
                update(Game).filter_by(id=game_id, event_count=len(events)).values(row)
            )
            continued += 1
    return continued
