"""The results of games of bluff, which outlast their tables."""

from collections.abc import Sequence
from typing import Any

from edu_pyramid.bluff.house import FEWEST_PLAYERS, MOST_PLAYERS
from edu_pyramid.bluff.rules import Game
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import BluffResult, BluffTable, Pupil, Seat
from edu_pyramid.store.play.fields import Fields, flags, one_of, time_in
from edu_pyramid.store.play.kind import Kind, Piece

_MOST_PEBBLES = 10_000


class BluffResults(Kind):
    """A bluff is part of the game, so it gives no evidence about the pairs."""

    key, list_name, model = "bluff", "bluff_results", BluffResult
    shown = ("make_ten", "players", "pebbles", "won", "finished_by_robot")
    exported = ("played_at", *shown)
    identity = ("played_at", "players", "pebbles")

    def piece(self, row: Any) -> Piece:
        return Piece(self.key, row, row.played_at, won=row.won)

    def from_export(self, fields: Fields) -> Fields:
        return {
            "played_at": time_in(fields, "played_at"),
            "players": one_of(fields, "players", range(FEWEST_PLAYERS, MOST_PLAYERS + 1)),
            "pebbles": one_of(fields, "pebbles", range(_MOST_PEBBLES)),
            **flags({"finished_by_robot": False} | fields, "make_ten", "won", "finished_by_robot"),
        }


def record(table: BluffTable, game: Game, seats: Sequence[Seat], away: Sequence[bool]) -> None:
    """Store each child's result. A game that a robot finished for them is not their win."""
    for seat in seats:
        if seat.child_id and seat.played:
            pupil = db.session.get(Pupil, seat.pupil_id) if seat.pupil_id else None
            result = BluffResult(
                child_id=seat.child_id,
                classroom_id=pupil.classroom_id if pupil else None,
                session_id=table.session_id if pupil else None,
                played_at=now(),
                make_ten=game.house.make_ten,
                players=len(seats),
                pebbles=game.pebbles[seat.number],
                won=seat.number in game.winners and not away[seat.number],
                finished_by_robot=away[seat.number],
            )
            db.session.add(result)
