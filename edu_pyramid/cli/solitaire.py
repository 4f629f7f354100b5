"""`edu-pyramid deal`, `edu-pyramid replay` and `edu-pyramid solve`"""

from random import Random

import click

from edu_pyramid.cli.json_lines import answer_each_line, write
from edu_pyramid.solitaire import solver
from edu_pyramid.solitaire.deal import Variant, most_rows
from edu_pyramid.solitaire.dealer import LEVELS, make_deal
from edu_pyramid.solitaire.positions import parse_position, replay_position
from edu_pyramid.solitaire.solver.budget import SECONDS


@click.command(context_settings={"show_default": True})
@click.option("--level", type=click.Choice(LEVELS), default="gentle", help="The kind of deal.")
@click.option("--piles", default=1, help="Discard piles: 1 or 3.")
@click.option("--rows", type=int, help="3 to 6.  [default: the most that the total allows]")
@click.option("--total", default=10, help="What a pair makes: 5 to 18, or 20.")
@click.option("--count", type=click.IntRange(0), default=1, help="How many deals.")
@click.option("--seed", help="Any number or word. The same seed gives the same deals.")
def deal(
    level: str, piles: int, rows: int | None, total: int, count: int, seed: str | None
) -> None:
    """Write deals, as JSON Lines that `replay` and `solve` read.

    \b
    sure      always cleared by taking any match that shows
    gentle    nearly always cleared that way
    even      can be cleared, and is about three times in four that way
    tricky    can be cleared, but seldom without planning
    shuffled  the card game as it is, which often cannot be cleared
    """
    variant = Variant(piles, 3, total)  # Checks the total, which the default rows depend on.
    variant = Variant(piles, most_rows(variant.total) if rows is None else rows, total)
    random = Random(seed and seed.encode(errors="surrogateescape"))
    for _ in range(count):
        write(make_deal(variant, level, random).to_json() | {"moves": []})


@click.command()
def replay() -> None:
    """Score positions, read as JSON Lines from standard input.

    \b
    In:  {"cards": ["4S", "10C", ...], "piles": 1, "moves": ["2C+8S", "turn"]}
    Out: {"score": 19, "over": false, "illegal": null}

    "illegal" is the index of the first illegal move, and the rest describes the table before it.
    """
    answer_each_line(_outcome)


def _outcome(position: object) -> dict[str, object]:
    table, illegal, _fault = replay_position(position)
    return {"score": table.score, "over": table.over, "illegal": illegal}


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
