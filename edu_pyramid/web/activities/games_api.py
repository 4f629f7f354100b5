"""The games API. A route that writes checks either a token of its own or the CSRF token."""

import secrets
from collections.abc import Mapping
from datetime import datetime
from random import Random
from typing import Any

from flask import abort, request
from flask.typing import ResponseReturnValue

from edu_pyramid.learning.path import MAIN_STEP, STEPS
from edu_pyramid.solitaire.deal import parse_deal, parse_variant
from edu_pyramid.solitaire.dealer import LEVELS, make_deal
from edu_pyramid.solitaire.events import parse_events, parse_frames
from edu_pyramid.store import codes, limits
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Child, Game, frames_of
from edu_pyramid.store.play import game_events, games
from edu_pyramid.store.play.games import Dealt
from edu_pyramid.store.play.players import Player
from edu_pyramid.web.activities import blueprint, passes, plans
from edu_pyramid.web.common import dealing, heartbeat, json_body, visitor
from edu_pyramid.web.common.loaders import load_game
from edu_pyramid.web.common.rates import require_within
from edu_pyramid.web.common.whats_next import Settings
from edu_pyramid.web.setup.security import checks_its_own_token, csrf


def game_json(game: Game) -> dict[str, Any]:
    return {
        **_receipt(game),
        **game.deal.to_json(),
        "level": game.level,
        "step": game.step,
        "frames": frames_of(game),
        "retry": game.retry,
        "events": game.events,
        "score": game.score,
        "over": game.over,
        "par": game.par,
        "usual": game.usual,
    }


def _receipt(game: Game) -> dict[str, Any]:
    """All that a player pass may learn of a game."""
    return {"id": game.id, "token": game.token, "code": game.code and codes.spaced(game.code)}


@blueprint.post("/api/games")
@checks_its_own_token
def create_game() -> ResponseReturnValue:
    pass_text = request.headers.get("X-Player-Pass")
    if pass_text is None:
        csrf.protect()
    player, given_at = (
        (visitor.current().player, None) if pass_text is None else passes.redeem(pass_text)
    )
    game = _start(player, json_body.read_object(), given_at)
    db.session.commit()
    return game_json(game) if pass_text is None else _receipt(game), 201


def _start(player: Player, body: Mapping[str, Any], not_before: datetime | None) -> Game:
    game_id = None if body.get("id") is None else json_body.page_made_id(body)
    given = _given_deal(body) if "cards" in body else None
    if game_id and (known := games.find(player, game_id)):
        if given and given.deal != known.deal:
            raise games.ConflictError("that id belongs to a game with another deal")
        return known
    started_at = json_body.moment(body, not_before)
    require_within(limits.NEW_GAMES, player.child_id)
    if given is None:
        # Dealing must not hold the write lock.
        db.session.commit()
    # Pages from before frames faded send none, and showed them all.
    frames = None if body.get("frames") is None else parse_frames(body["frames"])
    dealt = (given or _new_deal(player, body))._replace(frames=frames)
    branch = body.get("branch") is True
    return games.start(player, dealt, game_id=game_id, started_at=started_at, branch=branch)


def _given_deal(body: Mapping[str, Any]) -> Dealt:
    """The page sends back the level and step that came with a deal in hand."""
    deal, level, key = parse_deal(body), body.get("level"), body.get("step")
    if level not in LEVELS:
        return Dealt(deal)
    step = STEPS.get(key) if isinstance(key, str) else None
    fits = step and (step.rows, step.total) == (deal.variant.rows, deal.variant.total)
    return Dealt(deal, level, key if fits else None)


def _new_deal(player: Player, body: Mapping[str, Any]) -> Dealt:
    """The player's next step, unless the request names its own rows, total or level."""
    variant = parse_variant(body)
    if not {"rows", "total", "level"} & body.keys():
        child = db.session.get(Child, player.child_id) if player.child_id else None
        settings = Settings(child.step if child else MAIN_STEP, variant.piles)
        # A script may count on a whole deck.
        return plans.deal(plans.plan_for(player, settings), settings, full_deck=True)
    level = body.get("level", "gentle")
    with dealing.turn(level):
        return Dealt(make_deal(variant, level, Random()), level)


@blueprint.get("/api/games/<game_id>")
def show_game(game_id: str) -> ResponseReturnValue:
    return game_json(load_game(game_id))


@blueprint.post("/api/games/<game_id>/events")
@checks_its_own_token
def add_events(game_id: str) -> ResponseReturnValue:
    log = _load_for_writing(game_id)
    body = json_body.read_object()
    start = json_body.whole_number(body, "start")
    # Only a tablet sends the token. A script may be entering a game from an earlier day.
    played_at = json_body.moment(
        body, log.started_at if "X-Game-Token" in request.headers else None
    )
    log = game_events.append(log, start, parse_events(body.get("events"), start), played_at)
    receipt: dict[str, Any]
    receipt = {"count": len(log.events), "score": log.score, "over": log.over, "par": log.par}
    receipt |= heartbeat.riding_on(body)
    db.session.commit()
    return receipt | {"running": log.running} if log.running else receipt


def _load_for_writing(game_id: str) -> game_events.Log:
    token = request.headers.get("X-Game-Token")
    if token is None:
        csrf.protect()
        token = load_game(game_id).token
    log = game_events.log_of(game_id)
    if log is None or not secrets.compare_digest(log.token.encode(), token.encode()):
        abort(404)
    if "X-Game-Token" in request.headers:
        passes.answer_as_its_installation()
    return log
