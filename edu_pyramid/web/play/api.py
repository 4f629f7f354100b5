"""The games API."""

import re
import secrets
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue

from edu_pyramid.errors import InputError
from edu_pyramid.solitaire.deal import parse_deal
from edu_pyramid.solitaire.events import parse_events
from edu_pyramid.store import games, limits
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Game
from edu_pyramid.store.players import Player
from edu_pyramid.web import json_body, visitor
from edu_pyramid.web.loaders import load_game
from edu_pyramid.web.play import dealing, passes
from edu_pyramid.web.security import csrf

blueprint = Blueprint("games", __name__, url_prefix="/api/games")
# Each route that writes checks either a token of its own or the CSRF token.
csrf.exempt(blueprint)

_GAME_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")
_LARGEST_SAFE_NUMBER = 2**53


def game_json(game: Game) -> dict[str, Any]:
    return {
        "id": game.id,
        "token": game.token,
        **game.deal.to_json(),
        "level": game.level,
        "retry": game.retry,
        "events": game.events,
        "score": game.score,
        "over": game.over,
    }


@blueprint.post("")
def create() -> ResponseReturnValue:
    pass_text = request.headers.get("X-Player-Pass")
    if pass_text is None:
        csrf.protect()
    player = visitor.current().player if pass_text is None else passes.redeem(pass_text)
    game = _start(player, json_body.read_object())
    db.session.commit()
    return game_json(game) if pass_text is None else {"id": game.id, "token": game.token}, 201


def _start(player: Player, body: Mapping[str, Any]) -> Game:
    game_id = body.get("id")
    if game_id is not None and not (isinstance(game_id, str) and _GAME_ID.fullmatch(game_id)):
        raise InputError('"id" must be 1 to 64 letters, digits, hyphens and underscores')
    given = parse_deal(body) if "cards" in body else None
    if game_id and (known := games.find(player, game_id)):
        if given and given != known.deal:
            raise games.ConflictError("that id belongs to a game with another deal")
        return known
    started_at = _moment(body)
    deal, level = (given, dealing.level_of(body)) if given else dealing.deal_as_asked(body)
    dealing.require_within_rate(player)
    branch = body.get("branch") is True
    return games.start(player, deal, level, game_id=game_id, started_at=started_at, branch=branch)


@blueprint.get("/<game_id>")
def show(game_id: str) -> ResponseReturnValue:
    return game_json(load_game(game_id))


@blueprint.post("/<game_id>/events")
def add_events(game_id: str) -> ResponseReturnValue:
    game = _load_for_writing(game_id)
    body = json_body.read_object()
    start = json_body.whole_number(body, "start", _LARGEST_SAFE_NUMBER)
    games.append(game, start, parse_events(body.get("events"), start), _moment(body))
    db.session.commit()
    return {"count": game.event_count, "score": game.score, "over": game.over}


def _load_for_writing(game_id: str) -> Game:
    token = request.headers.get("X-Game-Token")
    if token is None:
        csrf.protect()
        return load_game(game_id)
    game = db.session.get(Game, game_id)
    if game is None or not secrets.compare_digest(game.token.encode(), token.encode()):
        abort(404)
    return game


def _moment(body: Mapping[str, Any]) -> datetime:
    """When it happened. The page says how long ago, so that a wrong clock does no harm."""
    age = json_body.whole_number(body, "age_ms", _LARGEST_SAFE_NUMBER, default=0)
    return now() - min(timedelta(milliseconds=age), limits.OUTBOX_LIFE)
