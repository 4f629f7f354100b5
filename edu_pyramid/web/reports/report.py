"""A report: one child's history, seen over a range of days."""

from datetime import date, tzinfo
from functools import cached_property
from operator import itemgetter

from edu_pyramid.learning.needs import MixUp, recurring_mix_ups
from edu_pyramid.learning.pairs import Pair
from edu_pyramid.learning.stages import Findings, Stage
from edu_pyramid.learning.timeline import Timeline
from edu_pyramid.store.play.kind import Piece, to_judge
from edu_pyramid.store.play.kinds import BLUFF
from edu_pyramid.web.common import dates
from edu_pyramid.web.common.dates import Period, Range
from edu_pyramid.web.reports.figures import Figures, figures_of

_CALENDAR_WEEKS = 26


class Report:
    def __init__(
        self, pieces: list[Piece], chosen: Range | None, today: date, zone: tzinfo, *, untimed: bool
    ) -> None:
        """With no range chosen, it is a month, or all time where that month is empty."""
        self.today, self.zone = today, zone
        self.timeline = Timeline(to_judge(pieces, zone), untimed=untimed)
        self._dated = sorted(((each.day(zone), each) for each in pieces), key=itemgetter(0))
        self._practice = [day for each in pieces for day in each.practice(zone).items()]
        days = [day for day, _ms in self._practice]
        self.last_played = max(days, default=None)
        first_played = min(days, default=today)
        month = dates.period_of(Range.MONTH, today, first_played)
        self.range = chosen or (Range.ALL if days and max(days) < month.first else Range.MONTH)
        self.period = dates.period_of(self.range, today, first_played)
        self.played = self._played_in(self.period)

    def _played_in(self, period: Period) -> list[Piece]:
        return [piece for day, piece in self._dated if period.first <= day <= period.last]

    def _figures_in(self, period: Period) -> Figures:
        practice = [each for each in self._practice if period.first <= each[0] <= period.last]
        return figures_of(self._played_in(period), practice)

    @cached_property
    def findings(self) -> Findings:
        return self.timeline.findings(self.today + dates.DAY)

    @cached_property
    def columns(self) -> list[tuple[Period, Findings]]:
        """How the pairs stood at the end of each day or week."""
        periods = dates.columns_of(self.period)
        return [(each, self.timeline.findings(each.last, self.totals_shown)) for each in periods]

    @cached_property
    def newly_by_heart(self) -> list[Pair]:
        """Only a pair that was seen being learned counts as progress."""
        learned = {
            pair
            for _period, findings in self.columns
            for pair, found in findings.items()
            if found.is_trouble
        }
        known = (pair for pair, found in self.findings.items() if found.stage is Stage.BY_HEART)
        return [pair for pair in known if pair in learned and pair.total in self.totals_shown]

    @cached_property
    def totals_shown(self) -> list[int]:
        return [10, *self.timeline.other_totals[:1]]

    @cached_property
    def games_of_bluff(self) -> list[Piece]:
        return [piece for piece in self.played if piece.kind == BLUFF.key]

    @cached_property
    def figures(self) -> Figures:
        return self._figures_in(self.period)

    @cached_property
    def mix_ups(self) -> list[MixUp]:
        return recurring_mix_ups([p.evidence for p in self.played if p.evidence and p.alone])

    @cached_property
    def last_two_weeks(self) -> list[Figures]:
        weeks = (dates.week_of(day) for day in (self.today - dates.WEEK, self.today))
        return [self._figures_in(week) for week in weeks]

    @cached_property
    def calendar(self) -> list[list[date]]:
        weeks = dates.weeks_in(self.period)[-_CALENDAR_WEEKS:]
        return [[week.first + day * dates.DAY for day in range(7)] for week in weeks]
