"""The work that no request waits for: pruning, backups, measuring deals, rebuilding evidence."""

import atexit
import threading
import time
from collections.abc import Callable
from datetime import timedelta

from flask import Flask
from sqlalchemy import delete, select, update
from sqlalchemy.exc import DBAPIError

from edu_pyramid import solver_process
from edu_pyramid.errors import InputError, SetupError
from edu_pyramid.solitaire.deal import Deal
from edu_pyramid.solitaire.yardstick import Yardstick
from edu_pyramid.store import deletion, limits
from edu_pyramid.store.classes import class_sessions
from edu_pyramid.store.database import (
    data_folder,
    db,
    installation,
    is_sqlite,
    locks,
    now,
    startup,
    trusted_time,
)
from edu_pyramid.store.database.backups import daily
from edu_pyramid.store.database.connection import LOCK_PAUSE_SECONDS, wipe_log
from edu_pyramid.store.models import (
    BluffTable,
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
_LAST_JOB_SECONDS = 5
_REST_AFTER_FAILURE_SECONDS = 10
_PRUNE_EVERY_SECONDS = 60 * 60
# This is short, since a laptop's timers stand still while it sleeps.
_TIDY_EVERY_SECONDS = 60
#: A request erases for this long, and leaves the rest of a large class to housekeeping.
_ERASING_SECONDS = 2
_backing_up = threading.Lock()


def prune() -> None:
    """Delete what has outlived its use."""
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


def measure_deals(measure: Callable[[Deal], Yardstick], most: int = _BATCH) -> int:
    """Give some games their par and usual score, newest first, and say how many."""
    waiting = select(Game.id, Game.cards, Game.piles, Game.rows, Game.total).where(
        Game.usual.is_(None)
    )
    games = db.session.execute(waiting.order_by(Game.started_at.desc()).limit(most)).all()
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


def back_up(app: Flask, *, at_once: bool = False) -> None:
    """Renew today's backup if it is due. One that fails must not hold up the other work."""
    if (folder := app.config[daily.FOLDER]) is None:
        return
    try:
        with app.app_context(), _backing_up:
            try:
                if at_once or daily.is_due(db.engine.url, folder):
                    daily.renew(db.engine, folder)
            finally:
                daily.remove_expired(folder, app.config[installation.IDENTITY], trusted_time.read())
    except (InputError, SetupError, OSError) as error:
        app.logger.error("The backup failed, and will be tried again: %s", error)
    except DBAPIError:
        app.logger.exception("The backup failed, and will be tried again")


def finish_deleting() -> None:
    """After a deletion is committed: erase what it left, as far as a moment allows.

    Each transaction is short, so that other children's moves are stored between them.
    """
    deadline = time.monotonic() + _ERASING_SECONDS
    pause_at = time.monotonic() + LOCK_PAUSE_SECONDS
    while (classroom_id := deletion.class_to_erase()) and time.monotonic() < deadline:
        deletion.erase_some(classroom_id)
        if time.monotonic() > pause_at:
            db.session.commit()
            time.sleep(2 * LOCK_PAUSE_SECONDS)
            pause_at = time.monotonic() + LOCK_PAUSE_SECONDS
    db.session.commit()
    wipe_log(db.engine)


class Housekeeping:
    """A thread for these jobs. Of all the processes on a database one works, and the rest wait."""

    def __init__(self, app: Flask) -> None:
        self._app = app
        self._thread = threading.Thread(target=self._run, name="housekeeping", daemon=True)
        self._unstarted, self._stopping = threading.Lock(), threading.Event()

    def start(self) -> None:
        if self._unstarted.acquire(blocking=False):
            self._thread.start()
            atexit.register(self._back_up_at_exit)

    def stop(self) -> None:
        """Wait for the job in hand, and never start again."""
        self._unstarted.acquire(blocking=False)
        self._stopping.set()
        atexit.unregister(self._back_up_at_exit)
        if self._thread.is_alive():
            self._thread.join()

    def _back_up_at_exit(self) -> None:
        self._stopping.set()
        if is_sqlite(self._app.config["SQLALCHEMY_DATABASE_URI"]):
            back_up(self._app, at_once=True)
            self._thread.join(_LAST_JOB_SECONDS)
            # Closing folds SQLite's log into its file, so that a copy of the file alone is whole.
            with self._app.app_context():
                db.engine.dispose()

    def _run(self) -> None:
        is_rescued = False
        while not self._stopping.is_set():
            try:
                self._work()
            except Exception:
                if self._stopping.is_set():
                    return
                self._app.logger.exception("Housekeeping failed, and will be tried again")
                # A file that was removed can be read for as long as this process has it open.
                is_gone = not self._app.config[startup.IS_THERE]()
                if is_gone and not is_rescued:
                    back_up(self._app, at_once=True)
                is_rescued = is_gone
                self._stopping.wait(_REST_AFTER_FAILURE_SECONDS)

    def _work(self) -> None:
        app = self._app
        with app.app_context():
            engine = db.engine
        with locks.housekeeper(engine) as claim:
            while not claim():
                if self._stopping.wait(_REST_SECONDS):
                    return
            prune_at = tidy_at = 0.0
            done = 1
            with solver_process.measuring() as measure:
                while not self._stopping.wait(0 if done else _REST_SECONDS) and claim():
                    with app.app_context():
                        # The backup comes first, so that no other job's fault can stop it.
                        if is_tidy_due := time.monotonic() >= tidy_at:
                            tidy_at = time.monotonic() + _TIDY_EVERY_SECONDS
                            back_up(app)
                        if time.monotonic() >= prune_at:
                            clear_out(app)
                            prune_at = time.monotonic() + _PRUNE_EVERY_SECONDS
                        if is_tidy_due:
                            class_sessions.end_forgotten()
                            db.session.commit()
                        if is_tidy_due or deletion.class_to_erase():
                            finish_deleting()
                        done = measure_deals(measure)
                        db.session.commit()
                        done += rebuild_evidence()
                        db.session.commit()
