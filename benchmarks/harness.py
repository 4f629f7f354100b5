"""What the benchmarks of pages share: a throwaway app, and timing with a count of queries."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

from flask import Flask
from sqlalchemy import event

from edu_pyramid.server import tune_gc
from edu_pyramid.store.database import db
from edu_pyramid.web import create_app


@contextmanager
def throwaway_app(database_url: str = "") -> Iterator[Flask]:
    with tempfile.TemporaryDirectory() as folder:
        app = create_app(Path(folder), database_url)
        app.testing = True
        yield app


def timed(app: Flask, request: Callable[[], Any], runs: int = 25) -> tuple[float, int]:
    """The median milliseconds that a request takes, and its number of queries."""
    tune_gc()
    queries, times = [], []

    def count(*statement: object) -> None:
        queries.append(statement)

    with app.app_context():
        engine = db.engine
    event.listen(engine, "before_cursor_execute", count)
    for _run in range(runs):
        queries.clear()
        start = perf_counter()
        reply = request()
        times.append(1000 * (perf_counter() - start))
        if reply.status_code >= 300:
            raise RuntimeError(f"The request failed with {reply.status}")
    event.remove(engine, "before_cursor_execute", count)
    return median(times), len(queries)
