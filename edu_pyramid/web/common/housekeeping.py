"""The work that no request waits for, done by one thread in each process."""

import threading
import time

from flask import Flask

from edu_pyramid import solver_process
from edu_pyramid.store import backlog, data_folder, deletion, pruning
from edu_pyramid.store.database import db

_REST_SECONDS = 1
_REST_AFTER_FAILURE_SECONDS = 10
_PRUNE_EVERY_SECONDS = 60 * 60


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
                    pruning.prune()
                    db.session.commit()
                    deletion.wipe_traces()
                    prune_at = time.monotonic() + _PRUNE_EVERY_SECONDS
                done = backlog.measure_deals(measure)
                db.session.commit()
                done += backlog.keep_evidence_of_abandoned_games()
                db.session.commit()
            time.sleep(0 if done else _REST_SECONDS)


def init_app(app: Flask) -> None:
    unstarted = threading.Lock()

    # Started by a request, since a thread does not survive a server's fork.
    @app.before_request
    def start_once() -> None:
        if not app.testing and unstarted.acquire(blocking=False):
            threading.Thread(target=_run, args=[app], name="housekeeping", daemon=True).start()
