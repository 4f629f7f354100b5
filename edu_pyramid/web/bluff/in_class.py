"""Bluff in a class session: each child's way to their table, and the teacher's view of them all."""

from functools import partial
from typing import NamedTuple

from flask import redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from edu_pyramid.store.classes import presences
from edu_pyramid.store.database import db
from edu_pyramid.store.models import ClassSession
from edu_pyramid.store.play import kinds
from edu_pyramid.store.play.bluff import gathering, playing, seating
from edu_pyramid.web.bluff import blueprint
from edu_pyramid.web.bluff.roles import names_of
from edu_pyramid.web.bluff.routes import table_page
from edu_pyramid.web.common import polling, visitor
from edu_pyramid.web.play import permission


class SeatLine(NamedTuple):
    name: str
    avatar: str
    pebbles: int
    awaited: bool
    away: bool
    won: bool
    pupil_id: str | None
    hand_up: bool
    is_robot: bool


class TableCard(NamedTuple):
    id: str
    flipped: int
    over: bool
    seats: list[SeatLine]


@blueprint.get("/class/bluff")
def class_table() -> ResponseReturnValue:
    granted = permission.ask(kinds.BLUFF.key)
    db.session.commit()
    granted.require()
    session, pupil = visitor.current().class_session, visitor.current().pupil
    if not (session and pupil):
        return redirect(url_for("bluff.index"))
    if table := gathering.table_of(session, pupil):
        db.session.commit()
        return redirect(table_page(table))
    gathering.wait_for_table(session, pupil)
    db.session.commit()
    return render_template("bluff/gathering.html", waiting=gathering.waiting(session))


@blueprint.get("/api/class/bluff")
def poll_seating() -> ResponseReturnValue:
    session, pupil = visitor.current().class_session, visitor.current().pupil
    if not (session and pupil):
        return {"phase": "ended"}
    gathering.seat_if_gathered(session)
    db.session.commit()
    phase = "waiting" if gathering.is_waiting(session, pupil) else "seated"
    waiting = gathering.waiting(session)
    draw = partial(render_template, "bluff/waiting.html", waiting=waiting)
    state = phase, [each.id for each in waiting]
    return polling.if_changed(state, lambda: {"phase": phase, "html": draw()})


def table_cards(session: ClassSession) -> list[TableCard]:
    everyone = presences.of_session(session)
    raised = {key for key, each in everyone.items() if each.hand_raised}
    recorded = {key: each.name for key, each in everyone.items() if session.ended_at}
    cards = []
    for table in seating.of_session(session.id):
        seats = seating.seats_at(table)
        game, away = playing.game_at(table, seats), playing.stand_ins(table, seats)
        lines = [
            SeatLine(
                recorded.get(seat.pupil_id or "", name),
                seat.avatar,
                game.pebbles[seat.number],
                awaited=seat.number in game.waiting and not session.ended_at,
                away=away[seat.number] and not session.ended_at,
                won=seat.number in game.winners,
                pupil_id=seat.pupil_id,
                hand_up=seat.pupil_id in raised,
                is_robot=bool(seat.robot),
            )
            for seat, name in zip(seats, names_of(seats), strict=True)
        ]
        cards.append(TableCard(table.id, game.flipped, table.over, lines))
    return cards
