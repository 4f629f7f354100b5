"""What is worked out about a game after it is stored, so that no request waits for it."""

from collections.abc import Callable
from datetime import timedelta

from sqlalchemy import select, update

from edu_pyramid.learning import evidence
from edu_pyramid.solitaire.deal import Deal
from edu_pyramid.solitaire.yardstick import Yardstick
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Game, deal_of

_BATCH = 20
_ABANDONED_AFTER = timedelta(minutes=10)


def measure_deals(measure: Callable[[Deal], Yardstick]) -> int:
    """Give some games their par and usual score, newest first, and say how many."""
    waiting = select(Game.id, Game.cards, Game.piles, Game.rows, Game.total).where(
        Game.usual.is_(None)
    )
    games = db.session.execute(waiting.order_by(Game.started_at.desc()).limit(_BATCH)).all()
    # Give the connection back, and hold no lock, while the solver runs.
    db.session.rollback()
    for game_id, found in [(game.id, measure(deal_of(game))) for game in games]:
        db.session.execute(update(Game).where(Game.id == game_id).values(**found._asdict()))
    return len(games)


def keep_evidence_of_abandoned_games() -> int:
    """A finished game has its evidence from its last move. Say how many others got theirs."""
    waiting = select(Game).where(
        Game.evidence.is_(None), Game.arrived_at < now() - _ABANDONED_AFTER
    )
    games = db.session.scalars(waiting.limit(_BATCH)).all()
    for game, shown in [(game, evidence.from_game(game.deal, game.events)) for game in games]:
        unchanged = update(Game).filter_by(id=game.id, event_count=game.event_count)
        db.session.execute(unchanged.values(evidence=shown))
    return len(games)
