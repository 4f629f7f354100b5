"""Limits on how often something may be tried, shared by every process."""

import hashlib
from collections.abc import Iterable
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, case, delete, select

from edu_pyramid.store.database import db, now, upsert
from edu_pyramid.store.models import Throttle


class Rate(NamedTuple):
    """At most `attempts` for each subject, in a window that opens with the first."""

    name: str
    attempts: int
    window: timedelta

    def allows(self, subject: str) -> bool:
        """Count an attempt. Counting before the check stops parallel guesses from slipping by."""
        expired = ~self._is_open()
        fresh = upsert(Throttle).values(
            key_hash=self._key(subject), attempts=1, expires_at=now() + self.window
        )
        counted = fresh.on_conflict_do_update(
            index_elements=[Throttle.key_hash],
            set_={
                "attempts": case((expired, 1), else_=Throttle.attempts + 1),
                "expires_at": case((expired, fresh.excluded.expires_at), else_=Throttle.expires_at),
            },
        )
        attempts: int = db.session.execute(counted.returning(Throttle.attempts)).scalar_one()
        return attempts <= self.attempts

    def used_up_by(self, subjects: Iterable[str]) -> set[str]:
        """Those whose next attempt would be refused."""
        by_key = {self._key(subject): subject for subject in subjects}
        spent = select(Throttle.key_hash).where(
            Throttle.key_hash.in_(by_key),
            Throttle.attempts >= self.attempts,
            self._is_open(),
        )
        return {by_key[key] for key in db.session.scalars(spent)}

    def forget(self, subject: str) -> None:
        db.session.execute(delete(Throttle).where(Throttle.key_hash == self._key(subject)))

    def _is_open(self) -> ColumnElement[bool]:
        """A window that ends too far ahead was opened before the clock was set back."""
        return (Throttle.expires_at > now()) & (Throttle.expires_at <= now() + 2 * self.window)

    def _key(self, subject: str) -> str:
        return hashlib.sha256(f"{self.name}:{subject}".encode(errors="replace")).hexdigest()
