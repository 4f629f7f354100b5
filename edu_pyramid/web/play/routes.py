"""The one route for the player state, and the list of the players whom a device may keep."""

from dataclasses import replace
from typing import Any

from flask import abort, current_app, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_babel import refresh

from edu_pyramid.errors import require_one_of
from edu_pyramid.learning.path import STEPS
from edu_pyramid.solitaire.deal import PILES
from edu_pyramid.store import limits
from edu_pyramid.store.database import db, installation
from edu_pyramid.store.play import kinds
from edu_pyramid.web.common import json_body, visitor
from edu_pyramid.web.common.loaders import load_classroom
from edu_pyramid.web.common.rates import require_within
from edu_pyramid.web.play import blueprint, heartbeat, passes, permission, settings, state
from edu_pyramid.web.play.types import Detour, as_json

_PICKS: dict[str, Any] = {"step": ("", *STEPS), "piles": PILES}
_ACTIVITIES = (None, *(kind.key for kind in kinds.JUDGED))

blueprint.add_app_template_global(heartbeat.signal, "class_signal")


@blueprint.route("/api/state", methods=["GET", "POST"])
def show_state() -> ResponseReturnValue:
    """A POST brings what the player has just picked in the table's menu.

    The address may name the activity that it is `for`, how many `deals` are wanted and for which
    `step`, another `player` of the device's family, or the class whose `projector` is asking.
    """
    asked = request.args
    activity = require_one_of("for", asked.get("for"), _ACTIVITIES)
    classroom = load_classroom(asked["projector"]) if "projector" in asked else None
    if "player" in asked:
        _answer_as(asked["player"])
    if request.method == "POST":
        body = json_body.read_object()
        settings.remember_pick(
            {key: require_one_of(key, body[key], _PICKS[key]) for key in _PICKS if key in body}
        )
    granted = permission.on_projector(classroom.id) if classroom else permission.ask(activity)
    deals = min(asked.get("deals", 0, int), limits.DEALS_IN_HAND)
    if deals > 0:
        # The page has chosen to deal, so no old game is copied for it.
        granted = replace(granted, leads_to_table=False)
        require_within(limits.NEW_GAMES, granted.player.child_id)
    db.session.commit()
    if granted.detour:
        return dict(as_json(Detour(url_for(granted.detour), granted.turn_ms)))
    standing = granted.read_standing()
    db.session.commit()
    gathered = state.gather(granted, standing, deals, asked.get("step"))
    db.session.commit()
    return dict(as_json(gathered))


def _answer_as(player: str) -> None:
    if player not in state.players_to_keep():
        abort(404)
    if player != session.get("device"):
        visitor.answer_as(player)
        refresh()


@blueprint.get("/api/players")
def list_players() -> ResponseReturnValue:
    """Whom this device may keep, and which of them has it now.

    A device sends a player pass to learn, from the reply's header, whether the pass is from here.
    """
    if "X-Player-Pass" in request.headers:
        passes.redeem(request.headers["X-Player-Pass"])
    keys, who = state.players_to_keep(), visitor.current()
    here = None if who.pupil or not keys else who.player.child_id or who.player.guest_key
    return {
        "installation": current_app.config[installation.IDENTITY],
        "players": keys,
        "here": here if here in keys else None,
    }
