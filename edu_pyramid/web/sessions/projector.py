"""The view for the whole room. It never shows a child's results."""

from functools import partial
from typing import Any, NamedTuple

from flask import abort, render_template, url_for
from flask.typing import ResponseReturnValue

from edu_pyramid.solitaire.deal import Variant
from edu_pyramid.solitaire.solver import best_line
from edu_pyramid.solitaire.table import Table
from edu_pyramid.store import limits
from edu_pyramid.store.classes import class_sessions, classrooms, session_play
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Classroom, ClassSession, Game
from edu_pyramid.store.play import games, kinds
from edu_pyramid.store.play.players import Player
from edu_pyramid.web.activities import today
from edu_pyramid.web.activities.plans import deal, plan_for
from edu_pyramid.web.activities.pyramid import draw_table, table_answer, take_pick
from edu_pyramid.web.common import polling, whats_next
from edu_pyramid.web.common.loaders import load_classroom
from edu_pyramid.web.common.rates import spend
from edu_pyramid.web.common.whats_next import Next, Settings
from edu_pyramid.web.sessions import blueprint

_BRICKS = Variant().size
_REPLAY_SECONDS = 0.5


class Goal(NamedTuple):
    """The class builds pyramids together, a brick for every few tens."""

    tens: int
    tens_a_brick: int

    @property
    def target(self) -> int:
        return (self.pyramids + 1) * _BRICKS * self.tens_a_brick

    @property
    def pyramids(self) -> int:
        return self.tens // (_BRICKS * self.tens_a_brick)

    @property
    def bricks(self) -> int:
        return self.tens // self.tens_a_brick % _BRICKS


def _on_show(classroom: Classroom) -> dict[str, object]:
    """What templates/sessions/goal.html draws."""
    session = class_sessions.live(classroom.id)
    if session is None or session.activity == kinds.BLUFF.key:
        return {"goal": None, "bluff": session is not None}
    # About one game from every child builds a pyramid.
    tens_a_brick = max(1, len(classrooms.pupils(classroom.id)) // 2)
    return {"goal": Goal(session_play.tens_made(session), tens_a_brick)}


@blueprint.get("/classes/<classroom_id>/projector")
def projector(classroom_id: str) -> ResponseReturnValue:
    classroom = load_classroom(classroom_id)
    return render_template("sessions/projector.html", classroom=classroom, **_on_show(classroom))


@blueprint.get("/api/classes/<classroom_id>/goal")
def poll_goal(classroom_id: str) -> ResponseReturnValue:
    shown = _on_show(load_classroom(classroom_id))
    draw = partial(render_template, "sessions/goal.html", **shown)
    return polling.if_changed(shown, lambda: {"html": draw()})


def _whole_class(classroom: Classroom) -> Player:
    """Games on the projector are a guest's, so they count for no child."""
    return Player(guest_key=f"projector:{classroom.id}")


def _settings(session: ClassSession | None) -> Settings:
    """What was picked in the projector's own menu comes before the session's."""
    picked = whats_next.guest_settings()
    if session is None or picked.picked_step:
        return picked
    return picked._replace(step=session.step or picked.step, piles=max(session.piles, picked.piles))


def _game_on_show(classroom: Classroom, *, unfinished: bool) -> Game:
    """The projector's last game, unless the session has brought a deal of its own since."""
    player, session = _whole_class(classroom), class_sessions.live(classroom.id)
    game = games.latest(player)
    from_before = game and session and game.started_at < session.started_at
    if game is None or from_before or (unfinished and game.over):
        plan = plan_for(player, _settings(session))
        shared = session.deals if session and (from_before or game is None) else None
        dealt = games.Dealt.from_json(shared[0]) if shared else deal(plan, _settings(session))
        game = games.start(player, dealt)
        db.session.commit()
    return game


@blueprint.get("/classes/<classroom_id>/projector/play")
def projector_play(classroom_id: str) -> ResponseReturnValue:
    classroom = load_classroom(classroom_id)
    return draw_table(
        _game_on_show(classroom, unfinished=True),
        asks=url_for("sessions.next_on_projector", classroom_id=classroom.id),
        room=url_for("sessions.projector", classroom_id=classroom.id),
    )


@blueprint.route("/api/classes/<classroom_id>/projector/next", methods=["GET", "POST"])
def next_on_projector(classroom_id: str) -> ResponseReturnValue:
    classroom = load_classroom(classroom_id)
    take_pick()
    decision = Next(_whole_class(classroom), _settings(class_sessions.live(classroom.id)))
    plan, game = plan_for(decision.player, decision.settings), games.latest(decision.player)
    return table_answer(decision, plan, None if game and game.over else game) | {"firstGame": False}


@blueprint.get("/classes/<classroom_id>/projector/lesson")
def projector_lesson(classroom_id: str) -> ResponseReturnValue:
    """One pair's lesson, by its `total` and `low`, to go through together."""
    where: dict[str, Any] = (today.chosen_topic() or abort(404))._asdict()
    asks = url_for("sessions.next_lesson", classroom_id=load_classroom(classroom_id).id, **where)
    home = url_for("classes.show_groups", classroom_id=classroom_id)
    return render_template("activities/today.html", asks=asks, home=home)


@blueprint.get("/api/classes/<classroom_id>/projector/lesson")
def next_lesson(classroom_id: str) -> ResponseReturnValue:
    decision = Next(_whole_class(load_classroom(classroom_id)), Settings())
    return today.answer(decision, today.chosen_topic())


@blueprint.get("/classes/<classroom_id>/projector/replay")
def projector_replay(classroom_id: str) -> ResponseReturnValue:
    """The game that the class played here, or else a best way through the deal."""
    classroom = load_classroom(classroom_id)
    spend(limits.SEARCHES, classroom.id)
    game = _game_on_show(classroom, unfinished=False)
    line = [] if game.tries else best_line(Table.start(game.deal), _REPLAY_SECONDS)
    events = [{"move": str(move), "ms": 0} for move in line] or game.events
    setup = {**game.deal.to_json(), "events": events}
    back = url_for("sessions.projector", classroom_id=classroom.id)
    return render_template("reports/replay.html", setup=setup, back=back)
