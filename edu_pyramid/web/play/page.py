"""The page with the table on it."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from edu_pyramid.store import games, limits
from edu_pyramid.store.database import db
from edu_pyramid.web import steps, visitor
from edu_pyramid.web.play import passes
from edu_pyramid.web.play.api import game_json
from edu_pyramid.web.play.plans import plan_for
from edu_pyramid.web.play.rates import require_within

blueprint = Blueprint("play", __name__)


@blueprint.get("/play")
def table() -> ResponseReturnValue:
    player, child = visitor.current().player, visitor.current().child
    plan = plan_for(player, child)
    game = games.latest(player)
    if game is None or game.over:
        usual = child or game
        dealt = plan.deal(usual.piles if usual else 1)
        require_within(limits.NEW_GAMES, player)
        game = games.start(player, dealt)
    visitor.keep_signed_in()
    db.session.commit()
    setup = {
        "game": game_json(game),
        "player": player.child_id or player.guest_key,
        "pass": passes.issue(player),
        "firstGame": not games.has_played(player),
        # A child's sheet starts open. A guest's device remembers its own.
        "sheetOpen": child.sheet_open is not False if child else None,
        "sheetPinned": child.sheet_pinned if child else None,
        "fading": plan.fading(),
    }
    return render_template(
        "play/table.html", game=game, child=child, setup=setup, steps=steps.named()
    )
