"""The page with the table on it."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from edu_pyramid.store import games
from edu_pyramid.store.database import db
from edu_pyramid.web import visitor
from edu_pyramid.web.play import dealing, passes
from edu_pyramid.web.play.api import game_json

blueprint = Blueprint("play", __name__)


@blueprint.get("/play")
def table() -> ResponseReturnValue:
    player, child = visitor.current().player, visitor.current().child
    game = latest = games.latest(player)
    if game is None or game.over:
        usual = child or latest
        deal, level = dealing.deal_as_asked({"piles": usual.piles if usual else 1})
        dealing.require_within_rate(player)
        game = games.start(player, deal, level)
    visitor.keep_signed_in()
    db.session.commit()
    setup = {
        "game": game_json(game),
        "player": player.child_id or player.guest_key,
        "pass": passes.issue(player),
        "firstGame": not games.has_played(player),
        "sheetOpen": child.sheet_open if child else None,
    }
    return render_template("play/table.html", game=game, child=child, setup=setup)
