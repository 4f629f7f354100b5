"""The games API. A route that writes checks either a token of its own or the CSRF token."""

import secrets
from collections.abc import Mapping, Sequence
from datetime import datetime
from random import Random
from typing import Any

from flask import abort, request
from flask.typing import ResponseReturnValue

from edu_pyramid.learning.path import MAIN_STEP, STEPS
from edu_pyramid.solitaire.deal import parse_deal, parse_variant
from edu_pyramid.solitaire.dealer import LEVELS, make_deal
from edu_pyramid.solitaire.events import Event, parse_events, parse_frames
from edu_pyramid.store import codes, limits
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Child, Game, frames_of
from edu_pyramid.store.play import game_events, games, late_play
from edu_pyramid.store.play.games import Dealt
from edu_pyramid.store.play.players import Player
from edu_pyramid.web.activities import blueprint, passes, plans
from edu_pyramid.web.common import dealing, heartbeat, json_body, visitor
from edu_pyramid.web.common.loaders import load_game, may_open
from edu_pyramid.web.common.rates import count_play, require_within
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
    if "X-Player-Pass" in request.headers:
        return _create_by_pass(passes.redeem(request.headers["X-Player-Pass"])), 201
    csrf.protect()
    game = _start(visitor.current().player, json_body.read_object())
    # An id that is known already must open no more than asking for that game would.
    if not may_open(game):
        raise games.ConflictError("that id belongs to another game")
    db.session.commit()
    return game_json(game), 201


def _create_by_pass(player_pass: passes.Pass) -> dict[str, Any]:
    game = _start(player_pass.player, json_body.read_object(), player_pass)
    receipt = _receipt(game)
    if player_pass.ended_at:
        receipt["token"] = late_play.token_until(game.id, player_pass.ended_at)
    db.session.commit()
    return receipt


def _start(player: Player, body: Mapping[str, Any], player_pass: passes.Pass | None = None) -> Game:
    game_id = None if body.get("id") is None else json_body.page_made_id(body)
    given = _given_deal(body) if "cards" in body else None
    if game_id and (known := games.find(player, game_id)):
        if given and given.deal != known.deal:
            raise games.ConflictError("that id belongs to a game with another deal")
        if not player.may_add_to(known):
            raise games.ConflictError("that id belongs to another game")
        return known
    started_at = json_body.moment(body, player_pass.given_at if player_pass else None)
    if player_pass:
        player_pass.require_good_at(started_at)
    require_within(limits.NEW_GAMES, player.child_id)
    if given is None:
        # Dealing must not hold the write lock.
        db.session.commit()
    # Pages from before frames faded send none, and showed them all.
    frames = None if body.get("frames") is None else parse_frames(body["frames"])
    dealt = (given or _new_deal(player, body))._replace(frames=frames)
    branch = body.get("branch") is True
    count_play(player.child_id, player.guest_key)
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
    game = load_game(game_id)
    # A class's withdrawal cannot end a home game's token, so the class is never given one.
    return game_json(game) | ({} if visitor.current().player.may_add_to(game) else {"token": None})


@blueprint.post("/api/games/<game_id>/events")
@checks_its_own_token
def add_events(game_id: str) -> ResponseReturnValue:
    log, ended_at = _load_for_writing(game_id)
    body = json_body.read_object()
    start = json_body.whole_number(body, "start")
    # Only a tablet sends the token. A script may be entering a game from an earlier day.
    played_at = json_body.moment(
        body, log.started_at if "X-Game-Token" in request.headers else None
    )
    batch = parse_events(body.get("events"), start)
    if ended_at and played_at > ended_at and not _is_played_here(game_id):
        _store_earlier_part(log, start, batch, played_at, ended_at)
        db.session.commit()
        passes.refuse_late_play()
    log = _append(log, start, batch, played_at)
    receipt: dict[str, Any]
    receipt = {"count": len(log.events), "score": log.score, "over": log.over, "par": log.par}
    receipt |= heartbeat.riding_on(body)
    db.session.commit()
    return receipt | {"running": log.running} if log.running else receipt


def _append(
    log: game_events.Log, start: int, batch: Sequence[Event], played_at: datetime
) -> game_events.Log:
    """A game was counted when it began, so only an unusually long one costs a query here."""
    longer = game_events.append(log, start, batch, played_at)
    size = limits.EVENTS_PER_PIECE
    if pieces := len(longer.events) // size - len(log.events) // size:
        count_play(log.child_id, log.guest_key, pieces)
    return longer


def _load_for_writing(game_id: str) -> tuple[game_events.Log, datetime | None]:
    """The game, and when the token ended if it has."""
    token = request.headers.get("X-Game-Token")
    if token is None:
        csrf.protect()
        log = game_events.log_of(game_id) if _is_played_here(game_id) else None
        return log or abort(404), None
    log, ended_at = game_events.log_of(game_id) or abort(404), None
    if not secrets.compare_digest(log.token.encode(), token.encode()):
        ended_at = late_play.token_ended_at(game_id, token) or abort(404)
    passes.answer_as_its_installation()
    return log, ended_at


def _is_played_here(game_id: str) -> bool:
    """Whether the device's sign-in is enough for adding to the game, whatever its token."""
    player = visitor.current().player
    game = games.find(player, game_id)
    return game is not None and player.may_add_to(game) and may_open(game)


def _store_earlier_part(
    log: game_events.Log,
    start: int,
    batch: Sequence[Event],
    played_at: datetime,
    ended_at: datetime,
) -> None:
    durations = [event["ms"] for event in (*log.events[:start], *batch)]
    earlier = late_play.count_made_by(ended_at, durations, log.started_at, played_at) - start
    if earlier > 0:
        _append(log, start, batch[:earlier], ended_at)
