"""A report: one child's history, seen over a range of days."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from datetime import date, tzinfo
from functools import cached_property
from operator import attrgetter, itemgetter
from typing import NamedTuple

from edu_pyramid.learning.current_work import CurrentWork
from edu_pyramid.learning.evidence import Played
from edu_pyramid.learning.growth import Growth
from edu_pyramid.learning.needs import MixUp, recurring_mix_ups
from edu_pyramid.learning.pairs import Pair
from edu_pyramid.learning.stages import Findings, Stage
from edu_pyramid.learning.standing import Standing
from edu_pyramid.learning.timeline import STUCK_WEEKS, Timeline
from edu_pyramid.store.accounts import access
from edu_pyramid.store.classes.work import Work, in_force
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Classroom
from edu_pyramid.store.play import question_sets
from edu_pyramid.store.play.kind import Piece, to_judge
from edu_pyramid.store.play.kinds import BLUFF
from edu_pyramid.store.play.players import Player
from edu_pyramid.store.progress import history
from edu_pyramid.web.common import class_week, dates
from edu_pyramid.web.common.dates import Period, Range
from edu_pyramid.web.progress.figures import Figures, figures_of

_CALENDAR_WEEKS = 26


class Column(NamedTuple):
    """A day, a week or several weeks."""

    period: Period
    #: How the pairs of the report's total stood at its end.
    findings: Findings
    #: The child's own play of the totals that the figures are of.
    judged: Sequence[Played]
    played: Sequence[Piece]


def _practice(pieces: Sequence[Piece], zone: tzinfo) -> Counter[date]:
    days: Counter[date] = Counter()
    for piece in pieces:
        days.update(piece.practice(zone))
    return days


class Report:
    def __init__(
        self,
        pieces: list[Piece],
        chosen: Range,
        today: date,
        zone: tzinfo,
        *,
        untimed: bool,
        first_weekday: int,
        set_work: Work,
    ) -> None:
        self.first_weekday, self._set_work = first_weekday, set_work
        self.range, self.today, self.zone, self.untimed = chosen, today, zone, untimed
        self.history = to_judge(pieces, zone)
        self.timeline = Timeline(self.history, untimed=untimed)
        self._dated = sorted(((each.day(zone), each) for each in pieces), key=itemgetter(0))
        self._practice = [
            day for each in question_sets.gathered(pieces) for day in _practice(each, zone).items()
        ]
        days = [day for day, _ms in self._practice]
        self.last_played = max(days, default=None)
        first_played = min(days, default=today)
        period = dates.period_of(chosen, today, first_played)
        # A child who stopped long ago would otherwise be drawn mostly as empty weeks.
        last = self.last_played if chosen is Range.ALL and self.last_played else today
        self.period = Period(max(period.first, min(first_played, last)), last)
        self.played = self._played_in(self.period)

    def _played_in(self, period: Period) -> list[Piece]:
        start = bisect_left(self._dated, period.first, key=itemgetter(0))
        end = bisect_right(self._dated, period.last, key=itemgetter(0))
        return [piece for _day, piece in self._dated[start:end]]

    @cached_property
    def listed(self) -> list[list[Piece]]:
        """What was played, with the rounds of each day's questions together."""
        return question_sets.gathered(self.played)

    @cached_property
    def findings(self) -> Findings:
        # Another reader's calendar may be a day ahead of this one's.
        return self.timeline.findings(self.today + dates.DAY)

    @cached_property
    def work(self) -> CurrentWork:
        step, pairs = self._set_work.step, self._set_work.pairs
        return CurrentWork(
            Standing(self.history, self.today, step, self.untimed, pairs, self.findings)
        )

    @property
    def total(self) -> int:
        return self.work.main_total

    @property
    def growth(self) -> Growth:
        """It runs from the child's start, so it is the same in every range."""
        return self.work.growth

    @cached_property
    def columns(self) -> list[Column]:
        pieces = [each for each in self.history if each.evidence["total"] in self.growth.totals]
        day, columns = attrgetter("day"), []
        for whole in dates.columns_of(self.period, self.first_weekday):
            first, last = max(whole.first, self.period.first), min(whole.last, self.period.last)
            judged = pieces[
                bisect_left(pieces, first, key=day) : bisect_right(pieces, last, key=day)
            ]
            findings, period = self.timeline.findings(last, [self.total]), Period(first, last)
            columns.append(Column(period, findings, judged, self._played_in(period)))
        return columns

    @property
    def has_stages(self) -> bool:
        found = (each for column in self.columns for each in column.findings.values())
        return any(each.stage is not Stage.UNKNOWN for each in found)

    @cached_property
    def stuck_on(self) -> list[Pair]:
        totals = {pair.total for pair, each in self.findings.items() if each.stage is Stage.NOT_YET}
        return [
            pair for total in sorted(totals) for pair in self.timeline.stuck_on(total, self.today)
        ]

    @cached_property
    def games_of_bluff(self) -> list[Piece]:
        return [piece for piece in self.played if piece.kind == BLUFF.key]

    @cached_property
    def figures(self) -> Figures:
        first, last = self.period
        return figures_of(
            self.played, [each for each in self._practice if first <= each[0] <= last]
        )

    @cached_property
    def mix_ups(self) -> list[MixUp]:
        return recurring_mix_ups([p.evidence for p in self.played if p.evidence and p.alone])

    @cached_property
    def calendar(self) -> list[list[date]]:
        weeks = dates.weeks_in(self.period, self.first_weekday)[-_CALENDAR_WEEKS:]
        return [[week.first + day * dates.DAY for day in range(7)] for week in weeks]


def report_on(player: Player, chosen: Range) -> Report:
    """In the reader's calendar. A short range reads little more than it shows."""
    today, zone = dates.today(), dates.zone()
    if chosen is Range.ALL:
        pieces = history.whole(player.sees)
    else:
        # Finding a stuck pair needs the weeks before.
        first = min(dates.period_of(chosen, today, today).first, today - STUCK_WEEKS * dates.WEEK)
        pieces = history.since(player.sees, dates.midnight(first, zone))
    classroom = db.session.get(Classroom, player.classroom_id) if player.classroom_id else None
    first_weekday = class_week.first_weekday(classroom) if classroom else dates.MONDAY
    untimed, set_work = access.is_untimed(player), in_force(player)
    return Report(
        pieces, chosen, today, zone, untimed=untimed, first_weekday=first_weekday, set_work=set_work
    )
