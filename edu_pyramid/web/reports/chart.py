"""Where the marks of the score chart go. templates/reports/scores.html draws them.

A game is drawn by how far it beat its deal's usual score. So a bigger pyramid or a harder deal,
which leaves anyone with more cards, does not look like getting worse.
"""

from collections.abc import Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

from edu_pyramid.web.common.entries import Entry

_GRID_STEP = 5
#: A narrower run of one kind of game has no room for its name.
_NARROWEST_NAMED_BAND = 7


class Point(NamedTuple):
    """In percentages of the plot, so that it fits any width while its text keeps its size."""

    x: float
    y: float
    entry: Entry


class Band(NamedTuple):
    x: float
    width: float
    name: str


class Chart(NamedTuple):
    points: list[Point]
    bands: list[Band]
    #: The cards between the middle line and each edge.
    reach: int


def score_chart(entries: Sequence[Entry]) -> Chart | None:
    """The finished games, evenly spaced from the oldest to the newest."""
    leads = [
        (each, each.about.usual - each.about.score)
        for each in entries
        if each.piece.over and each.about.usual is not None and each.about.score is not None
    ]
    if not leads:
        return None
    reach = _GRID_STEP * max(1, ceil(max(abs(lead) for _entry, lead in leads) / _GRID_STEP))
    width = 100 / len(leads)
    points = [
        Point(round(width * (index + 0.5), 2), round(50 - 45 * lead / reach, 2), entry)
        for index, (entry, lead) in enumerate(leads)
    ]
    bands = []
    for kind, run in groupby(points, key=lambda point: point.entry.about.name):
        first, *rest = run
        span = round(width * (1 + len(rest)), 2)
        bands.append(
            Band(round(first.x - width / 2, 2), span, kind * (span >= _NARROWEST_NAMED_BAND))
        )
    return Chart(points, bands, reach)
