"""Lets many SQLite commits share one wait for the disk.

SQLite appends each commit to one log file, so flushing the last commit flushes those before it.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from sqlalchemy import Engine, event
from sqlalchemy.pool import ConnectionPoolEntry

_FLUSHES, _PUTS_OFF = "FULL", "NORMAL"
_mode = ContextVar("mode", default=_FLUSHES)


def allow(engine: Engine) -> None:
    @event.listens_for(engine, "checkout")
    def set_mode(
        connection: sqlite3.Connection, entry: ConnectionPoolEntry, _proxy: object
    ) -> None:
        if entry.info.get("mode") != _mode.get():
            connection.execute(f"PRAGMA synchronous={_mode.get()}")
            entry.info["mode"] = _mode.get()


@contextmanager
def at_the_end(engine: Engine) -> Iterator[None]:
    """What this thread commits inside is safe from a power cut only once the block has ended."""
    before = _mode.set(_PUTS_OFF)
    try:
        yield
    finally:
        _mode.reset(before)
    with engine.begin() as connection:
        # A commit that changes nothing is not flushed. This rewrites a page, with the value it had.
        connection.exec_driver_sql("PRAGMA user_version=0")
