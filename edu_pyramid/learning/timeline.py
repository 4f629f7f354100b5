"""What was known about each pair at any past moment."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime

from edu_pyramid.learning import fluency
from edu_pyramid.learning.evidence import Evidence


class Timeline:
    def __init__(self, pieces: Iterable[tuple[datetime, Evidence]]) -> None:
        self._times: dict[int, list[datetime]] = defaultdict(list)
        self._pieces: dict[int, list[Evidence]] = defaultdict(list)
        for when, evidence in sorted(pieces, key=lambda piece: piece[0]):
            self._times[evidence["total"]].append(when)
            self._pieces[evidence["total"]].append(evidence)

    @property
    def other_totals(self) -> list[int]:
        """The totals played besides ten, the latest first."""
        others = (total for total in self._times if total != 10)
        return sorted(others, key=lambda total: self._times[total][-1], reverse=True)

    def findings(self, before: datetime) -> fluency.Findings:
        recent: list[Evidence] = []
        for total, times in self._times.items():
            count = bisect_left(times, before)
            recent += self._pieces[total][max(0, count - fluency.RECENT) : count]
        return fluency.assess(recent)
