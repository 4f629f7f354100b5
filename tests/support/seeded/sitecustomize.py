"""Gives each test the same deals on every run, in its own process and in the servers it uses.

Python imports a module of this name as it starts, and conftest.py puts this folder on PYTHONPATH.
"""

import gc
import os
import random
import secrets
import sys
from collections import defaultdict
from itertools import count
from pathlib import Path

#: It names a file that holds the running test's name, since one server outlasts many tests.
SEED_FILE = "TEST_SEED_FILE"
_DEALERS = ("edu_pyramid.web.", "edu_pyramid.store.play.")

_draws = defaultdict(count)
_real_init = random.Random.__init__


def _next_seed():
    """None unless it is one of the app's dealers that asks for a generator."""
    asker = sys._getframe(2).f_globals.get("__name__", "")
    if not asker.startswith(_DEALERS):
        return None
    key = f"{Path(os.environ[SEED_FILE]).read_text(encoding='utf-8')} {asker}"
    return f"{key} {next(_draws[key])}"


def _init(self, seed=None):
    _real_init(self, _next_seed() if seed is None else seed)


def _system_random():
    seed = _next_seed()
    return random.Random(seed) if seed else random.SystemRandom()


random.Random.__init__ = _init
secrets.SystemRandom = _system_random
# With the usual threshold, a tenth of the time goes on looking for garbage.
gc.set_threshold(50_000)
