"""Noting what an import changes, and taking it out again. What was played since then stays."""

import json
from collections.abc import Sequence
from operator import methodcaller
from typing import NotRequired, TypedDict, cast

from sqlalchemy import delete, select, update

from edu_pyramid.store import deletion, limits
from edu_pyramid.store.database import db, lock, now
from edu_pyramid.store.models import Badge, Child, Import, ParentLink
from edu_pyramid.store.play import kinds
from edu_pyramid.store.play.fields import Fields
from edu_pyramid.store.play.kind import JudgedKind
from edu_pyramid.store.progress.badges import raise_badge

#: A statement takes only so many values.
_IDS_AT_ONCE = 500


class Continued(TypedDict):
    kind: str
    id: str
    #: The piece as an export would have held it, and the length that the import gave its log.
    before: Fields
    length: int


class Earned(TypedDict):
    badges: list[Fields]
    found: list[int] | None
    head_start: NotRequired[list[int]]
    #: The finds that had a spot.
    placed: list[str]


class Changes(TypedDict):
    made_child: bool
    #: The ids of the new rows, by their kind's key.
    added: dict[str, list[str]]
    continued: list[Continued]
    earned_before: Earned


def _earned(child: Child) -> Earned:
    badges = select(Badge.low, Badge.high, Badge.level).filter_by(child_id=child.id, scope="")
    return Earned(
        badges=[row._asdict() for row in db.session.execute(badges.order_by("low", "high"))],
        found=(child.most_found or {}).get("home"),
        head_start=(child.most_found or {}).get("home_head_start", [0]),
        placed=sorted(child.spots or {}),
    )


def begin(child: Child, *, is_new: bool) -> Changes:
    return Changes(made_child=is_new, added={}, continued=[], earned_before=_earned(child))


def record_continued(changes: Changes, kind: JudgedKind, row_id: str, length: int) -> None:
    """Record a row as it is now, so that it can be put back. Call it before the change."""
    exported = kind.to_export(db.session.get_one(kind.model, row_id))
    before = json.loads(json.dumps(exported, default=methodcaller("isoformat")))
    changes["continued"].append(Continued(kind=kind.key, id=row_id, before=before, length=length))


def keep(child: Child, name: str, changes: Changes) -> str | None:
    """Returns the import's id, unless it changed nothing."""
    if changes == begin(child, is_new=False):
        return None
    kept = Import(child_id=child.id, name=name, changes=changes)
    db.session.add(kept)
    db.session.flush()
    return kept.id


def latest(family: Sequence[Child]) -> dict[str, Import]:
    """By a child's id, the import that can be undone. An earlier one can be undone after it."""
    imports = select(Import).where(
        Import.child_id.in_([child.id for child in family]),
        Import.created_at > now() - limits.UNDO_LIFE,
    )
    return {each.child_id: each for each in db.session.scalars(imports.order_by(Import.created_at))}


def undo(child: Child, import_id: str) -> bool:
    """Undo an import. Returns False, and changes nothing, unless it is the child's latest."""
    lock(Child, child.id)
    last = latest([child]).get(child.id)
    if last is None or last.id != import_id:
        return False
    changes = cast(Changes, last.changes)
    db.session.execute(delete(Import).filter_by(id=last.id))
    _take_out_play(child, changes)
    _restore_earned(child, changes["earned_before"])
    if changes["made_child"] and _has_nothing(child):
        db.session.execute(delete(ParentLink).filter_by(child_id=child.id))
        deletion.delete_what_nobody_holds(child.id)
    return True


def _take_out_play(child: Child, changes: Changes) -> None:
    for key, ids in changes["added"].items():
        model = kinds.BY_KEY[key].model
        for start in range(0, len(ids), _IDS_AT_ONCE):
            some = model.id.in_(ids[start : start + _IDS_AT_ONCE])
            db.session.execute(delete(model).filter_by(child_id=child.id).where(some))
    for piece in changes["continued"]:
        kind = next(kind for kind in kinds.JUDGED if kind.key == piece["kind"])
        as_imported = {"id": piece["id"], "child_id": child.id, kind.log_length: piece["length"]}
        restored = update(kind.model).filter_by(**as_imported)
        db.session.execute(restored.values(kind.from_export(piece["before"])))


def _restore_earned(child: Child, before: Earned) -> None:
    """Put back the badges and finds from before the import.

    What the child's own play has earned since is worked out again when they next play.
    """
    db.session.execute(delete(Badge).filter_by(child_id=child.id, scope=""))
    for badge in before["badges"]:
        raise_badge(child_id=child.id, scope="", **badge)
    db.session.refresh(child)
    had = {"home": before["found"] or [0, 0, 0], "home_head_start": before.get("head_start", [0])}
    child.most_found = (child.most_found or {}) | had
    child.spots = {
        find: spot for find, spot in (child.spots or {}).items() if find in before["placed"]
    }
    db.session.flush()


def _has_nothing(child: Child) -> bool:
    fate = deletion.fate_of(child)
    return not (fate.in_a_class or any(fate.play.values()))
