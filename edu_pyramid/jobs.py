"""The work that no request waits for: pruning, and measuring deals. Each process has one thread."""

import threading
import time
from collections.abc import Callable
from datetime import timedelta

from flask import Flask
from sqlalchemy import delete, select, update

from edu_pyramid import solver_process
from edu_pyramid.learning import evidence
from edu_pyramid.solitaire.deal import Deal
from edu_pyramid.solitaire.yardstick import Yardstick
from edu_pyramid.store import deletion, limits
from edu_pyramid.store.classes import class_sessions
from edu_pyramid.store.database import data_folder, db, now
from edu_pyramid.store.models import (
    BluffTable,
    ClassSession,
    Game,
    Invitation,
    SignIn,
    Throttle,
    deal_of,
)

_BATCH = 20
_ABANDONED_AFTER = timedelta(minutes=10)
_REST_SECONDS = 1
_REST_AFTER_FAILURE_SECONDS = 10
_PRUNE_EVERY_SECONDS = 60 * 60


def prune() -> None:
    """Delete what has outlived its use."""
    class_sessions.end(ClassSession.started_at < now() - limits.SESSION_LIFE)
    for stale in (
        delete(Game).where(
            Game.child_id.is_(None), Game.arrived_at < now() - limits.GUEST_GAME_LIFE
        ),
        # A page that is still playing one of these offline makes it again from its outbox.
        delete(Game).where(
            Game.event_count == 0, Game.arrived_at < now() - limits.UNPLAYED_GAME_LIFE
        ),
        delete(BluffTable).where(BluffTable.changed_at < now() - limits.TABLE_LIFE),
        delete(Invitation).where(Invitation.expires_at < now()),
        delete(SignIn).where(SignIn.expires_at < now()),
        delete(Throttle).where(Throttle.expires_at < now()),
    ):
        db.session.execute(stale)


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


def _run(app: Flask) -> None:
    while threading.main_thread().is_alive():
        try:
            _work(app)
        except Exception:
            if threading.main_thread().is_alive():
                app.logger.exception("Housekeeping failed, and will be tried again")
            time.sleep(_REST_AFTER_FAILURE_SECONDS)


def _work(app: Flask) -> None:
    prune_at = 0.0
    with solver_process.measuring() as measure:
        while True:
            with app.app_context():
                if time.monotonic() >= prune_at:
                    data_folder.remove_expired_safety_copies(app.config["DATA_FOLDER"])
                    prune()
                    db.session.commit()
                    deletion.wipe_traces()
                    prune_at = time.monotonic() + _PRUNE_EVERY_SECONDS
                done = measure_deals(measure)
                db.session.commit()
                done += keep_evidence_of_abandoned_games()
                db.session.commit()
            time.sleep(0 if done else _REST_SECONDS)


def init_app(app: Flask) -> None:
    unstarted = threading.Lock()

    # Started by a request, since a thread does not survive a server's fork.
    @app.before_request
    def start_once() -> None:
        if not app.testing and unstarted.acquire(blocking=False):
            threading.Thread(target=_run, args=[app], name="housekeeping", daemon=True).start()
