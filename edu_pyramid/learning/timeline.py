"""What was known about each pair on any past day."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta

from edu_pyramid.learning import fluency
from edu_pyramid.learning.evidence import Played
from edu_pyramid.learning.pairs import Pair
from edu_pyramid.learning.stages import Findings, Stage, pairs_at

#: A child is stuck on a pair that has been "not yet" for this many weeks, in which they played it
#: on at least this many days.
STUCK_WEEKS, _STUCK_DAYS = 3, 4


class Timeline:
    def __init__(self, history: Sequence[Played], *, untimed: bool = False) -> None:
        """`history` is oldest first."""
        self._history, self._untimed = history, untimed
        #: The indexes in the history of each total's games, and of its rounds.
        self._indexes: dict[tuple[int, str], list[int]] = defaultdict(list)
        self._judged: dict[tuple[int, ...], Findings] = {}
        for index, piece in enumerate(history):
            if piece.evidence["kind"] != "lesson":
                self._indexes[piece.evidence["total"], piece.evidence["kind"]].append(index)
        self._totals = sorted({total for total, _kind in self._indexes} - {10})

    def findings(self, day: date, totals: Iterable[int] | None = None) -> Findings:
        """At the end of a day, for some totals or else for all that had been played."""
        findings: Findings = {}
        for total in totals or (10, *self._totals):
            recent = (*sorted(self._recent(total, day), reverse=True),)
            if recent or total == 10:
                if recent not in self._judged:
                    pieces = [self._history[index] for index in recent]
                    self._judged[recent] = fluency.assess_total(
                        total, pieces, untimed=self._untimed
                    )
                findings |= self._judged[recent]
        return findings

    def _recent(self, total: int, day: date) -> Iterable[int]:
        for kind in ("game", "round"):
            indexes = self._indexes.get((total, kind), [])
            count = bisect_right(indexes, day, key=lambda index: self._history[index].day)
            yield from indexes[max(0, count - fluency.RECENT) : count]

    def stuck_on(self, total: int, today: date) -> list[Pair]:
        """A pair that was "not yet" then and is now, even if it went better for a week between."""
        days = [today - timedelta(weeks=weeks) for weeks in range(STUCK_WEEKS + 1)]
        now, *earlier = (
            pairs_at(Stage.NOT_YET, self.findings(day, [total]), total) for day in days
        )
        played = {self._history[index].day for index in self._recent(total, today)}
        if sum(day > days[-1] for day in played) < _STUCK_DAYS:
            return []
        *between, then = earlier
        return [pair for pair in now if pair in then and any(pair in each for each in between)]
