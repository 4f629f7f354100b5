"""`edu-pyramid solve`"""

import click

from edu_pyramid.cli.json_lines import answer_each_line
from edu_pyramid.solitaire import solver
from edu_pyramid.solitaire.positions import parse_position
from edu_pyramid.solitaire.solver.budget import SECONDS


@click.command()
@click.option(
    "--seconds",
    type=click.FloatRange(0),
    default=SECONDS,
    show_default=True,
    help="The longest search for one position.",
)
def solve(seconds: float) -> None:
    """Find the lowest score of positions, read as JSON Lines from standard input.

    \b
    In:  {"cards": ["4S", "10C", ...], "piles": 1, "moves": ["2C+8S", "turn"]}
    Out: {"par": 2, "proven": true, "moves": ["7H+3C", "turn:1", ...]}

    The moves go on from the position to the game's end. Where time or memory runs out, "proven"
    is false and "par" is the best score found.
    """

    def answer(position: object) -> dict[str, object]:
        par, proven, moves = solver.solve(parse_position(position), seconds)
        return {"par": par, "proven": proven, "moves": [str(move) for move in moves]}

    answer_each_line(answer)
