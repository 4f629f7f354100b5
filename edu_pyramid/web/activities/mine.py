"""The child's home, with their journey and their places, and the happy ending of a day."""

from typing import Any

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from edu_pyramid.learning.path import PATH
from edu_pyramid.learning.standing import Standing
from edu_pyramid.store import limits
from edu_pyramid.store.database import db
from edu_pyramid.store.progress import finds
from edu_pyramid.web.activities import blueprint, passes, rewards
from edu_pyramid.web.activities.plans import plan_for
from edu_pyramid.web.common import activity_list, json_body, shells, whats_next
from edu_pyramid.web.common.rates import require_within
from edu_pyramid.web.setup.security import checks_its_own_token


@blueprint.get("/mine")
def mine() -> ResponseReturnValue:
    whats_next.require(None)
    return render_template("activities/home.html")


@blueprint.get("/done")
def done() -> ResponseReturnValue:
    whats_next.stop_if_done_for_today(whats_next.require(None))
    return redirect(url_for("activities.table"))


@blueprint.get("/today/ending")
def end_of_day() -> ResponseReturnValue:
    whats_next.require(None)
    return render_template("activities/done.html")


@blueprint.get("/api/next")
def who_is_here() -> ResponseReturnValue:
    """For a page that needs nothing of its own."""
    return shells.answer(whats_next.decide(None))


@blueprint.get("/api/next/mine")
def earned() -> ResponseReturnValue:
    decision = whats_next.decide(None)
    plan = plan_for(decision.player, decision.settings)
    return {
        **shells.answer(decision),
        **rewards.earned(decision, plan),
        **fields(plan),
        "pass": passes.issue(decision.player),
    }


def fields(plan: Standing) -> dict[str, Any]:
    # Make 5 on three rows is a stop only for a child who began there.
    first = (
        0 if any(game.step == PATH[0].key for game in plan.history) else min(1, plan.place.number)
    )
    stops = [
        step._asdict()
        | {
            "name": activity_list.step_name(step.rows, step.total, step.level),
            "isAhead": number > plan.place.number,
        }
        for number, step in enumerate(PATH[: plan.place.number + 2])
        if number >= first
    ]
    return {
        "stops": stops,
        "companions": [each._asdict() for each in whats_next.free_companions()],
    }


@blueprint.post("/api/spots")
@checks_its_own_token
def arrange_finds() -> ResponseReturnValue:
    """It takes a player pass, and no cookie. A guest's device keeps its own."""
    player_pass = passes.redeem(request.headers.get("X-Player-Pass", ""))
    player, body = player_pass.player, json_body.read_object()
    player_pass.require_good_at(json_body.moment(body, player_pass.given_at))
    spots = finds.parse_spots(body.get("spots"))
    require_within(limits.ROUND_SAVES, player.child_id)
    if player.child_id:
        finds.arrange(player.child_id, spots)
    db.session.commit()
    return {"count": len(spots)}
