"""All that a child has played, as reports read it: four queries, however much there is."""

from datetime import date, datetime
from typing import NamedTuple

from sqlalchemy import delete, select

from edu_pyramid.learning.evidence import Evidence
from edu_pyramid.store.database import db
from edu_pyramid.store.models import BluffResult, CardGame, Game, Round
from edu_pyramid.store.play.games import COUNTED
from edu_pyramid.store.play.players import Player
from edu_pyramid.store.progress.standing import EVIDENCE_COLUMNS, evidence_of


class Result(NamedTuple):
    """A game without its events."""

    id: str
    played_at: datetime
    origin: str
    level: str
    retry: bool
    partners: bool
    over: bool
    score: int
    par: int | None
    usual: float | None
    piles: int
    rows: int
    total: int
    evidence: Evidence


class History(NamedTuple):
    """Each list is oldest first."""

    games: list[Result]
    rounds: list[tuple[datetime, Evidence]]
    card_games: list[CardGame]
    bluff_results: list[BluffResult]


_OWN_FIELDS = Result._fields[:-1]


def of(player: Player) -> History:
    columns = (getattr(Game, name).label(f"its_{name}") for name in _OWN_FIELDS)
    played = select(*columns, *EVIDENCE_COLUMNS).where(player.games(), COUNTED)
    rows = db.session.connection().execute(played)
    games = [Result._make((*row[: len(_OWN_FIELDS)], evidence_of(row))) for row in rows.all()]
    answered = select(Round.played_at, Round.evidence).where(player.rounds())
    rounds = db.session.execute(answered.order_by(Round.played_at))
    bluffed = select(BluffResult).where(player.bluff_results())
    return History(
        sorted(games, key=lambda game: game.played_at),
        [(played_at, evidence) for played_at, evidence in rounds],
        _card_games(player) if player.sees_home else [],
        list(db.session.scalars(bluffed.order_by(BluffResult.played_at))),
    )


def _card_games(player: Player) -> list[CardGame]:
    noted = select(CardGame).where(CardGame.child_id == player.child_id)
    return list(db.session.scalars(noted.order_by(CardGame.played_on, CardGame.created_at)))


def note_card_game(child_id: str, played_on: date, score: int) -> None:
    db.session.add(CardGame(child_id=child_id, played_on=played_on, score=score))


def forget_card_game(child_id: str, card_game_id: str) -> None:
    db.session.execute(delete(CardGame).filter_by(id=card_game_id, child_id=child_id))
