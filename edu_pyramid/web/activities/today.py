"""What comes before the day's pyramids: placing a new child, a few questions, and lessons."""

from typing import Any

from flask import abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from edu_pyramid.learning.evidence import COUNTING
from edu_pyramid.learning.lessons import PLACING_MISSES, PLACING_NUMBERS, Topic
from edu_pyramid.learning.pairs import lows_of
from edu_pyramid.learning.standing import Standing
from edu_pyramid.solitaire.cards import TOTALS
from edu_pyramid.store.play import kinds
from edu_pyramid.web.activities import blueprint, passes, rewards
from edu_pyramid.web.activities.plans import plan_for
from edu_pyramid.web.activities.quick import save_answers
from edu_pyramid.web.common import shells, whats_next
from edu_pyramid.web.common.whats_next import Next
from edu_pyramid.web.setup.security import checks_its_own_token


@blueprint.get("/today")
def today() -> ResponseReturnValue:
    whats_next.stop_if_done_for_today(whats_next.require(kinds.LESSON.key))
    return render_template("activities/today.html", asks=url_for("activities.next_today"))


@blueprint.get("/lesson")
def lesson() -> ResponseReturnValue:
    """One lesson that was asked for, by its `total` and `low`."""
    asks = url_for("activities.next_today", **(chosen_topic() or abort(404))._asdict())
    whats_next.require(kinds.LESSON.key)
    return render_template("activities/today.html", asks=asks)


def chosen_topic() -> Topic | None:
    total, low = request.args.get("total", 10, int), request.args.get("low", 1, int)
    return Topic(total, low) if total in TOTALS and low in (COUNTING, *lows_of(total)) else None


@blueprint.get("/api/next/today")
def next_today() -> ResponseReturnValue:
    chosen = chosen_topic() if "low" in request.args else None
    return answer(whats_next.decide(kinds.LESSON.key), chosen)


def answer(decision: Next, chosen: Topic | None) -> dict[str, Any]:
    plan = plan_for(decision.player, decision.settings)
    return {
        **shells.answer(decision),
        **rewards.earned(decision, plan),
        "pass": passes.issue(decision.player),
        **fields(plan, chosen),
    }


def fields(plan: Standing, chosen: Topic | None) -> dict[str, Any]:
    placing = {"numbers": PLACING_NUMBERS, "misses": PLACING_MISSES}
    topic = chosen or plan.lesson
    return {
        "isChosen": bool(chosen),
        "placing": placing if plan.needs_placing else None,
        "questions": [question._asdict() for question in plan.questions],
        "lesson": topic and topic._asdict(),
    }


@blueprint.post("/api/lessons")
@checks_its_own_token
def save_lesson() -> ResponseReturnValue:
    return save_answers(kinds.LESSON)
