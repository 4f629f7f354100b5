"""Write a child's record, a page of rows at a time."""

import json
from collections.abc import Iterable, Iterator
from operator import methodcaller
from typing import Any

from sqlalchemy import select

from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Badge, Child
from edu_pyramid.store.play.kind import Kind
from edu_pyramid.store.play.kinds import KINDS
from edu_pyramid.store.play.players import Player
from edu_pyramid.store.play.transfer import FORMAT, VERSION

_PAGE = 200
_CHILD = (
    *("name", "avatar", "piles", "step", "sheet_open", "sheet_pinned"),
    *("frames_pinned", "sound", "language", "daily_games", "access"),
)


def chunks(child: Child) -> Iterator[str]:
    """One line of JSON, with all that the child's parents may see."""
    player = Player(child.id)
    badges = select(Badge).filter_by(child_id=child.id, scope="")
    head = {
        "format": FORMAT,
        "version": VERSION,
        "exported_at": now(),
        "child": _fields(child, *_CHILD),
        "found": (child.most_found or {}).get("home", [0, 0, 0]),
        "spots": child.spots or {},
        "badges": [
            _fields(badge, "low", "high", "level")
            for badge in db.session.scalars(badges.order_by(Badge.low, Badge.high))
        ],
    }
    yield _json(head).removesuffix("}")
    for kind in KINDS:
        yield from _list(kind.list_name, map(kind.to_export, _paged(kind, player)))
    yield "}\n"


def _paged(kind: Kind, player: Player) -> Iterator[Any]:
    """Oldest first, and few in memory at once."""
    model, order = kind.model, kind.columns(kind.dated_by, *kind.identity)
    wanted = select(model.id).where(player.sees(model), kind.worth_exporting)
    ids = db.session.scalars(wanted.order_by(*order)).all()
    for start in range(0, len(ids), _PAGE):
        page = select(model).where(model.id.in_(ids[start : start + _PAGE]))
        yield from db.session.scalars(page.order_by(*order)).all()


def _fields(row: object, *names: str) -> dict[str, Any]:
    return {name: getattr(row, name) for name in names}


def _list(name: str, items: Iterable[object]) -> Iterator[str]:
    yield f',"{name}":['
    for index, item in enumerate(items):
        yield ("," if index else "") + _json(item)
    yield "]"


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), default=methodcaller("isoformat"))
