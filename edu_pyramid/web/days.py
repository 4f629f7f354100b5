"""The time zone and the date of the adult whose device this is."""

from datetime import date, tzinfo
from zoneinfo import ZoneInfo

from edu_pyramid.store.database import now
from edu_pyramid.web import visitor


def zone() -> tzinfo:
    account = visitor.current().account
    return ZoneInfo(account.time_zone if account else "UTC")


def today() -> date:
    return now().astimezone(zone()).date()
