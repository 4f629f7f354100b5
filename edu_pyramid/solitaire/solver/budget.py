"""How long a search may take, how much it may remember, and what it answers."""

import time
from typing import NamedTuple

from edu_pyramid.solitaire.moves import Move

SECONDS = 5.0
#: At under 250 bytes for each state that is remembered, this is 150 MB.
MOST_STATES = 600_000


class Solution(NamedTuple):
    par: int
    #: False where the budget ran out. The par is then the best that was found.
    proven: bool
    moves: list[Move]


class StoppedError(Exception):
    """Unwinds a search."""


class Budget:
    def __init__(self, seconds: float, most_states: int) -> None:
        self._deadline = time.monotonic() + seconds
        self._most_states = most_states

    def is_spent(self, states: int) -> bool:
        return states > self._most_states or time.monotonic() > self._deadline
