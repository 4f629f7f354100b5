"""The reader's calendar: days and weeks in their time zone, and how dates are written.

The zone is that of the device's adult, or of a pupil's teacher.
Weeks begin on Monday, except a class's: see `class_week.py`.
"""

from datetime import UTC, date, datetime, time, timedelta, tzinfo
from enum import StrEnum
from math import ceil
from typing import NamedTuple
from zoneinfo import ZoneInfo

from babel.dates import format_date, format_skeleton, format_time
from flask_babel import get_locale

from edu_pyramid.store.database import now
from edu_pyramid.web.common import visitor

DAY, WEEK = timedelta(days=1), timedelta(weeks=1)
MONDAY = 0
EARLIEST = date(2000, 1, 1)
#: As many as a phone can show side by side.
_MOST_COLUMNS = 9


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


def week_of(day: date, first_weekday: int = MONDAY) -> Period:
    first = day - (day.weekday() - first_weekday) % 7 * DAY
    return Period(first, first + WEEK - DAY)


def period_of(chosen: Range, today: date, first_played: date) -> Period:
    if chosen is Range.ALL:
        return Period(min(first_played, today), today)
    return Period(today - (6 if chosen is Range.WEEK else 29) * DAY, today)


def weeks_in(period: Period, first_weekday: int = MONDAY) -> list[Period]:
    first = week_of(period.first, first_weekday).first
    count = (period.last - first) // WEEK + 1
    return [week_of(first + number * WEEK, first_weekday) for number in range(count)]


def columns_of(period: Period, first_weekday: int = MONDAY) -> list[Period]:
    """The days of a short period, or the weeks of a long one, taken several at a time to fit."""
    if (days := (period.last - period.first).days + 1) <= _MOST_COLUMNS:
        return [Period(day, day) for day in (period.first + n * DAY for n in range(days))]
    weeks = weeks_in(period, first_weekday)
    size = ceil(len(weeks) / _MOST_COLUMNS)
    ends = range(len(weeks), 0, -size)
    return [Period(weeks[max(0, end - size)].first, weeks[end - 1].last) for end in reversed(ends)]


def zone() -> tzinfo:
    who = visitor.current()
    return ZoneInfo(who.class_zone or (who.account.time_zone if who.account else "UTC"))


def today() -> date:
    return now().astimezone(zone()).date()


def day_in(text: str | None) -> date | None:
    """From an address. A malformed day is none, and one out of reach is brought within it."""
    try:
        return max(EARLIEST, min(date.fromisoformat(text or ""), today()))
    except ValueError:
        return None


def format_day(when: date, length: str = "medium") -> str:
    day = when.astimezone(zone()).date() if isinstance(when, datetime) else when
    return format_date(day, length, get_locale())


def format_day_and_month(day: date) -> str:
    return format_skeleton("MMMd", day, locale=get_locale())


def format_month(day: date) -> str:
    return format_skeleton("MMM", day, locale=get_locale())


def format_clock_time(when: datetime | time) -> str:
    local = when.astimezone(zone()).time() if isinstance(when, datetime) else when
    return format_time(local, "short", locale=get_locale())


def format_day_and_time(when: datetime) -> str:
    return f"{format_day(when)}, {format_clock_time(when)}"
