"""What was known about each pair on any past day."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from datetime import date

from edu_pyramid.learning import fluency
from edu_pyramid.learning.evidence import Played
from edu_pyramid.learning.stages import Findings


class Timeline:
    def __init__(self, history: Iterable[Played], *, untimed: bool = False) -> None:
        """`history` is oldest first."""
        self._untimed = untimed
        self._pieces: dict[int, list[Played]] = defaultdict(list)
        self._judged: dict[tuple[int, int], Findings] = {}
        for piece in history:
            if piece.evidence["kind"] != "lesson":
                # Putting a total back last keeps them in the order of their latest play.
                pieces = self._pieces.pop(piece.evidence["total"], [])
                pieces.append(piece)
                self._pieces[piece.evidence["total"]] = pieces

    @property
    def other_totals(self) -> list[int]:
        """The totals played besides ten, the latest first."""
        return [total for total in reversed(self._pieces) if total != 10]

    def findings(self, day: date, totals: Iterable[int] | None = None) -> Findings:
        """At the end of a day, for some totals or else for all that had been played."""
        findings: Findings = {}
        for total in totals or (10, *sorted(self.other_totals)):
            pieces = self._pieces.get(total, [])
            count = bisect_right(pieces, day, key=lambda piece: piece.day)
            if count or total == 10:
                if (total, count) not in self._judged:
                    recent = fluency.recent_by_total(pieces[:count])[total]
                    self._judged[total, count] = fluency.assess_total(
                        total, recent, untimed=self._untimed
                    )
                findings |= self._judged[total, count]
        return findings
