"""The time zones that an account may have."""

from functools import cache
from zoneinfo import available_timezones

from babel.dates import get_timezone
from wtforms import SelectChoice

DEFAULT = "UTC"
#: An account from `add-adult` may have this until its first sign-in, when nothing has read it yet.
NOT_KNOWN_YET = ""
_REGIONS = (
    *("Africa/", "America/", "Antarctica/", "Arctic/", "Asia/"),
    *("Atlantic/", "Australia/", "Europe/", "Indian/", "Pacific/"),
)


@cache
def _names() -> frozenset[str]:
    return frozenset(available_timezones())


def is_known(name: str | None) -> bool:
    if name not in _names():
        return False
    # Babel writes the dates, and may have a different list of zones from Python's.
    try:
        get_timezone(name)
    except LookupError:
        return False
    return True


def known_or_default(name: str | None) -> str:
    return name if name and is_known(name) else DEFAULT


def choices(current: str) -> list[SelectChoice]:
    offered = {name for name in _names() if name.startswith(_REGIONS)}
    return [
        SelectChoice(name, name.replace("_", " ")) for name in sorted({*offered, DEFAULT, current})
    ]
