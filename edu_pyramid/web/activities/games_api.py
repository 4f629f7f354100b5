"""The games API. A route that writes checks either a token of its own or the CSRF token."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from random import Random
from typing import Any

from flask import abort, request
from flask.typing import ResponseReturnValue
from sqlalchemy import true

from edu_pyramid.learning.path import STEPS
from edu_pyramid.learning.standing import Standing
from edu_pyramid.solitaire.deal import parse_deal, parse_variant
from edu_pyramid.solitaire.dealer import LEVELS, make_deal
from edu_pyramid.solitaire.events import Event, parse_events, parse_frames
from edu_pyramid.store import codes, limits
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Child, Game
from edu_pyramid.store.play import game_events, games, late_play, waiting
from edu_pyramid.store.play.games import Dealt
from edu_pyramid.store.play.players import Player
from edu_pyramid.web.activities import blueprint
from edu_pyramid.web.common import json_body, visitor
from edu_pyramid.web.common.loaders import load_game, may_open
from edu_pyramid.web.common.rates import count_play, require_within
from edu_pyramid.web.play import dealing, heartbeat, passes, state
from edu_pyramid.web.play.permission import Permission
from edu_pyramid.web.play.settings import Settings
from edu_pyramid.web.play.types import as_json
from edu_pyramid.web.setup.security import checks_its_own_token, csrf


@blueprint.post("/api/games")
@checks_its_own_token
def create_game() -> ResponseReturnValue:
    """An outbox sends a player pass, and a script its cookie."""
    player_pass = None
    if "X-Player-Pass" in request.headers:
        player_pass = passes.redeem(request.headers["X-Player-Pass"])
    else:
        csrf.protect()
    player = player_pass.player if player_pass else visitor.current().player
    body = json_body.read_object()
    game_id = None if body.get("id") is None else json_body.page_made_id(body)
    given = _given_deal(body) if "cards" in body else None
    if (game := _stored_already(player, game_id, given)) is None:
        started_at = json_body.moment(body, player_pass.given_at if player_pass else None)
        if player_pass:
            player_pass.require_good_at(started_at)
        frames = None if body.get("frames") is None else parse_frames(body["frames"])
        require_within(limits.NEW_GAMES, player.child_id)
        if given is None or frames is None:
            # Judging and dealing must not hold the write lock.
            db.session.commit()
            granted = _own_settings(player, parse_variant(body).piles)
            standing = granted.read_standing()
            db.session.commit()
            given = given or _new_deal(body, standing, granted.settings)
            own_frames = dealing.frames(standing, granted.settings, given.deal.variant.total)
            frames = own_frames if frames is None else frames
        count_play(player.child_id, player.guest_key)
        branch = body.get("branch") is True
        game = games.start(
            player, given, frames, game_id=game_id, started_at=started_at, branch=branch
        )
        if not branch:
            # A page names the game that the child gave up. A script's game takes the place of all.
            given_up = games.find(player, str(body["replaces"])) if "replaces" in body else None
            if given_up or not player_pass:
                replaced = (
                    waiting.copies_of(given_up.cards, given_up.partners) if given_up else true()
                )
                waiting.set_aside(player, replaced & (Game.id != game.id))
    reply = _receipt(game, player_pass) if player_pass else _opened(game)
    db.session.commit()
    return reply, 201


def _stored_already(player: Player, game_id: str | None, given: Dealt | None) -> Game | None:
    known = games.find(player, game_id) if game_id else None
    if known and given and given.deal != known.deal:
        raise games.ConflictError("that id belongs to a game with another deal")
    if known and not player.may_add_to(known):
        raise games.ConflictError("that id belongs to another game")
    return known


def _receipt(game: Game, player_pass: passes.Pass) -> dict[str, Any]:
    """All that a player pass may learn of a game."""
    ended_at = player_pass.ended_at
    token = late_play.token_until(game.id, ended_at) if ended_at else game.token
    return {"id": game.id, "token": token, "code": game.code and codes.spaced(game.code)}


def _opened(game: Game) -> dict[str, Any]:
    """An id that is known already must open no more than asking for that game would."""
    if not may_open(game):
        raise games.ConflictError("that id belongs to another game")
    return dict(as_json(state.stored_game(game)))


def _given_deal(body: Mapping[str, Any]) -> Dealt:
    """The page sends back the level and step that came with a deal in hand."""
    deal, level, key = parse_deal(body), body.get("level"), body.get("step")
    if level not in LEVELS:
        return Dealt(deal)
    step = STEPS.get(key) if isinstance(key, str) else None
    fits = step and step.fits(deal.variant)
    return Dealt(deal, level, key if fits else None)


def _own_settings(player: Player, piles: int) -> Permission:
    """A pass may be anyone's, so nothing here comes from the device's sign-in."""
    child = db.session.get(Child, player.child_id) if player.child_id else None
    if child is None:
        return Permission(player, Settings(piles=piles))
    return Permission(player, Settings(child.step, piles, frames_pinned=child.frames_pinned))


def _new_deal(body: Mapping[str, Any], standing: Standing, settings: Settings) -> Dealt:
    """The player's next step, unless the request names its own rows, total or level."""
    if not {"rows", "total", "level"} & body.keys():
        # A script may count on a whole deck.
        return dealing.deal(standing, settings, full_deck=True)
    level = body.get("level", "gentle")
    with dealing.queue(level):
        return Dealt(make_deal(parse_variant(body), level, Random()), level)


@blueprint.get("/api/games/<game_id>")
def show_game(game_id: str) -> ResponseReturnValue:
    game = load_game(game_id)
    # A class's withdrawal cannot end a home game's token, so the class is never given one.
    token = game.token if visitor.current().player.may_add_to(game) else None
    return dict(as_json(replace(state.stored_game(game), token=token)))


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
    return receipt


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
