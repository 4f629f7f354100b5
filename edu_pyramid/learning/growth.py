"""Then and now, for one child and one total, or several taken together.

Every page that tells of progress reads this. It looks only at a child's first and latest play, so
a whole class can be read at once, and a page that has read more than that says just the same.
"""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from functools import cached_property

from edu_pyramid.learning import change, fluency, measures
from edu_pyramid.learning.change import Change
from edu_pyramid.learning.evidence import Played
from edu_pyramid.learning.measures import Measure
from edu_pyramid.learning.pairs import Pair, pairs_of
from edu_pyramid.learning.stages import Finding, Findings, Reason, Stage
from edu_pyramid.learning.sums import Mark, mark_of

#: How many of a child's first games, and of their first rounds, are read for each total.
FIRST = 12
#: By heart takes two days to confirm, after a day with frames. All must fall in the first week.
_START_DAYS, _START_WITHIN = 3, timedelta(weeks=1)
#: A pair that was missed more often than this at the start was learned, however quickly.
_MOST_MISSED_IF_KNOWN = 0.2


def _first_of_each_kind(pieces: Sequence[Played], count: int) -> list[Played]:
    """That many games, and that many rounds, of each total."""
    seen: Counter[tuple[int, str]] = Counter()
    taken = []
    for piece in pieces:
        kind = piece.evidence["total"], piece.evidence["kind"]
        seen[kind] += 1
        if seen[kind] <= count:
            taken.append(piece)
    return taken


def _first_days(pieces: Sequence[Played]) -> list[Played]:
    days = sorted({each.day for each in pieces})[:_START_DAYS]
    return [each for each in pieces if each.day in days and each.day - days[0] < _START_WITHIN]


def _of_total(total: int, pieces: Sequence[Played]) -> list[Played]:
    return [each for each in pieces if each.evidence["total"] == total]


def _as_judged(pieces: Sequence[Played]) -> list[Played]:
    """The latest games and rounds, oldest first."""
    return _first_of_each_kind(pieces[::-1], fluency.RECENT)[::-1]


class Growth:
    def __init__(
        self,
        history: Sequence[Played],
        totals: Sequence[int],
        *,
        untimed: bool,
        since: date | None = None,
        known: Findings | None = None,
    ) -> None:
        """`history` is oldest first. "Then" is the eve of `since`, or else the child's start.

        `known` is what the history shows now, where that has been judged already.
        """
        self._known = known
        self.totals, self.untimed, self._since = totals, untimed, since
        self._pieces = [
            each
            for each in history
            if each.evidence["total"] in totals and each.evidence["kind"] != "lesson"
        ]
        self._first = _first_of_each_kind(self._pieces, FIRST)
        self._latest = _as_judged(self._pieces)

    @cached_property
    def _start(self) -> list[Played]:
        return _first_days(self._first)

    @cached_property
    def _before_since(self) -> list[Played]:
        """Empty where "then" is the start, as it is for a child who had only just begun."""
        before = [each for each in self._pieces if self._since and each.day < self._since]
        return _as_judged(before) if before and before[-1].day > self._start[-1].day else []

    @property
    def is_of_several_totals(self) -> bool:
        return len(self.totals) > 1

    @property
    def then_day(self) -> date | None:
        return (self._before_since or self._start)[-1].day if self._pieces else None

    @property
    def now_day(self) -> date | None:
        return self._pieces[-1].day if self._pieces else None

    @cached_property
    def _current(self) -> list[Measure]:
        return [self._as_shown(each) for each in measures.current(self._latest)]

    def _as_shown(self, measure: Measure) -> Measure:
        return measure._replace(seconds=None) if self.untimed else measure

    @property
    def now(self) -> Measure | None:
        return self._current[0] if self._current else None

    @cached_property
    def change(self) -> Change | None:
        """On the play that "now" is of, unless only the other kind of play shows a change."""
        unclaimed = None
        for now in self._current:
            found = self._compare(now)
            if found and found.is_claimed:
                return found
            unclaimed = unclaimed or found
        return unclaimed

    def _compare(self, now: Measure) -> Change | None:
        # The first games may all have had frames, and then the oldest of the latest ones serve.
        sources = [(measures.earliest, self._first), (measures.earliest, self._latest)]
        if self._before_since:
            sources = [(measures.latest, self._before_since)]
        for pick, pieces in sources:
            then = pick([each for each in pieces if each.day < now.first], now.task)
            if then and (found := change.between(self._as_shown(then), now)):
                return found
        return None

    def _judge(self, pieces: Sequence[Played]) -> Findings:
        findings: Findings = {}
        for total in self.totals:
            newest_first = _of_total(total, pieces)[::-1]
            findings |= fluency.assess_total(total, newest_first, untimed=self.untimed)
        return findings

    @cached_property
    def findings(self) -> Findings:
        if self._known is None:
            return self._judge(self._latest)
        pairs = (pair for total in self.totals for pair in pairs_of(total))
        return {pair: self._known.get(pair, Finding()) for pair in pairs}

    @cached_property
    def _findings_then(self) -> Findings:
        # Each total has its own start, since they are met one after another.
        starts = [p for total in self.totals for p in _first_days(_of_total(total, self._first))]
        return self._judge(self._before_since or _as_judged(starts))

    @property
    def _has_improved(self) -> bool:
        return bool(self.change and self.change.is_better)

    @cached_property
    def knew_already(self) -> list[Pair]:
        """The pairs that are by heart now, and were all along."""
        return [
            pair
            for pair, then in self._findings_then.items()
            if self.findings[pair].stage is Stage.BY_HEART and self._was_known(then)
        ]

    def _was_known(self, then: Finding) -> bool:
        missed = then.counts.misses
        if missed > _MOST_MISSED_IF_KNOWN * (missed + then.counts.good):
            return False
        was_unconfirmed = then.stage is Stage.WORKS_IT_OUT and not then.is_trouble
        return then.stage is Stage.BY_HEART or (was_unconfirmed and self._is_as_good_then)

    @property
    def _is_as_good_then(self) -> bool:
        """Whether play with no help reaches back to "then", and has not improved since."""
        found, day = self.change, self.then_day
        if not (found and day) or found.now.task.is_helped:
            return False
        return found.then.first <= day and not found.is_better

    def stages(self, pair: Pair) -> tuple[Stage, Stage]:
        """Then and now."""
        then = Stage.BY_HEART if pair in self.knew_already else self._findings_then[pair].stage
        return then, self.findings[pair].stage

    def marks(self, pair: Pair) -> tuple[Mark, Mark]:
        """Then and now, as a picture shows them."""
        is_known = pair in self.knew_already
        then = Mark.BY_HEART if is_known else mark_of(pair, self._findings_then)
        return then, mark_of(pair, self.findings)

    @cached_property
    def gains(self) -> list[Pair]:
        """The pairs that have moved up, where the play bears that out."""
        return [pair for pair in self.findings if self._has_moved_up(pair)]

    @property
    def change_to_tell(self) -> Change | None:
        """Finding no change in the figures is not worth saying beside pairs that have moved up."""
        return self.change if self.change and (self.change.is_claimed or not self.gains) else None

    def _has_moved_up(self, pair: Pair) -> bool:
        then, now = self.stages(pair)
        start = self._findings_then[pair]
        was_missed = start.reason in (Reason.MISTAKES, Reason.ASKS)
        # The goal is reached with no help, so easier play cannot explain this rise.
        if then is Stage.NOT_YET and was_missed and self.findings[pair].is_at_goal:
            return True
        # Past ten a start holds few tries of each fact, so one never missed may have been known.
        if pair.total > 10 and start.is_unsure and start.seen and not start.counts.misses:
            return False
        return self._has_improved and now.is_worked_out and now.is_above(then)
