"""The counts that are folded away under a report's charts."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from edu_pyramid.learning.evidence import tally
from edu_pyramid.store.play.kind import Piece
from edu_pyramid.store.play.kinds import PYRAMID
from edu_pyramid.store.progress.practice import minutes


class Share(NamedTuple):
    part: int = 0
    whole: int = 0

    @property
    def percent(self) -> int | None:
        return round(100 * self.part / self.whole) if self.whole else None


class Figures(NamedTuple):
    games: int
    #: Of the finished games.
    cleared: Share
    with_sheet: int
    with_hints: int
    hints: int
    minutes: int
    #: For each total, since a new one starts lower.
    first_tries: dict[int, Share]
    pieces_by_day: Counter[date]


def figures_of(pieces: Sequence[Piece], practice: Sequence[tuple[date, int]]) -> Figures:
    """`practice` holds a day and its milliseconds for each piece that was played on that day."""
    right: dict[int, int] = defaultdict(int)
    tries: dict[int, int] = defaultdict(int)
    for piece in pieces:
        if piece.evidence and piece.alone:
            counts = tally(piece.evidence)
            right[piece.evidence["total"]] += counts.first_tries_right
            tries[piece.evidence["total"]] += counts.first_tries
    games = [piece for piece in pieces if piece.kind == PYRAMID.key]
    shown = [game.evidence for game in games if game.evidence]
    finished = [game for game in games if game.over]
    return Figures(
        games=len(games),
        cleared=Share(sum(game.won for game in finished), len(finished)),
        with_sheet=sum(each["sheet"] for each in shown),
        with_hints=sum(each["hints"] > 0 for each in shown),
        hints=sum(each["hints"] for each in shown),
        minutes=minutes(sum(ms for _day, ms in practice)),
        first_tries={total: Share(right[total], tries[total]) for total in tries if tries[total]},
        pieces_by_day=Counter(day for day, _ms in practice),
    )
