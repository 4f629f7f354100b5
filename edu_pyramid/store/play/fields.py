"""Checks on the fields of an exported file. Each raises InputError, naming the field."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import Any

from edu_pyramid.errors import InputError, quoted
from edu_pyramid.store.database import now

Fields = dict[str, Any]
_EARLIEST = datetime(2000, 1, 1, tzinfo=UTC)
#: Two servers' clocks and calendars may differ a little.
_CLOCK_SLACK = timedelta(days=2)


def one_of(fields: Fields, name: str, allowed: Iterable[object]) -> Any:
    value = fields.get(name)
    if not any(type(value) is type(each) and value == each for each in allowed):
        raise InputError(f'"{name}" cannot be {quoted(value)}')
    return value


def time_in(fields: Fields, name: str) -> datetime:
    try:
        when = datetime.fromisoformat(fields.get(name, ""))
    except (TypeError, ValueError):
        raise InputError(f'"{name}" must be a date, not {quoted(fields.get(name))}') from None
    when = when if when.tzinfo else when.replace(tzinfo=UTC)
    if not _EARLIEST <= when <= now() + _CLOCK_SLACK:
        raise InputError(f'"{name}" is {when.date()}, which is too long ago or still to come')
    return when.astimezone(UTC)


def flags(fields: Fields, *names: str) -> dict[str, bool]:
    return {name: one_of(fields, name, (True, False)) for name in names}
