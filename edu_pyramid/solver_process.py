"""A process that measures deals. A thread would slow every request, through Python's one lock."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection

from edu_pyramid.solitaire import yardstick
from edu_pyramid.solitaire.deal import Deal
from edu_pyramid.solitaire.yardstick import Yardstick


@contextmanager
def measuring() -> Iterator[Callable[[Deal], Yardstick]]:
    # Forking a process that has threads is not safe.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    with theirs:
        context.Process(target=_answer, args=[theirs], daemon=True).start()

    def measure(deal: Deal) -> Yardstick:
        ours.send(deal)
        found: Yardstick = ours.recv()
        return found

    with ours:
        yield measure


def _answer(server: Connection) -> None:
    """Ends when the pipe closes, as it does however the server ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)
    with suppress(EOFError, OSError):
        while True:
            server.send(yardstick.measure(server.recv()))
