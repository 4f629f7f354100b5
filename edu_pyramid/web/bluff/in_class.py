"""Bluff in a class session: each child's way to their table, and the teacher's view of them all."""

from typing import NamedTuple

from flask import Blueprint, redirect, url_for
from flask.typing import ResponseReturnValue

from edu_pyramid.bluff.house import FRIENDLY, HouseRules
from edu_pyramid.store import presences
from edu_pyramid.store.bluff import playing, seating
from edu_pyramid.store.models import Activity, ClassSession
from edu_pyramid.web.bluff.places import current_sitter, names_of
from edu_pyramid.web.bluff.routes import sit_down, to_table
from edu_pyramid.web.common.turns import take_turn

blueprint = Blueprint("bluff_in_class", __name__)


class SeatLine(NamedTuple):
    name: str
    avatar: str
    pebbles: int
    awaited: bool
    away: bool
    won: bool
    #: The pupil's id, while their hand is up.
    hand_up: str | None


class TableCard(NamedTuple):
    id: str
    flipped: int
    over: bool
    seats: list[SeatLine]


@blueprint.get("/class/bluff")
def own_table() -> ResponseReturnValue:
    turn = take_turn(Activity.BLUFF)
    if turn is None:
        return redirect(url_for("bluff.index"))
    table = seating.latest_for(current_sitter(), turn.session.id)
    if table is None:
        # A child who joined the class after the split plays with robots.
        others = seating.of_session(turn.session.id)
        house = HouseRules(**others[0].house) if others else FRIENDLY
        table = seating.open_table(house, session_id=turn.session.id)
        sit_down(table)
        seating.start(table)
    return to_table(table)


def table_cards(session: ClassSession) -> list[TableCard]:
    raised = {each.pupil_id for each in presences.of_session(session).values() if each.hand_raised}
    cards = []
    for table in seating.of_session(session.id):
        seats = seating.seats_at(table)
        game = playing.game_at(table, seats)
        lines = [
            SeatLine(
                name,
                seat.avatar,
                game.pebbles[seat.number],
                awaited=seat.number in game.waiting and not session.ended_at,
                away=not (table.over or session.ended_at) and playing.is_stood_in_for(seat),
                won=seat.number in game.winners,
                hand_up=seat.pupil_id if seat.pupil_id in raised else None,
            )
            for seat, name in zip(seats, names_of(seats), strict=True)
        ]
        cards.append(TableCard(table.id, game.flipped, table.over, lines))
    return cards
