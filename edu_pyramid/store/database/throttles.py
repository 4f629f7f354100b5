"""Limits on how often something may be tried, shared by every process."""

import hashlib
from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import cache
from typing import NamedTuple

from sqlalchemy import Executable, bindparam, case, delete, select, update

from edu_pyramid.store.database import db, now, upsert
from edu_pyramid.store.models import Throttle

# These run for every new game and every poll of a board, so they are built once.
_ROWS = Throttle.metadata.tables["throttles"]
_IS_OPEN = (_ROWS.c.expires_at > bindparam("now")) & (_ROWS.c.expires_at <= bindparam("latest"))
_SPENT = select(_ROWS.c.key_hash).where(
    _ROWS.c.key_hash.in_(bindparam("keys", expanding=True)),
    _ROWS.c.attempts >= bindparam("most"),
    _IS_OPEN,
)


@cache
def _counting(_dialect: str) -> Executable:
    fresh = upsert(Throttle).values(
        key_hash=bindparam("key"), attempts=bindparam("cost"), expires_at=bindparam("ends")
    )
    counted = fresh.on_conflict_do_update(
        index_elements=[_ROWS.c.key_hash],
        set_={
            "attempts": case(
                (_IS_OPEN, _ROWS.c.attempts + fresh.excluded.attempts),
                else_=fresh.excluded.attempts,
            ),
            "expires_at": case((_IS_OPEN, _ROWS.c.expires_at), else_=fresh.excluded.expires_at),
        },
    )
    return counted.returning(_ROWS.c.attempts)


class Rate(NamedTuple):
    """At most `attempts` for each subject, in a window that opens with the first."""

    name: str
    attempts: int
    window: timedelta

    def allows(self, subject: str, cost: int = 1) -> bool:
        """Count an attempt. Counting before the check stops parallel guesses from slipping by."""
        values = {
            "key": self._key(subject),
            "cost": cost,
            "ends": now() + self.window,
            **self._times(),
        }
        counting = _counting(db.engine.name)
        attempts: int = db.session.connection().execute(counting, values).scalar_one()
        return attempts <= self.attempts

    def used_up_by(self, subjects: Iterable[str]) -> set[str]:
        """Those whose next attempt would be refused."""
        by_key = {self._key(subject): subject for subject in subjects}
        values = {"keys": list(by_key), "most": self.attempts, **self._times()}
        return {by_key[key] for key in db.session.connection().scalars(_SPENT, values)}

    def give_back(self, subject: str) -> None:
        """Take one attempt off the count."""
        counted = update(Throttle).where(
            Throttle.key_hash == self._key(subject), Throttle.attempts > 0
        )
        db.session.execute(counted.values(attempts=Throttle.attempts - 1))

    def forget(self, subject: str) -> None:
        db.session.execute(delete(Throttle).where(Throttle.key_hash == self._key(subject)))

    def _times(self) -> dict[str, datetime]:
        """The bounds of an open window. One that ends too far ahead predates a clock set back."""
        return {"now": now(), "latest": now() + 2 * self.window}

    def _key(self, subject: str) -> str:
        return hashlib.sha256(f"{self.name}:{subject}".encode(errors="replace")).hexdigest()
