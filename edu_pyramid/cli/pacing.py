"""Waitress's loop, paced for hundreds of tablets that each send small, quick requests."""

import re
import time
from bisect import insort
from operator import attrgetter
from typing import Any

from waitress import wasyncore
from waitress.task import ThreadedTaskDispatcher

_MOST_THREADS = 8
#: A queue that stands still for this long is behind a slow request.
_STALL_SECONDS = 0.08
_EXTRA_THREAD_SECONDS = 1
_REST_PER_PASS, _LONGEST_REST_SECONDS = 10, 0.015


#: How long each kind of request gives way to later moves. Nobody watches a poll.
_PATIENCE_SECONDS = (
    (re.compile(r"/api/games/[^/]+/events"), 0),
    (re.compile(r"/api/(deals|class/signal|class/presence|sessions/[^/]+/board)"), 1.5),
)
_USUAL_PATIENCE_SECONDS = 1


class MovesFirst(ThreadedTaskDispatcher):
    """A queue in the order that requests fall due, so that none waits for ever."""

    def add_task(self, task: Any) -> None:
        path = getattr(task.requests[0], "path", "")
        kinds = (seconds for pattern, seconds in _PATIENCE_SECONDS if pattern.fullmatch(path))
        task.due = time.monotonic() + next(kinds, _USUAL_PATIENCE_SECONDS)
        with self.lock:
            insort(self.queue, task, key=attrgetter("due"))
            self.queue_cv.notify()


def attend(channels: dict[int, Any], workers: ThreadedTaskDispatcher) -> None:
    """Serve until interrupted.

    A pass looks at every open connection, and waitress would make several for each request,
    so there is a rest after each. One thread answers quick requests faster than several, which
    spend their time handing Python's lock around. So more are added only behind a slow request.
    """
    threads, first_in_line = 1, None
    workers.set_thread_count(threads)
    moved_at = stalled_at = time.monotonic()
    while channels:
        began = time.thread_time()
        # select() fails on file numbers past 1023. Waitress falls back to it where it must.
        wasyncore.loop(_STALL_SECONDS / 2 if workers.queue else 1, True, channels, count=1)
        time.sleep(min(_LONGEST_REST_SECONDS, _REST_PER_PASS * (time.thread_time() - began)))

        with workers.lock:
            first = workers.queue[0] if workers.queue else None
            is_calm = workers.active_count <= 1 and first is None
        now = time.monotonic()
        if first is None or first is not first_in_line:
            first_in_line, moved_at = first, now
        if now - moved_at > _STALL_SECONDS and threads < _MOST_THREADS:
            threads, moved_at, stalled_at = threads + 1, now, now
            workers.set_thread_count(threads)
        elif threads > 1 and is_calm and now - stalled_at > _EXTRA_THREAD_SECONDS:
            threads = 1
            workers.set_thread_count(threads)
