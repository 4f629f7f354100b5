"""`edu-pyramid replay`"""

import click

from edu_pyramid.cli.json_lines import answer_each_line
from edu_pyramid.solitaire.positions import replay_position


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
