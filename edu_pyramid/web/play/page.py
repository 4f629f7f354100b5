"""The page with the table on it."""

from datetime import timedelta

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from edu_pyramid.store import games, limits, scores
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Child
from edu_pyramid.store.players import Player
from edu_pyramid.web import days, steps, visitor
from edu_pyramid.web.play import passes
from edu_pyramid.web.play.api import game_json
from edu_pyramid.web.play.plans import plan_for
from edu_pyramid.web.play.rates import require_within
from edu_pyramid.web.report.periods import Period

blueprint = Blueprint("play", __name__)


@blueprint.get("/play")
def table() -> ResponseReturnValue:
    player, child = visitor.current().player, visitor.current().child
    plan = plan_for(player, child)
    game = games.latest(player)
    allowance = _allowance(player, child)
    if game is None or game.over:
        if allowance and allowance["left"] <= 0:
            return render_template("play/done.html")
        usual = child or game
        dealt = plan.deal(usual.piles if usual else 1)
        require_within(limits.NEW_GAMES, player)
        game = games.start(player, dealt)
    visitor.keep_signed_in()
    db.session.commit()
    setup = {
        "game": game_json(game),
        "player": player.child_id or player.guest_key,
        "pass": passes.issue(),
        "firstGame": not games.has_played(player),
        # A child's sheet starts open. A guest's device remembers its own.
        "sheetOpen": child.sheet_open is not False if child else None,
        "sheetPinned": child.sheet_pinned if child else None,
        "fading": plan.fading(),
        "sound": child.sound if child else True,
        "allowance": allowance,
    }
    return render_template(
        "play/table.html", game=game, child=child, setup=setup, steps=steps.named()
    )


def _allowance(player: Player, child: Child | None) -> dict[str, int] | None:
    """What is left of the daily amount that the family has set. It does not hold in class."""
    if not (child and child.daily_games) or player.classroom_id:
        return None
    today = days.today()
    start, end = Period(today, today).moments(days.zone())
    left = child.daily_games - scores.finished_since(player, start)
    return {"left": left, "forMs": (end - now()) // timedelta(milliseconds=1)}
