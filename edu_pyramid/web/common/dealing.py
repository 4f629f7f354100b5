"""Slow deals are searched for one at a time, since each search slows every other request."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from edu_pyramid.store.database import db

_SLOW_LEVELS = ("tricky", "even")
_searching = threading.Lock()


@contextmanager
def turn(level: object) -> Iterator[None]:
    """Before a slow level it commits, so that no connection or write lock is held in the queue."""
    if level in _SLOW_LEVELS:
        db.session.commit()
        with _searching:
            yield
    else:
        yield
