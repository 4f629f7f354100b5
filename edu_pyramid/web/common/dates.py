"""The reader's calendar: the time zone of the device's adult, and how dates are written."""

from datetime import date, datetime, time, tzinfo
from zoneinfo import ZoneInfo

from babel.dates import format_date, format_skeleton, format_time
from flask import Flask
from flask_babel import get_locale

from edu_pyramid.store.database import now
from edu_pyramid.web.common import visitor


def zone() -> tzinfo:
    account = visitor.current().account
    return ZoneInfo(account.time_zone if account else "UTC")


def today() -> date:
    return now().astimezone(zone()).date()


def _day(when: date, length: str = "medium") -> str:
    day = when.astimezone(zone()).date() if isinstance(when, datetime) else when
    return format_date(day, length, get_locale())


def _day_and_month(day: date) -> str:
    return format_skeleton("MMMd", day, locale=get_locale())


def _clock_time(when: datetime | time) -> str:
    local = when.astimezone(zone()).time() if isinstance(when, datetime) else when
    return format_time(local, "short", locale=get_locale())


def _day_and_time(when: datetime) -> str:
    return f"{_day(when)}, {_clock_time(when)}"


def init_app(app: Flask) -> None:
    app.jinja_env.filters.update(
        day=_day, day_and_month=_day_and_month, clock_time=_clock_time, day_and_time=_day_and_time
    )
