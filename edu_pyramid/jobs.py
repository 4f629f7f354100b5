"""The work that no request waits for: pruning, backups, measuring deals, rebuilding evidence."""

import threading
import time
from collections.abc import Callable
from datetime import timedelta

from flask import Flask
from sqlalchemy import delete, select, update

from edu_pyramid import solver_process
from edu_pyramid.errors import InputError, SetupError
from edu_pyramid.solitaire.deal import Deal
from edu_pyramid.solitaire.yardstick import Yardstick
from edu_pyramid.store import deletion, limits
from edu_pyramid.store.classes import class_sessions
from edu_pyramid.store.database import data_folder, db, housekeeper, now, trusted_time
from edu_pyramid.store.database.backups import daily
from edu_pyramid.store.models import (
    BluffTable,
    ClassSession,
    Game,
    Import,
    Invitation,
    SignIn,
    Throttle,
    deal_of,
)
from edu_pyramid.store.play.kind import evidence_fields
from edu_pyramid.store.play.kinds import JUDGED

_BATCH = 20
_ABANDONED_AFTER = timedelta(minutes=10)
_REST_SECONDS = 1
_REST_AFTER_FAILURE_SECONDS = 10
_PRUNE_EVERY_SECONDS = 60 * 60
# Often, since a laptop's timers stand still while it sleeps.
_TIDY_EVERY_SECONDS = 60


def prune() -> None:
    """Delete what has outlived its use."""
    class_sessions.end(ClassSession.started_at < now() - limits.SESSION_LIFE)
    moment = trusted_time.read()
    guests_from = moment - limits.GUEST_GAME_LIFE
    for model in (kind.model for kind in JUDGED):
        of_guests = delete(model).where(model.child_id.is_(None))
        db.session.execute(of_guests.where(model.arrived_at < guests_from))
    for stale in (
        # A page that is still playing one of these offline makes it again from its outbox.
        delete(Game).where(
            Game.event_count == 0, Game.arrived_at < moment - limits.UNPLAYED_GAME_LIFE
        ),
        delete(BluffTable).where(BluffTable.changed_at < moment - limits.TABLE_LIFE),
        delete(Import).where(Import.created_at < moment - limits.UNDO_LIFE),
        delete(Invitation).where(Invitation.expires_at < moment),
        delete(SignIn).where(SignIn.expires_at < moment),
        delete(Throttle).where(Throttle.expires_at < moment),
    ):
        db.session.execute(stale)


def clear_out(app: Flask) -> None:
    """Prune the database and the data folder, as far as the clock can be believed."""
    if not trusted_time.follow_clock():
        app.logger.warning(
            "The clock says %s, which is over %d days later than when the server last ran. "
            "If that is wrong, put it right. Nothing more expires for %d days.",
            *(now().date(), trusted_time.CLOCK_LEAP.days, trusted_time.CLOCK_DOUBT.days),
        )
    data_folder.remove_expired_safety_copies(app.config["DATA_FOLDER"], trusted_time.read())
    prune()
    db.session.commit()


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


def rebuild_evidence() -> int:
    """Keep the evidence of some play that was abandoned, or whose copy is of an old version.

    Until then each reader works it out from the log. Returns how many were done.
    """
    rebuilt = []
    for kind in JUDGED:
        waiting = select(*kind.columns("id", kind.log, *kind.set_up)).where(
            kind.stale, kind.model.arrived_at < now() - _ABANDONED_AFTER
        )
        for row in db.session.execute(waiting.limit(_BATCH)).all():
            log = getattr(row, kind.log)
            unchanged = update(kind.model).filter_by(id=row.id, **{kind.log_length: len(log)})
            rebuilt.append(unchanged.values(evidence_fields(kind.judge(row, log))))
    # The first write takes SQLite's lock, so all the judging comes before it.
    for change in rebuilt:
        db.session.execute(change)
    return len(rebuilt)


def back_up(app: Flask) -> None:
    """A backup that fails must not hold up the other work."""
    with app.app_context():
        moment = trusted_time.read()
    try:
        if folder := app.config[daily.FOLDER]:
            daily.keep_up(app.config["SQLALCHEMY_DATABASE_URI"], folder, moment)
        else:
            # Deleted children must also age out of the copies that `open` once made.
            daily.remove_expired(daily.usual_folder(app.config["DATA_FOLDER"]), moment)
    except (InputError, SetupError, OSError) as error:
        app.logger.error("The daily backup failed, and will be tried again: %s", error)


def _run(app: Flask) -> None:
    while threading.main_thread().is_alive():
        try:
            _work(app)
        except Exception:
            if threading.main_thread().is_alive():
                app.logger.exception("Housekeeping failed, and will be tried again")
            time.sleep(_REST_AFTER_FAILURE_SECONDS)


def _work(app: Flask) -> None:
    """Of all the processes on a database, one works. The others wait to take over from it."""
    with app.app_context():
        engine = db.engine
    with housekeeper.candidate(engine) as claim:
        while not claim():
            time.sleep(_REST_SECONDS)
        prune_at = tidy_at = 0.0
        with solver_process.measuring() as measure:
            while claim():
                with app.app_context():
                    if time.monotonic() >= prune_at:
                        clear_out(app)
                        prune_at = time.monotonic() + _PRUNE_EVERY_SECONDS
                    if time.monotonic() >= tidy_at:
                        tidy_at = time.monotonic() + _TIDY_EVERY_SECONDS
                        back_up(app)
                        deletion.wipe_traces()
                    done = measure_deals(measure)
                    db.session.commit()
                    done += rebuild_evidence()
                    db.session.commit()
                time.sleep(0 if done else _REST_SECONDS)


def init_app(app: Flask) -> None:
    unstarted = threading.Lock()

    # Started by a request, since a thread does not survive a server's fork.
    @app.before_request
    def start_once() -> None:
        if not app.testing and unstarted.acquire(blocking=False):
            threading.Thread(target=_run, args=[app], name="housekeeping", daemon=True).start()
