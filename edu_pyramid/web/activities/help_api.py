"""Deals shared by a code, the best line for a hint, and where a game turned."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from flask import abort, request
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from edu_pyramid.solitaire.moves import parse_move
from edu_pyramid.solitaire.positions import parse_position
from edu_pyramid.solitaire.solver import best_line
from edu_pyramid.solitaire.turning_point import find_turning_point
from edu_pyramid.store import codes, limits
from edu_pyramid.store.database import db
from edu_pyramid.store.play import games
from edu_pyramid.web.activities import blueprint
from edu_pyramid.web.common import json_body, visitor
from edu_pyramid.web.common.rates import require_within

_HINT_SECONDS = 0.15
#: The answer must reach the page before its ending opens.
_TURNING_POINT_SECONDS = 0.3
_solving = threading.Lock()


@blueprint.get("/api/deals/shared")
def shared_deal() -> ResponseReturnValue:
    dealt = games.find_deal(codes.tidy(request.args.get("code", "")))
    if dealt is None:
        abort(404, _("No deal has that code. Check it, and try again."))
    return dealt.to_json()


@blueprint.post("/api/hints")
def hint() -> ResponseReturnValue:
    table = parse_position(json_body.read_object())
    require_within(limits.SEARCHES, visitor.current().player.child_id)
    db.session.commit()
    with _searching():
        return {"moves": [str(move) for move in best_line(table, seconds=_HINT_SECONDS)]}


@blueprint.post("/api/turning-point")
def turning_point() -> ResponseReturnValue:
    position = json_body.read_object()
    deal = parse_position(position).deal
    moves = [parse_move(move) for move in position.get("moves", [])]
    require_within(limits.SEARCHES, visitor.current().player.child_id)
    db.session.commit()
    with _searching():
        found = find_turning_point(deal, moves, _TURNING_POINT_SECONDS)
    if found is None:
        return {"kept": None, "moves": []}
    return {"kept": found.kept, "moves": [str(move) for move in found.line]}


@contextmanager
def _searching() -> Iterator[None]:
    """One search at a time. A page that is turned away hints at any pair, or offers no rewind."""
    if not _solving.acquire(timeout=_HINT_SECONDS):
        abort(429)
    try:
        yield
    finally:
        _solving.release()
