"""Where the marks of the score chart go. templates/family/chart.html draws them."""

from collections.abc import Sequence
from typing import NamedTuple

from edu_pyramid.store.models import Game

_GRID_STEP = 5


class Point(NamedTuple):
    """In percentages of the plot, so that it fits any width while its text keeps its size."""

    x: float
    y: float
    game: Game


class Chart(NamedTuple):
    points: list[Point]
    #: Each grid line's score, and its height.
    grid: dict[int, float]


def score_chart(games: Sequence[Game]) -> Chart | None:
    """The finished games, evenly spaced from the oldest to the newest."""
    finished = sorted((game for game in games if game.over), key=lambda game: game.played_at)
    if not finished:
        return None
    top = (max(game.score for game in finished) // _GRID_STEP + 1) * _GRID_STEP

    def height(score: int) -> float:
        return round(100 * (1 - score / top), 2)

    points = [
        Point(round(100 * (index + 0.5) / len(finished), 2), height(game.score), game)
        for index, game in enumerate(finished)
    ]
    return Chart(points, {score: height(score) for score in range(0, top + 1, _GRID_STEP)})
