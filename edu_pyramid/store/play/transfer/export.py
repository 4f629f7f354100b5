"""Write a child's record, a page of rows at a time."""

import json
from collections.abc import Iterable, Iterator
from operator import methodcaller
from typing import Any

from sqlalchemy import ColumnElement, select

from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Badge, BluffResult, CardGame, Child, Game, Round
from edu_pyramid.store.play.players import Player
from edu_pyramid.store.play.transfer import FORMAT, VERSION

_PAGE = 200
_CHILD = (
    *("name", "avatar", "piles", "step", "sheet_open", "sheet_pinned"),
    *("sound", "language", "daily_games"),
)
_ROUND = ("total", "played_at", "over", "answers")
_CARD_GAME = ("played_on", "score", "created_at")
_BLUFF_RESULT = ("played_at", "make_ten", "players", "pebbles", "won")
_GAME = (
    *("level", "step", "origin", "retry", "branch", "partners"),
    *("started_at", "played_at", "score", "over"),
)


def pieces(child: Child) -> Iterator[str]:
    """One line of JSON, with all that the child's parents may see."""
    player = Player(child.id)
    badges = select(Badge).filter_by(child_id=child.id, scope="")
    head = {
        "format": FORMAT,
        "version": VERSION,
        "exported_at": now(),
        "child": _fields(child, *_CHILD),
        "badges": [
            _fields(badge, "low", "high", "level")
            for badge in db.session.scalars(badges.order_by(Badge.low, Badge.high))
        ],
    }
    yield _json(head).removesuffix("}")
    games = _paged(Game, player.games() & (Game.event_count > 0))
    yield from _list("games", (g.deal.to_json() | _fields(g, *_GAME, "events") for g in games))
    rounds = _paged(Round, player.rounds())
    yield from _list("rounds", (_fields(each, *_ROUND) for each in rounds))
    noted = select(CardGame).filter_by(child_id=child.id).order_by(CardGame.created_at)
    card_games = db.session.scalars(noted).all()
    yield from _list("card_games", (_fields(each, *_CARD_GAME) for each in card_games))
    bluffed = _paged(BluffResult, player.bluff_results())
    yield from _list("bluff_results", (_fields(each, *_BLUFF_RESULT) for each in bluffed))
    yield "}\n"


def _paged(model: type[Game | Round | BluffResult], which: ColumnElement[bool]) -> Iterator[Any]:
    """Oldest first. No query stays open while a slow download waits."""
    order = (model.played_at, model.id)
    ids = db.session.scalars(select(model.id).where(which).order_by(*order)).all()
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
