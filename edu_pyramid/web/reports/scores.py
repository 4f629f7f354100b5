"""Where the bars of the score chart go. A bar is as tall as the cards that were left."""

from collections.abc import Sequence
from datetime import date
from statistics import median
from typing import NamedTuple

from edu_pyramid.store.play.kind import Piece
from edu_pyramid.store.play.kinds import PYRAMID, REAL_CARDS
from edu_pyramid.web.progress.report import Report
from edu_pyramid.web.reports.lines import middle_of

#: As many as a phone can show with a number over each. More are grouped as the columns are.
MOST_BARS = 16
_LEAST_TOP = 6


class Bar(NamedTuple):
    """For one game, or for the median of several. Coordinates are in per cent of the plot."""

    x: float
    width: float
    height: float
    cards_left: float
    real_cards: bool
    cleared: int
    games: int
    #: Of its column, which it may share with a bar for real cards.
    middle: float


class Chart(NamedTuple):
    bars: list[Bar]
    is_grouped: bool
    first: date
    last: date
    #: The fewest cards left on the screen, and with real cards.
    best: int | None
    best_with_cards: int | None


def _scores(pieces: Sequence[Piece], kind: str) -> list[int]:
    return [piece.row.score for piece in pieces if piece.kind == kind and piece.over]


def score_chart(report: Report) -> Chart | None:
    kinds = (PYRAMID.key, REAL_CARDS.key)
    games = [piece for piece in report.played if piece.kind in kinds and piece.over]
    if not games:
        return None
    is_grouped = len(games) > MOST_BARS
    groups = [each.played for each in report.columns] if is_grouped else [[game] for game in games]
    scores = [
        {kind: found for kind in kinds if (found := _scores(group, kind))} for group in groups
    ]
    top = max(_LEAST_TOP, *(median(found) for group in scores for found in group.values()))
    slot = 100 / len(groups)
    bars = []
    for index, group in enumerate(scores):
        width = min(slot * 0.8 / max(1, len(group)), 8)
        middle = middle_of(index, len(groups))
        left = middle - width * len(group) / 2
        for index, (kind, found) in enumerate(group.items()):
            x, usual = round(left + (index + 0.5) * width, 2), median(found)
            shape = x, round(width, 2), round(100 * usual / top, 2)
            bars.append(
                Bar(*shape, usual, kind == REAL_CARDS.key, found.count(0), len(found), middle)
            )
    best = (min(_scores(games, kind), default=None) for kind in kinds)
    return Chart(bars, is_grouped, games[0].day(report.zone), games[-1].day(report.zone), *best)
