"""The day on which a class's week begins."""

from functools import cache

from babel import Locale, UnknownLocaleError
from babel.core import get_global

from edu_pyramid.store.classes import classrooms
from edu_pyramid.store.models import Classroom
from edu_pyramid.web.common.dates import MONDAY


def first_weekday(classroom: Classroom) -> int:
    chosen = classroom.first_weekday
    return usual_first_weekday(classroom) if chosen is None else chosen


def usual_first_weekday(classroom: Classroom) -> int:
    return _day_after_weekend(classrooms.time_zone(classroom.id))


@cache
def _day_after_weekend(time_zone: str) -> int:
    """In the zone's country. A calendar's first day would not do: in the USA that is Sunday."""
    aliases, countries = get_global("zone_aliases"), get_global("zone_territories")
    country = countries.get(time_zone) or countries.get(aliases.get(time_zone, ""))
    try:
        return (Locale.parse(f"und_{country}").weekend_end + 1) % 7 if country else MONDAY
    except (UnknownLocaleError, ValueError):
        return MONDAY
