"""What a device keeps so that it opens with no network: blank pages, and a pack for each player."""

import json
from dataclasses import replace
from datetime import timedelta
from typing import Any

from flask import (
    Blueprint,
    Response,
    abort,
    current_app,
    g,
    render_template,
    request,
    session,
    url_for,
)
from flask.typing import ResponseReturnValue
from flask_babel import force_locale, refresh

from edu_pyramid.catalogues import LANGUAGES
from edu_pyramid.store.database import installation
from edu_pyramid.web.activities import mine, passes, plans, pyramid, quick, today
from edu_pyramid.web.common import visitor, whats_next
from edu_pyramid.web.setup import assets

blueprint = Blueprint("offline", __name__)

#: By name: the template of each page that is kept, and the addresses at which it stands in.
_PAGES = {
    "front": ("offline/front.html", ["/"]),
    "mine": ("activities/home.html", ["/mine"]),
    "today": ("activities/today.html", ["/today", "/lesson"]),
    "quick": ("activities/quick.html", ["/quick"]),
    "ending": ("activities/done.html", ["/today/ending", "/done"]),
    "table": ("activities/pyramid/table.html", ["/play"]),
}
_KEPT_FOLDERS = ("activities/", "art/", "common/", "journey/", "offline/", "sessions/")


@blueprint.get("/worker.js")
def worker() -> Response:
    """A browser installs it anew when its text changes, so the text holds the version."""
    app = {
        "version": assets.version(),
        "files": [
            url_for("static", filename=name)
            for name in assets.names()
            if name.startswith(_KEPT_FOLDERS)
        ],
        "pages": {path: name for name, (_template, paths) in _PAGES.items() for path in paths},
        "languages": list(LANGUAGES),
    }
    script = json.dumps(url_for("static", filename="offline/worker.js"))
    text = f"self.APP = {json.dumps(app)};\nimportScripts({script});\n"
    return Response(text, mimetype="text/javascript")


@blueprint.get("/offline/<language>/<name>")
def blank_page(language: str, name: str) -> ResponseReturnValue:
    """A child's page with no game, token or visitor in it, so that anyone may be shown it."""
    if language not in LANGUAGES or name not in _PAGES:
        abort(404)
    g.is_blank, g.visitor = True, visitor.Visitor()
    with force_locale(language):
        if name == "table":
            return pyramid.draw_table(None, url_for("activities.next_pyramid"))
        return render_template(_PAGES[name][0], asks=url_for("activities.next_today"))


def _players() -> list[str]:
    """A class's tablet keeps nobody, since only the server can check a pupil's pictures."""
    who = visitor.current()
    if who.family or who.is_at_class_tablet:
        return [child.id for child in who.family]
    # A new key would rewrite the cookie behind the back of a sign-in.
    return [who.device] if "device" in session else []


@blueprint.get("/api/offline")
def players() -> ResponseReturnValue:
    """Whom this device may keep, and which of them has it now.

    A device sends a player pass to learn, from the reply's header, whether its pack is from here.
    """
    if "X-Player-Pass" in request.headers:
        passes.redeem(request.headers["X-Player-Pass"])
    keys, who = _players(), visitor.current()
    here = None if who.pupil or not keys else who.player.child_id or who.player.guest_key
    return {
        "installation": current_app.config[installation.IDENTITY],
        "players": keys,
        "here": here if here in keys else None,
    }


@blueprint.get("/api/offline/<player>")
def pack(player: str) -> dict[str, Any]:
    """All that the pages would be told for one player. static/offline/packs.js keeps it."""
    if player not in _players():
        abort(404)
    if player != session.get("device"):
        visitor.answer_as(player)
        refresh()
    decision = whats_next.decide(None)
    plan = plans.plan_for(decision.player, decision.settings)
    tomorrow = replace(plan, today=plan.today + timedelta(days=1))
    child = visitor.current().child
    return {
        **mine.fields(plan),
        **today.fields(plan, None),
        **quick.fields(plan, decision.settings),
        **pyramid.table_answer(decision, plan, pyramid.game_to_resume(decision, plan)),
        "laterQuestions": [question._asdict() for question in tomorrow.questions],
        "dailyGames": child and child.daily_games,
    }
