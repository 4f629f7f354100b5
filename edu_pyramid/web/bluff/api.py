"""What a table's page asks and sends. Every reply is one seat's view, and nothing more."""

from typing import Any

from flask import abort, render_template
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from edu_pyramid.bluff import opening
from edu_pyramid.bluff.events import parse_action
from edu_pyramid.bluff.rules import OutOfTurnError, SparedError
from edu_pyramid.bluff.view import view_of
from edu_pyramid.store.database import db
from edu_pyramid.store.models import ClassSession
from edu_pyramid.store.play.bluff import playing, seating
from edu_pyramid.web.bluff import blueprint
from edu_pyramid.web.bluff.roles import Role, load_role, lobby_of, names_of
from edu_pyramid.web.common import json_body, polling

#: Enough to show the whole recital at the biggest table.
_LATEST_OUTCOMES = 8


def _load_game(table_id: str) -> Role:
    role = load_role(table_id)
    if role.table.cards is None:
        abort(409, _("The game has not begun yet."))
    return role


def _session_of(role: Role) -> ClassSession | None:
    return db.session.get(ClassSession, role.table.session_id) if role.table.session_id else None


def _is_held(role: Role) -> bool:
    session = _session_of(role)
    return bool(session and (session.paused or session.ended_at))


def _has_ended(role: Role) -> bool:
    session = _session_of(role)
    return bool(session and session.ended_at)


def _view(role: Role) -> dict[str, Any]:
    table, seats, own, is_host = role
    game, ended = playing.game_at(table, seats), _has_ended(role)
    view, away = view_of(game, own.number if own else None), playing.stand_ins(table, seats)
    outcomes = [
        {**each._asdict(), "matched": each.matched} for each in view.outcomes[-_LATEST_OUTCOMES:]
    ]
    return {
        **view._asdict(),
        "house": view.house._asdict(),
        "claims": [claim._asdict() for claim in view.claims],
        "outcomes": outcomes,
        "settled": len(view.outcomes),
        "count": table.event_count,
        "ended": ended,
        "waiting": [] if ended else view.waiting,
        "guidedCards": opening.CARDS if playing.is_guided(table) else 0,
        "guide": own and playing.guidance(table, game, own.number),
        "invited": seating.is_playing_again(table),
        "host": is_host,
        "inClass": table.session_id is not None,
        "players": [
            {
                "name": name,
                "avatar": seat.avatar,
                "robot": bool(seat.robot),
                "away": away[seat.number] and not ended,
            }
            for seat, name in zip(seats, names_of(seats), strict=True)
        ],
    }


@blueprint.get("/api/bluff/<table_id>/lobby")
def poll_lobby(table_id: str) -> ResponseReturnValue:
    role = load_role(table_id)
    phase = "playing" if role.table.cards else "waiting"
    return polling.if_changed(
        (phase, [seat.id for seat in role.seats]),
        lambda: {"phase": phase, "html": render_template("bluff/seats.html", **lobby_of(role))},
    )


@blueprint.get("/api/bluff/<table_id>")
def poll_table(table_id: str) -> ResponseReturnValue:
    table, seats, own, _is_host = role = _load_game(table_id)
    if not table.over:
        if own:
            playing.save_last_seen(own, seats)
        if _is_held(role):
            playing.hold(table)
        else:
            playing.let_robots_play(table, seats)
        db.session.commit()
    players = [seat.child_id for seat in seats], playing.stand_ins(table, seats)
    ending = _has_ended(role), seating.is_playing_again(table)
    state = table.event_count, own and own.number, players, ending
    return polling.if_changed(state, lambda: _view(role))


@blueprint.post("/api/bluff/<table_id>/actions")
def act(table_id: str) -> ResponseReturnValue:
    table, seats, own, _is_host = role = _load_game(table_id)
    if own is None:
        abort(403, _("You are watching this table."))
    body = json_body.read_object()
    turn, event = json_body.whole_number(body, "turn"), parse_action(own.number, body)
    if _is_held(role):
        abort(409, _("The game is paused."))
    try:
        playing.act(table, seats, turn, event)
    except SparedError:
        abort(409, _("They have had enough for now. Choose someone else."))
    except OutOfTurnError:
        abort(409, _("That choice is made already, or it is not your turn."))
    db.session.commit()
    return _view(role)


@blueprint.post("/api/bluff/<table_id>/stand-in")
def stand_in(table_id: str) -> ResponseReturnValue:
    """A player leaves their seat to a robot, or takes it back. The host can do it for anyone."""
    role, body = _load_game(table_id), json_body.read_object()
    number = json_body.whole_number(body, "seat")
    if number >= len(role.seats) or not (role.is_host or role.seats[number] is role.own):
        abort(403, _("That is not your seat."))
    role.seats[number].away = body.get("away") is True
    playing.hold(role.table)
    db.session.commit()
    return _view(role)
