"""Add a checked file to a child's record, leaving out what is there already.

A file holds no ids. A row is recognised by when and what was played, and a new one gets a new id.
"""

from sqlalchemy import insert, select, update

from edu_pyramid.store.database import db, lock
from edu_pyramid.store.models import Child
from edu_pyramid.store.play.fields import Fields
from edu_pyramid.store.play.kind import JudgedKind
from edu_pyramid.store.play.kinds import find_copies
from edu_pyramid.store.play.transfer.reading import Record
from edu_pyramid.store.progress import finds
from edu_pyramid.store.progress.badges import raise_badge


def is_of(child: Child, record: Record) -> bool:
    """Whether the child has some of the file's play; or, where it holds none, its name."""
    if not any(record.play.values()):
        return (child.name, child.avatar) == (record.child["name"], record.child["avatar"])
    return any(
        copy for kind, rows in record.play.items() for _, copy in find_copies(kind, child.id, rows)
    )


def merge(child: Child, record: Record) -> dict[str, int]:
    """Returns how many pieces of each kind were added or continued."""
    # Two imports for one child take turns, so the second sees what the first added.
    lock(Child, child.id)
    added = {}
    for kind, rows in record.play.items():
        matched = list(find_copies(kind, child.id, rows))
        new = [{**row, "child_id": child.id} for row, copy in matched if copy is None]
        if new:
            db.session.execute(insert(kind.model).execution_options(render_nulls=True), new)
        added[kind.key] = len(new)
        if isinstance(kind, JudgedKind):
            added[kind.key] += _continue(kind, child, {copy: row for row, copy in matched})
    for badge in record.badges:
        raise_badge(child_id=child.id, scope="", **badge)
    finds.keep(child, "home", record.found)
    child.spots = record.spots | (child.spots or {})
    return added


def _continue(kind: JudgedKind, child: Child, in_file: dict[str | None, Fields]) -> int:
    """What was unfinished in an earlier export may have gone on since."""
    unfinished = select(*kind.columns("id", kind.log)).filter_by(child_id=child.id, over=False)
    continued = 0
    for row_id, stored in db.session.execute(unfinished).all():
        log = in_file.get(row_id, {}).get(kind.log, ())
        if len(log) > len(stored) and log[: len(stored)] == stored:
            unchanged = update(kind.model).filter_by(id=row_id, **{kind.log_length: len(stored)})
            db.session.execute(unchanged.values(in_file[row_id]))
            continued += 1
    return continued
