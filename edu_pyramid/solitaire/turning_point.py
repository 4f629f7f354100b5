"""Where a lost game turned: the last table from which the pyramid could still be cleared."""

import time
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from edu_pyramid.solitaire.deal import Deal
from edu_pyramid.solitaire.moves import Move
from edu_pyramid.solitaire.solver import solve, takes_first
from edu_pyramid.solitaire.solver.bound import Pyramid
from edu_pyramid.solitaire.table import Table


class TurningPoint(NamedTuple):
    #: How many of the player's moves stand.
    kept: int
    #: Moves that clear the pyramid from there. The first is the better move.
    line: list[Move]


def find_turning_point(deal: Deal, moves: Sequence[Move], seconds: float) -> TurningPoint | None:
    """None where the pyramid was cleared or never could be, or where the time runs out."""
    deadline = time.monotonic() + seconds
    tables = list(accumulate(moves, Table.play, initial=Table.start(deal)))
    if tables[-1].score == 0:
        return None
    # No move can lower par, so all the tables that can be cleared come before all that cannot.
    found, low, high = None, 0, len(tables)
    while low < high:
        middle = (low + high) // 2
        table = tables[middle]
        if _is_plainly_lost(table):
            high = middle
            continue
        par, proven, line = solve(table, deadline - time.monotonic())
        if par == 0:
            found, low = TurningPoint(middle, takes_first(table, line)), middle + 1
        elif proven:
            high = middle
        else:
            return None
    return found


def _is_plainly_lost(table: Table) -> bool:
    """Whether the quick bound shows a loss, so that the solver need not search."""
    pyramid = Pyramid(table)
    return pyramid.bound(pyramid.shape, pyramid.unspent) > 0
