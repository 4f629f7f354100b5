"""Quick tens: its page, and the rounds that it sends."""

from flask import render_template, request
from flask.typing import ResponseReturnValue

from edu_pyramid.errors import InputError
from edu_pyramid.learning.fluency import Status, pairs_with
from edu_pyramid.learning.path import MAIN_STEP
from edu_pyramid.learning.rounds import parse_answers
from edu_pyramid.store import limits
from edu_pyramid.store.database import db
from edu_pyramid.store.play import kinds, rounds
from edu_pyramid.web.activities import blueprint, passes
from edu_pyramid.web.activities.plans import plan_for
from edu_pyramid.web.common import json_body, shells, visitor, whats_next
from edu_pyramid.web.common.rates import require_within
from edu_pyramid.web.setup.security import checks_its_own_token


@blueprint.get("/quick")
def quick() -> ResponseReturnValue:
    whats_next.stop_if_done_for_today(whats_next.require(kinds.QUICK.key))
    return render_template("activities/quick.html")


@blueprint.get("/api/next/quick")
def next_round() -> ResponseReturnValue:
    decision = whats_next.decide(kinds.QUICK.key)
    db.session.commit()
    live = visitor.current().class_session if decision.player.session_id else None
    # As a check for a whole class, it is the same total for all.
    plan = plan_for(decision.player, (live.step or MAIN_STEP) if live else decision.settings.step)
    total = plan.step.total
    return shells.answer(decision) | {
        "total": total,
        "fluent": [pair.low for pair in pairs_with(Status.FLUENT, plan.findings, total)],
        "pass": passes.issue(decision.player),
    }


@blueprint.post("/api/rounds")
@checks_its_own_token
def save_round() -> ResponseReturnValue:
    """It takes a player pass, and no cookie."""
    player, given_at = passes.redeem(request.headers.get("X-Player-Pass", ""))
    body = json_body.read_object()
    answers = parse_answers(body.get("answers"), body.get("total"))
    if not answers:
        raise InputError("a round needs at least one answer")
    round_id, played_at = json_body.page_made_id(body), json_body.moment(body, given_at)
    rounds.save(player, round_id, body["total"], answers, played_at, over=body.get("over") is True)
    require_within(limits.ROUND_SAVES, player.child_id)
    db.session.commit()
    return {"count": len(answers)}
