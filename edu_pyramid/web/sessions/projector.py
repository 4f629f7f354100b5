"""The view for the whole room. It never shows a child's results."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from flask import render_template, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import true

from edu_pyramid.learning.standing import Standing
from edu_pyramid.solitaire.deal import Variant
from edu_pyramid.solitaire.solver import best_line
from edu_pyramid.solitaire.table import Table
from edu_pyramid.store import limits
from edu_pyramid.store.classes import class_sessions, classrooms, session_play
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Classroom, ClassSession, Game
from edu_pyramid.store.play import games, kinds, waiting
from edu_pyramid.store.play.games import Dealt
from edu_pyramid.web.activities.pages import require_topic
from edu_pyramid.web.activities.pyramid import draw_table
from edu_pyramid.web.common import polling
from edu_pyramid.web.common.loaders import load_classroom
from edu_pyramid.web.common.rates import require_within
from edu_pyramid.web.play import dealing, permission, state
from edu_pyramid.web.play.permission import Permission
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
    classroom = load_classroom(classroom_id)
    shown, code = _on_show(classroom), classroom.code
    draw = partial(render_template, "sessions/goal.html", **shown)
    return polling.if_changed((shown, code), lambda: {"classCode": code, "html": draw()})


def _latest_game(granted: Permission, live: ClassSession | None) -> Game | None:
    """A session brings a deal of its own, so a game from before it does not count."""
    game = waiting.latest(granted.player)
    return None if game and live and game.started_at < live.started_at else game


def _start_game(granted: Permission, standing: Standing, shared: Sequence[Any]) -> Game:
    dealt = Dealt.from_json(shared[0]) if shared else dealing.deal(standing, granted.settings)
    waiting.set_aside(granted.player, true())
    frames = dealing.frames(standing, granted.settings, dealt.deal.variant.total)
    return games.start(granted.player, dealt, frames)


@blueprint.get("/classes/<classroom_id>/projector/play")
def projector_play(classroom_id: str) -> ResponseReturnValue:
    granted = permission.on_projector(load_classroom(classroom_id).id)
    live, standing = class_sessions.live(classroom_id), granted.read_standing()
    game = _latest_game(granted, live)
    if game is None or game.over:
        game = _start_game(granted, standing, live.deals if live and game is None else ())
    db.session.commit()
    gathered = state.gather(granted, standing, limits.DEALS_IN_HAND)
    gathered.games = [state.stored_game(game)]
    return draw_table(gathered, gathered.games[0], classroom_id)


@blueprint.get("/classes/<classroom_id>/projector/lesson")
def projector_lesson(classroom_id: str) -> ResponseReturnValue:
    """One pair's lesson, to go through together."""
    require_topic()
    return render_template("activities/today.html", projector=load_classroom(classroom_id).id)


@blueprint.get("/classes/<classroom_id>/projector/replay")
def projector_replay(classroom_id: str) -> ResponseReturnValue:
    """The game that the class played here, or else a best way through the deal."""
    classroom = load_classroom(classroom_id)
    require_within(limits.SEARCHES, classroom.id)
    db.session.commit()
    granted, live = permission.on_projector(classroom.id), class_sessions.live(classroom.id)
    game = _latest_game(granted, live)
    game = game or _start_game(granted, granted.read_standing(), live.deals if live else ())
    db.session.commit()
    line = [] if game.tries else best_line(Table.start(game.deal), _REPLAY_SECONDS)
    events = [{"move": str(move), "ms": 0} for move in line] or game.events
    setup = {**game.deal.to_json(), "events": events}
    back = url_for("sessions.projector", classroom_id=classroom.id)
    return render_template("reports/replay.html", setup=setup, back=back)
