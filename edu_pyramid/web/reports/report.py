"""A report: one child's history, seen over a range of days."""

from bisect import bisect_left
from datetime import date, tzinfo
from functools import cached_property

from edu_pyramid.learning.fluency import Findings, Status
from edu_pyramid.learning.pairs import Pair
from edu_pyramid.learning.timeline import Timeline
from edu_pyramid.store.models import BluffResult
from edu_pyramid.store.progress.history import History, Result
from edu_pyramid.web.common import dates
from edu_pyramid.web.common.dates import Period, Range
from edu_pyramid.web.reports import entries
from edu_pyramid.web.reports.figures import Figures, MixUp, figures_of, recurring_mix_ups

_CALENDAR_WEEKS = 26


class Report:
    def __init__(self, history: History, chosen: Range | None, today: date, zone: tzinfo) -> None:
        """With no range chosen, it is a month, or all time where that month is empty."""
        self.history, self.today, self.zone = history, today, zone
        alone = [(game.played_at, game.evidence) for game in history.games if not game.partners]
        self.timeline = Timeline(alone + history.rounds)
        ends = [game.played_at for game in history.games[:1] + history.games[-1:]]
        ends += [when for when, _evidence in history.rounds[:1] + history.rounds[-1:]]
        ends += [result.played_at for result in history.bluff_results]
        days = [when.astimezone(zone).date() for when in ends]
        days += [game.played_on for game in history.card_games]
        self.last_played = max(days, default=None)
        first_played = min(days, default=today)
        month = dates.period_of(Range.MONTH, today, first_played)
        self.range = chosen or (Range.ALL if days and max(days) < month.first else Range.MONTH)
        self.period = dates.period_of(self.range, today, first_played)
        self.games = self._games_in(self.period)

    def _games_in(self, period: Period) -> list[Result]:
        games = self.history.games
        start, end = (
            bisect_left(games, moment, key=lambda game: game.played_at)
            for moment in period.moments(self.zone)
        )
        return games[start:end]

    def _findings_after(self, day: date) -> Findings:
        return self.timeline.findings(dates.midnight(day + dates.DAY, self.zone))

    @cached_property
    def findings(self) -> Findings:
        return self._findings_after(self.today)

    @cached_property
    def columns(self) -> list[tuple[Period, Findings]]:
        """How the pairs stood at the end of each day or week."""
        return [(each, self._findings_after(each.last)) for each in dates.columns_of(self.period)]

    @cached_property
    def newly_fluent(self) -> list[Pair]:
        """Only a pair that was seen being learned counts as progress."""
        learned = {
            pair
            for _period, findings in self.columns
            for pair, found in findings.items()
            if found.status is Status.LEARNING
        }
        known = (pair for pair, found in self.findings.items() if found.status is Status.FLUENT)
        return [pair for pair in known if pair in learned and pair.total in self.totals_shown]

    @cached_property
    def totals_shown(self) -> list[int]:
        return [10, *self.timeline.other_totals[:1]]

    @cached_property
    def played(self) -> list[entries.AnyGame]:
        noted = (game for game in self.history.card_games if game.played_on >= self.period.first)
        return entries.in_order(self.games, noted, self.zone)

    @cached_property
    def bluff_results(self) -> list[BluffResult]:
        start = dates.midnight(self.period.first, self.zone)
        return [result for result in self.history.bluff_results if result.played_at >= start]

    @cached_property
    def figures(self) -> Figures:
        return figures_of(self.games, self.zone)

    @cached_property
    def mix_ups(self) -> list[MixUp]:
        return recurring_mix_ups([game for game in self.games if not game.partners])

    @cached_property
    def last_two_weeks(self) -> list[Figures]:
        weeks = (dates.week_of(day) for day in (self.today - dates.WEEK, self.today))
        return [figures_of(self._games_in(week), self.zone) for week in weeks]

    @cached_property
    def calendar(self) -> list[list[date]]:
        weeks = dates.weeks_in(self.period)[-_CALENDAR_WEEKS:]
        return [[week.first + day * dates.DAY for day in range(7)] for week in weeks]
