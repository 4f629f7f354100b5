"""Long work in a thread waits while play is being stored.

Python shares one core evenly between its threads, so an import would take half of it from a school.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

_is_clear = threading.Event()
_is_clear.set()


@contextmanager
def taken() -> Iterator[None]:
    _is_clear.clear()
    try:
        yield
    finally:
        _is_clear.set()


def give() -> None:
    """Never call it while holding the database's write lock, which play may be waiting for."""
    _is_clear.wait()
