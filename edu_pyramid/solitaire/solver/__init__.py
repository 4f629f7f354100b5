"""Par: the lowest score that a table allows, with a line of moves that reaches it.

Suits do not matter to a search, so its cards are ranks. The pyramid is a bit mask, and a pile
is an integer with its top card in the lowest bits.
"""

from functools import reduce

from edu_pyramid.solitaire.moves import Move, Take
from edu_pyramid.solitaire.solver import one_pile, three_piles
from edu_pyramid.solitaire.solver.budget import MOST_STATES, SECONDS, Budget, Solution
from edu_pyramid.solitaire.table import Table


def solve(table: Table, seconds: float = SECONDS, most_states: int = MOST_STATES) -> Solution:
    """The par, with moves that reach it and play on to the game's end."""
    search = one_pile.search if len(table.piles) == 1 else three_piles.search
    _par, proven, moves = search(table, Budget(seconds, most_states))
    table = reduce(Table.play, moves, table)
    while not table.over:
        moves.append(table.moves()[0])
        table = table.play(moves[-1])
    # After a search that was cut short, playing on may take more of the pyramid.
    return Solution(table.score, proven or table.score == 0, moves)


def best_line(table: Table, seconds: float) -> list[Move]:
    return takes_first(table, solve(table, seconds).moves)


def takes_first(table: Table, moves: list[Move]) -> list[Move]:
    """A line as a child would play it: each take comes as early as it can."""
    waiting, line = list(moves), []
    while waiting and not table.over:
        takes = (move for move in waiting if isinstance(move, Take))
        move = next((t for t in takes if all(map(table.is_available, t.cards))), waiting[0])
        waiting.remove(move)
        line.append(move)
        table = table.play(move)
    return line
