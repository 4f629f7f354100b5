"""Days and weeks, in the adult's time zone. Weeks begin on Monday."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo
from enum import StrEnum
from typing import NamedTuple

DAY, WEEK = timedelta(days=1), timedelta(weeks=1)
#: As many as a phone can show side by side.
_MOST_COLUMNS = 8


class Range(StrEnum):
    WEEK = "week"
    MONTH = "month"
    ALL = "all"


class Period(NamedTuple):
    """From the first day to the last, both included."""

    first: date
    last: date

    def moments(self, zone: tzinfo) -> tuple[datetime, datetime]:
        """Its first moment, and the first one after it. Not every day lasts 24 hours."""
        return midnight(self.first, zone), midnight(self.last + DAY, zone)


def midnight(day: date, zone: tzinfo) -> datetime:
    return datetime.combine(day, time.min, zone).astimezone(UTC)


def week_of(day: date) -> Period:
    monday = day - day.weekday() * DAY
    return Period(monday, monday + WEEK - DAY)


def period_of(chosen: Range, today: date, first_played: date) -> Period:
    if chosen is Range.ALL:
        return Period(min(first_played, today), today)
    return Period(today - (6 if chosen is Range.WEEK else 29) * DAY, today)


def weeks_in(period: Period) -> list[Period]:
    first = week_of(period.first).first
    return [week_of(first + number * WEEK) for number in range((period.last - first) // WEEK + 1)]


def columns_of(period: Period) -> list[Period]:
    """The days of a short period, or the weeks of a long one, evenly thinned to fit."""
    if (days := (period.last - period.first).days + 1) <= _MOST_COLUMNS:
        return [Period(day, day) for day in (period.first + n * DAY for n in range(days))]
    weeks = weeks_in(period)
    count = min(len(weeks), _MOST_COLUMNS)
    return [weeks[round(n * (len(weeks) - 1) / (count - 1))] for n in range(count)]
