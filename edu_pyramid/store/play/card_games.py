"""Games with real cards, which a parent notes afterwards."""

from datetime import UTC, date, datetime, time
from typing import Any

from sqlalchemy import ColumnElement, delete

from edu_pyramid.solitaire.deal import Variant
from edu_pyramid.store.database import db, upsert
from edu_pyramid.store.models import CardGame
from edu_pyramid.store.play.fields import Fields, one_of, time_in
from edu_pyramid.store.play.kind import Kind, Piece


class CardGames(Kind):
    key, list_name, model = "real_cards", "card_games", CardGame
    dated_by, arrived_by = "played_on", "created_at"
    shown = ("score", "created_at")
    exported = identity = ("played_on", "score", "created_at")

    def spans(self, start: datetime, end: datetime) -> ColumnElement[bool]:
        return CardGame.played_on.between(start.date(), end.date())

    def is_before(self, moment: datetime) -> ColumnElement[bool]:
        return CardGame.played_on < moment.date()

    def piece(self, row: Any) -> Piece:
        # The time only puts it in order among the other play.
        noon = datetime.combine(row.played_on, time(12), UTC)
        when = row.created_at if row.created_at.date() == row.played_on else noon
        return Piece(self.key, row, when, won=row.score == 0, noted_day=row.played_on)

    def from_export(self, fields: Fields) -> Fields:
        return {
            "played_on": time_in(fields, "played_on").date(),
            "score": one_of(fields, "score", range(Variant().size + 1)),
            "created_at": time_in(fields, "created_at"),
        }


def add(child_id: str, played_on: date, score: int) -> None:
    db.session.add(CardGame(child_id=child_id, played_on=played_on, score=score))


def remove(child_id: str, card_game_id: str) -> Fields | None:
    """Returns what `put_back` needs, as JSON, unless the game had gone already."""
    removed = delete(CardGame).filter_by(id=card_game_id, child_id=child_id)
    columns = (CardGame.played_on, CardGame.score, CardGame.created_at)
    if (row := db.session.execute(removed.returning(*columns)).first()) is None:
        return None
    times = {"played_on": row.played_on.isoformat(), "created_at": row.created_at.isoformat()}
    return {"id": card_game_id, "score": row.score, **times}


def put_back(child_id: str, removed: Fields) -> None:
    """It takes its old id, so putting it back twice makes one game."""
    game = upsert(CardGame).values(
        id=removed["id"],
        child_id=child_id,
        score=removed["score"],
        played_on=date.fromisoformat(removed["played_on"]),
        created_at=datetime.fromisoformat(removed["created_at"]),
    )
    db.session.execute(game.on_conflict_do_nothing())
