"""The page with the table on it."""

from datetime import timedelta
from typing import Any

from flask import render_template, url_for
from flask.typing import ResponseReturnValue

from edu_pyramid.store import limits
from edu_pyramid.store.classes import class_sessions
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Child, Game
from edu_pyramid.store.play import games, kinds
from edu_pyramid.store.play.games import Dealt
from edu_pyramid.store.play.players import Player
from edu_pyramid.web.activities import blueprint, passes
from edu_pyramid.web.activities.games_api import game_json
from edu_pyramid.web.activities.plans import Plan, plan_for
from edu_pyramid.web.common import daily_amount, steps, visitor
from edu_pyramid.web.common.rates import require_within
from edu_pyramid.web.common.turns import Turn, take_turn

_MILLISECOND = timedelta(milliseconds=1)


@blueprint.get("/play")
def table() -> ResponseReturnValue:
    turn = take_turn(kinds.PYRAMID.key)
    player, child = visitor.current().player, visitor.current().child
    if turn and child:
        return _in_session(turn, player, child)
    game = games.latest(player)
    if game is None or game.over:
        daily_amount.stop_if_used_up()
    plan = plan_for(player, child)
    if game is None or game.over:
        usual = child or game
        game = _start(player, plan.deal(usual.piles if usual else 1))
    visitor.keep_signed_in()
    db.session.commit()
    daily = daily_amount.allowance()
    allowance = daily and {"left": daily.left, "forMs": daily.lasts // _MILLISECOND}
    return draw_table(player, game, plan, child, allowance=allowance)


def _in_session(turn: Turn, player: Player, child: Child) -> str:
    session, game = turn.session, games.latest(player)
    plan = plan_for(player, child, session.step)
    # The shared deals, beginning with the one that this child has reached.
    reached = class_sessions.finished(session, child.id) % (len(session.deals) or 1)
    shared = session.deals[reached:] + session.deals[:reached]
    if game is None or game.over or game.partners != player.partners:
        game = _start(player, Dealt.from_json(shared[0]) if shared else plan.deal(session.piles))
        db.session.commit()
    return draw_table(
        player,
        game,
        plan,
        child,
        step=session.step,
        shared=shared[1:] + shared[:1],
        sheetPinned=child.sheet_pinned if session.sheet_pinned is None else session.sheet_pinned,
        allowance=turn.left and {"left": turn.left},
    )


def _start(player: Player, dealt: Dealt) -> Game:
    require_within(limits.NEW_GAMES, player.child_id)
    return games.start(player, dealt)


def draw_table(
    player: Player,
    game: Game,
    plan: Plan,
    child: Child | None = None,
    home: str = "",
    **overrides: Any,
) -> str:
    """`overrides` go into what static/activities/pyramid/main.js reads as its setup."""
    setup = {
        "game": game_json(game),
        "player": player.child_id or player.guest_key,
        "session": player.session_id,
        "pass": passes.issue(player),
        "firstGame": not games.knows_how_to_play(player, game),
        # A child's sheet starts open. A guest's device remembers its own.
        "sheetOpen": child.sheet_open is not False if child else None,
        "sheetPinned": child.sheet_pinned if child else None,
        "fading": plan.fading(),
        # A class starts all at once, so its pages ask for their next deals a little later.
        "inHand": [] if player.session_id else [plan.deal(game.piles).to_json()],
    }
    return render_template(
        "activities/pyramid/table.html",
        game=game,
        setup=setup | overrides,
        steps=steps.named(),
        home=home or url_for("front.index"),
        is_guest=not (child or home),
    )
