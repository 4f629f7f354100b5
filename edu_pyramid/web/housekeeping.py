"""The work that no request waits for, done by one thread in each process."""

import threading
import time

from flask import Flask

from edu_pyramid.store import data_folder, pruning
from edu_pyramid.store.database import db

_PRUNE_EVERY_SECONDS = 60 * 60


def _run(app: Flask) -> None:
    while True:
        try:
            with app.app_context():
                pruning.prune()
                db.session.commit()
            data_folder.remove_expired_safety_copies(app.config["DATA_FOLDER"])
        except Exception:
            app.logger.exception("Pruning failed, and will be tried again")
        time.sleep(_PRUNE_EVERY_SECONDS)


def init_app(app: Flask) -> None:
    unstarted = threading.Lock()

    # Started by a request, since a thread does not survive a server's fork.
    @app.before_request
    def start_once() -> None:
        if not app.testing and unstarted.acquire(blocking=False):
            threading.Thread(target=_run, args=[app], name="housekeeping", daemon=True).start()
