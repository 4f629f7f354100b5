"""The time by which things expire. It follows the clock, but not at once over a leap ahead.

A wrong clock and a computer that was off all summer look alike, so a leap is believed only once
it has stood for some days.
"""

from datetime import datetime, timedelta

from sqlalchemy import Connection, delete, select

from edu_pyramid.store.database import db, now, upsert
from edu_pyramid.store.models import Secret

CLOCK_LEAP = timedelta(days=7)
CLOCK_DOUBT = timedelta(days=3)
_BELIEVED, _DOUBTED = "clock-believed", "clock-doubted"


def read(connection: Connection | None = None) -> datetime:
    clock, believed = now(), _load(connection or db.session.connection(), _BELIEVED)
    return believed if believed and clock - believed > CLOCK_LEAP else clock


def follow_clock() -> bool:
    """Save what the clock says, and return whether it is believed. Call it every hour or so."""
    connection, clock = db.session.connection(), now()
    believed, doubted = _load(connection, _BELIEVED) or clock, _load(connection, _DOUBTED)
    if doubted and clock - doubted >= CLOCK_DOUBT:
        believed, doubted = doubted, None
    if clock - believed <= CLOCK_LEAP:
        _save(_BELIEVED, clock)
        db.session.execute(delete(Secret).filter_by(name=_DOUBTED))
        return True
    _save(_BELIEVED, believed)
    _save(_DOUBTED, min(doubted or clock, clock))
    return False


def _load(connection: Connection, name: str) -> datetime | None:
    text = connection.scalar(select(Secret.value).filter_by(name=name))
    return datetime.fromisoformat(text) if text else None


def _save(name: str, moment: datetime) -> None:
    value = {"value": moment.isoformat()}
    insert = upsert(Secret).values(name=name, **value)
    db.session.execute(insert.on_conflict_do_update(index_elements=[Secret.name], set_=value))
