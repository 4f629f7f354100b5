"""A player's scores, read without the events behind them."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import and_, func, select
from sqlalchemy.orm import defer

from edu_pyramid.store.database import db
from edu_pyramid.store.models import Game
from edu_pyramid.store.play.games import COUNTED
from edu_pyramid.store.play.players import Player


class GameCounts(NamedTuple):
    games: int
    finished: int
    cleared: int
    last_played: datetime | None


def game_counts(player: Player) -> GameCounts:
    totals = select(
        func.count(),
        func.count().filter(Game.over),
        func.count().filter(and_(Game.over, Game.score == 0)),
        func.max(Game.played_at),
    )
    return GameCounts(*db.session.execute(totals.where(player.games(), COUNTED)).one())


def newest(player: Player, count: int) -> list[Game]:
    """Some of the player's games, newest first."""
    games = select(Game).options(defer(Game.events)).where(player.games(), COUNTED)
    in_order = games.order_by(Game.played_at.desc(), Game.id)
    return list(db.session.scalars(in_order.limit(count)))


def finished_since(player: Player, moment: datetime) -> int:
    finished = select(func.count()).where(player.games(), COUNTED, Game.over)
    return db.session.execute(finished.where(Game.played_at >= moment)).scalar_one()
