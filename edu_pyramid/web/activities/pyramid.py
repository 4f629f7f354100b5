"""The page with the table on it, and what it is told to play next."""

from time import monotonic
from typing import Any

from flask import redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from edu_pyramid.errors import require_one_of
from edu_pyramid.learning.path import STEPS
from edu_pyramid.learning.standing import Standing
from edu_pyramid.solitaire.deal import PILES
from edu_pyramid.solitaire.events import MAX_EVENTS
from edu_pyramid.store import limits
from edu_pyramid.store.classes import class_sessions
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Game
from edu_pyramid.store.play import games
from edu_pyramid.store.play.games import Dealt
from edu_pyramid.store.play.kinds import PYRAMID
from edu_pyramid.web.activities import blueprint, passes, plans, rewards
from edu_pyramid.web.activities.games_api import game_json
from edu_pyramid.web.common import activity_list, companions, json_body, shells, visitor, whats_next
from edu_pyramid.web.common.rates import count_play, require_within
from edu_pyramid.web.common.whats_next import Next, Wish

#: Some deals are slow to find. A page that gets fewer than it wanted asks again.
_DEALING_SECONDS = 0.1
_WISH_FIELDS = ("today", "step", "with")


@blueprint.get("/play")
def table() -> ResponseReturnValue:
    if "guest" in request.args:
        session[visitor.AS_GUEST] = True
        return redirect(url_for("activities.table"))
    decision = whats_next.require(PYRAMID.key, _wish())
    plan = plans.plan_for(decision.player, decision.settings)
    may_carry_over = decision.player.classroom_id and not decision.settings.shared_deals
    game = games.carry_over(decision.player) if may_carry_over else None
    if (game := game or game_to_resume(decision, plan)) is None:
        whats_next.stop_if_done_for_today(decision)
        [dealt, *_later] = _deals(decision, plan, 1)
        require_within(limits.NEW_GAMES, decision.player.child_id)
        count_play(decision.player.child_id, decision.player.guest_key)
        game = games.start(decision.player, dealt)
    visitor.keep_signed_in()
    db.session.commit()
    wished: dict[str, Any] = {name: request.args.get(name) for name in _WISH_FIELDS}
    return draw_table(game, url_for("activities.next_pyramid", **wished))


def _wish() -> Wish | None:
    """None where the table was not opened from the child's home."""
    if not any(name in request.args for name in _WISH_FIELDS):
        return None
    step = request.args.get("step")
    return Wish(step if step in STEPS else None, request.args.get("with"))


def draw_table(game: Game | None, asks: str, room: str | None = None) -> str:
    """`asks` is where the page asks what comes next. `room` is the projector's way back."""
    return render_template(
        "activities/pyramid/table.html",
        game=game,
        asks=asks,
        steps=activity_list.named_steps(),
        home=room or url_for("front.index"),
        on_projector=bool(room),
    )


@blueprint.route("/api/next/pyramid", methods=["GET", "POST"])
def next_pyramid() -> ResponseReturnValue:
    take_pick()
    decision = whats_next.decide(PYRAMID.key, _wish())
    db.session.commit()
    if decision.detour:
        return shells.answer(decision)
    plan = plans.plan_for(decision.player, decision.settings)
    return table_answer(decision, plan, game_to_resume(decision, plan))


def take_pick() -> None:
    """A POST brings what the player has just picked in the menu."""
    if request.method == "POST":
        body = json_body.read_object()
        choices: dict[str, Any] = {"step": ("", *STEPS), "piles": PILES}
        whats_next.remember_pick(
            {key: require_one_of(key, body[key], choices[key]) for key in choices if key in body}
        )


def table_answer(decision: Next, plan: Standing, game: Game | None) -> dict[str, Any]:
    player, settings, child = decision.player, decision.settings, visitor.current().child
    wanted = min(request.args.get("deals", 1, int), limits.DEALS_IN_HAND)
    require_within(limits.NEW_GAMES, player.child_id)
    earned = rewards.earned(decision, plan)
    companion = companions.of(player)
    deals = _deals(decision, plan, wanted)
    if settings.shared_deals and game:
        deals.append(deals.pop(0))
    return {
        **shells.answer(decision),
        **earned,
        "companion": companion and companion._asdict(),
        "isDayComplete": plan.has_had_a_days_play,
        "game": game and game_json(game),
        "pass": passes.issue(player),
        "deals": [dealt.to_json() for dealt in deals],
        "shared": bool(settings.shared_deals),
        # Deals in hand still suit the player for as long as this stays the same.
        "dealtFor": [plan.step.key, plan.on_path, settings.piles, len(plan.pairs), settings.pairs],
        "picked": {"step": settings.picked_step or "", "piles": settings.piles},
        "firstGame": not games.knows_how_to_play(player, game),
        # A child's sheet starts open. A guest's device remembers its own.
        "sheetOpen": child.sheet_open is not False if child else None,
        "sheetPinned": settings.sheet_pinned,
        "fading": plans.fading(plan, settings),
        "guarded": plan.is_guarded,
        "isLessonDue": not player.session_id and plan.lesson is not None,
    }


def game_to_resume(decision: Next, plan: Standing) -> Game | None:
    """A game that was begun may always be finished. An untouched deal must still be wanted."""
    player, saved_at, wish = decision.player, decision.settings.saved_at, _wish()
    game = games.latest(player)
    # An earlier version stored a full game as unfinished.
    if game is None or game.over or game.event_count >= MAX_EVENTS:
        return None
    if (game.partners, game.companion_id) != (player.partners, player.companion_id):
        return None
    step = plan.step
    suits = (game.step, game.rows, game.total) == (plan.step_key, step.rows, step.total)
    if wish and wish.step and not player.session_id and not (suits and game.level == step.level):
        return None
    # A deal that a script has started for the player waits for them, whatever its shape.
    is_unsuited = (game.step or wish) and not (suits and len(game.deal.pairs) == len(plan.pairs))
    is_from_elsewhere = game.classroom_id != player.classroom_id
    outdated = (saved_at and game.started_at < saved_at) or is_unsuited or is_from_elsewhere
    return game if game.tries or not (outdated or decision.is_done_for_today) else None


def _deals(decision: Next, plan: Standing, wanted: int) -> list[Dealt]:
    """All of a class's shared deals, from the one that this child has reached, or else new ones."""
    shared, who = decision.settings.shared_deals, visitor.current()
    if shared and who.class_session and who.pupil:
        reached = class_sessions.finished(who.class_session, who.pupil) % len(shared)
        return [Dealt.from_json(each) for each in (*shared[reached:], *shared[:reached])]
    deals: list[Dealt] = []
    deadline = monotonic() + _DEALING_SECONDS
    while len(deals) < wanted and not (deals and monotonic() > deadline):
        deals.append(plans.deal(plan, decision.settings))
    return deals
