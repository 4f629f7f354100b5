"""Add a checked file to a child's record, leaving out what is there already.

A file holds no ids. A row is recognised by when and what was played, and a new one gets a new id.
"""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import insert, select, update

from edu_pyramid.store.database import db, lock, new_public_id
from edu_pyramid.store.database.connection import LOCK_PAUSE_SECONDS
from edu_pyramid.store.database.encoded import decode
from edu_pyramid.store.models import Child, Import
from edu_pyramid.store.play import question_sets
from edu_pyramid.store.play.fields import Fields
from edu_pyramid.store.play.kind import JudgedKind, Kind
from edu_pyramid.store.play.kinds import BLUFF, find_copies
from edu_pyramid.store.play.transfer import undoing
from edu_pyramid.store.play.transfer.reading import Record
from edu_pyramid.store.progress import finds
from edu_pyramid.store.progress.badges import raise_badge

_ROWS_AT_ONCE = 200
#: Some new rows of one kind, each with the id that it will have.
_Batch = tuple[Kind, list[tuple[str, Fields]]]


class News(NamedTuple):
    """What a file has of one kind of play that a child lacks."""

    kind: Kind
    new: list[Fields]
    #: The id and the log's length of each stored piece that has gone on since, and its new row.
    continued: list[tuple[str, int, Fields]]

    @property
    def pieces(self) -> int:
        """Counted as a report counts them, so a deal that nobody touched is not one."""
        rows = [*self.new, *(row for _id, _length, row in self.continued)]
        openings = [
            question_sets.Opening(row["played_at"], row["total"])
            for row in rows
            if row.get("opening")
        ]
        return sum(map(self.kind.is_counted, rows)) - len(openings) + question_sets.count(openings)


@dataclass
class Merge:
    """An import that has begun. Its new rows are still to be inserted, by `parts`."""

    child: Child
    #: How many pieces of each kind are added or continued.
    added: dict[str, int]
    #: None where nothing changes.
    import_id: str | None
    batches: list[_Batch]
    #: Stays False if an undo, a deletion or another import comes before the last rows are in.
    is_whole: bool = False

    def parts(self) -> Iterator[None]:
        """Insert the rows, yielding wherever the caller must commit, the end included.

        The write lock is free for a moment after each part, so other children's moves get stored.
        """
        imports = select(Import.id).filter_by(child_id=self.child.id)
        known, uncommitted = set(db.session.scalars(imports)), 0
        for kind, batch in self.batches:
            rows = [{**row, "id": row_id, "child_id": self.child.id} for row_id, row in batch]
            if uncommitted >= _ROWS_AT_ONCE:
                yield
                uncommitted = 0
                time.sleep(LOCK_PAUSE_SECONDS)
                lock(Child, self.child.id)
                # Another import may be adding these very rows.
                if set(db.session.scalars(imports)) != known:
                    break
            db.session.execute(insert(kind.model).execution_options(render_nulls=True), rows)
            uncommitted += len(rows)
        else:
            self.is_whole = True
            db.session.execute(update(Import).filter_by(id=self.import_id).values(is_whole=True))
        yield


def is_of(child: Child, record: Record) -> bool:
    """Whether the child has some of the file's play; or, where it holds none, its name."""
    # Brothers and sisters each have a copy of what they played together.
    alone = {
        kind: [row for row in rows if not row.get("partners")]
        for kind, rows in record.play.items()
        if kind is not BLUFF
    }
    if not any(alone.values()):
        return (child.name, child.avatar) == (record.child["name"], record.child["avatar"])
    return any(
        copy for kind, rows in alone.items() for _, copy in find_copies(kind, child.id, rows)
    )


def would_add(child: Child | None, record: Record) -> dict[str, int]:
    """The counts that an import would give, for a child or a new one. It writes nothing."""
    return {news.kind.key: news.pieces for news in _news(child.id if child else "", record)}


def begin(child: Child, record: Record, *, is_new: bool = False) -> Merge:
    """Make every change but the new rows, and store what is needed to undo the import.

    That names every row before it is inserted, so an import that is cut short can be undone too.
    """
    # Two imports for one child run one after the other, so the second sees what the first added.
    lock(Child, child.id)
    db.session.flush()
    db.session.refresh(child)
    changes, added = undoing.begin(child, is_new=is_new), {}
    batches: list[_Batch] = []
    for news in _news(child.id, record):
        kind = news.kind
        if new := [(new_public_id(), row) for row in news.new]:
            starts = range(0, len(new), _ROWS_AT_ONCE)
            batches += [(kind, new[start : start + _ROWS_AT_ONCE]) for start in starts]
            changes["added"][kind.key] = [row_id for row_id, _row in new]
        if isinstance(kind, JudgedKind):
            for row_id, length, row in news.continued:
                undoing.record_continued(changes, kind, row_id, row[kind.log_length])
                unchanged = update(kind.model).filter_by(id=row_id, **{kind.log_length: length})
                db.session.execute(unchanged.values(row))
        added[kind.key] = news.pieces
    for badge in record.badges:
        raise_badge(child_id=child.id, scope="", **badge)
    finds.keep(child, "home", record.found)
    child.spots = record.spots | (child.spots or {})
    return Merge(child, added, undoing.keep(child, record.child["name"], changes), batches)


def _news(child_id: str, record: Record) -> Iterator[News]:
    for kind, rows in record.play.items():
        matched = list(find_copies(kind, child_id, rows))
        copies = {copy: row for row, copy in matched if copy}
        continued = _continued(kind, child_id, copies) if isinstance(kind, JudgedKind) else ()
        yield News(kind, [row for row, copy in matched if copy is None], list(continued))


def _continued(
    kind: JudgedKind, child_id: str, in_file: dict[str, Fields]
) -> Iterator[tuple[str, int, Fields]]:
    """What was unfinished in an earlier export may have gone on since."""
    unfinished = select(*kind.columns("id", kind.log)).filter_by(child_id=child_id, over=False)
    for row_id, stored in db.session.execute(unfinished).all():
        log = decode(in_file.get(row_id, {}).get(kind.log, ()))
        if len(log) > len(stored) and log[: len(stored)] == stored:
            yield row_id, len(stored), in_file[row_id]
