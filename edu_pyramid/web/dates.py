"""Dates as the reader's language and region write them, for templates."""

from datetime import date, datetime

from babel import dates
from flask import Flask
from flask_babel import format_time, get_locale

from edu_pyramid.web import days


def _day(when: date, length: str = "medium") -> str:
    day = when.astimezone(days.zone()).date() if isinstance(when, datetime) else when
    return dates.format_date(day, length, get_locale())


def _day_and_month(day: date) -> str:
    return dates.format_skeleton("MMMd", day, locale=get_locale())


def _day_and_time(when: datetime) -> str:
    return f"{_day(when)}, {format_time(when, 'short')}"


def init_app(app: Flask) -> None:
    app.jinja_env.filters.update(day=_day, day_and_month=_day_and_month, day_and_time=_day_and_time)
