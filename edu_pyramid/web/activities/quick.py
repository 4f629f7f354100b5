"""Quick tens: its page, and the rounds that it sends."""

from typing import Any

from flask import render_template, request
from flask.typing import ResponseReturnValue

from edu_pyramid.learning.path import MAIN_STEP
from edu_pyramid.learning.rounds import parse_answers
from edu_pyramid.learning.stages import Stage, pairs_at
from edu_pyramid.learning.standing import Standing
from edu_pyramid.store import limits
from edu_pyramid.store.database import db
from edu_pyramid.store.play import kinds, late_play
from edu_pyramid.store.play.rounds import AnsweredKind
from edu_pyramid.web.activities import blueprint, passes, rewards
from edu_pyramid.web.activities.plans import plan_for
from edu_pyramid.web.common import heartbeat, json_body, shells, visitor, whats_next
from edu_pyramid.web.common.rates import count_play, require_within
from edu_pyramid.web.common.whats_next import Settings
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
    is_check = live and not live.by_group
    settings = Settings(live.step or MAIN_STEP) if live and is_check else decision.settings
    plan = plan_for(decision.player, settings)
    return {
        **shells.answer(decision),
        **rewards.earned(decision, plan),
        **fields(plan, settings),
        "pass": passes.issue(decision.player),
    }


def fields(plan: Standing, settings: Settings) -> dict[str, Any]:
    total = plan.step.total
    return {
        "total": total,
        "practise": settings.pairs,
        "fluent": [pair.low for pair in pairs_at(Stage.BY_HEART, plan.findings, total)],
    }


@blueprint.post("/api/rounds")
@checks_its_own_token
def save_round() -> ResponseReturnValue:
    return save_answers(kinds.QUICK)


def save_answers(kind: AnsweredKind) -> ResponseReturnValue:
    """It takes a player pass, and no cookie."""
    player, given_at, ended_at = passes.redeem(request.headers.get("X-Player-Pass", ""))
    body = json_body.read_object()
    piece_id, played_at = json_body.page_made_id(body), json_body.moment(body, given_at)
    if ended_at and played_at > ended_at:
        answers = parse_answers(body.get("answers"), body.get("total"))
        durations = [answer["ms"] for answer in answers]
        earlier = answers[: late_play.count_made_by(ended_at, durations, given_at, played_at)]
        body, played_at = (
            body | {"answers": earlier or passes.refuse_late_play(), "over": False},
            ended_at,
        )
    saved = kind.save(player, piece_id, body | {"over": body.get("over") is True}, played_at)
    require_within(limits.ROUND_SAVES, player.child_id)
    if saved.is_new:
        count_play(player.child_id, player.guest_key)
    receipt = {"count": saved.answer_count, **heartbeat.riding_on(body)}
    db.session.commit()
    return receipt
