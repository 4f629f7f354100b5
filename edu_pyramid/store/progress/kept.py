"""The slow parts of a child's standing, kept from one game to the next.

Each is stored with a hash of all that it was worked out from, and is used only while that is the
same. So nothing has to be told when play arrives late, or is moved or deleted.
"""

import hashlib
import marshal
from collections.abc import Callable
from typing import Any

from sqlalchemy import bindparam, select

from edu_pyramid.store.database import db, upsert
from edu_pyramid.store.models import KeptResult
from edu_pyramid.store.play.players import Player

#: This form of marshal writes equal values alike, and is many times quicker than JSON.
_PLAIN = 2
_READ = select(KeptResult.name, KeptResult.source, KeptResult.value).filter_by(
    child_id=bindparam("child_id"), scope=bindparam("scope")
)


class Results:
    def __init__(self, player: Player) -> None:
        self._owner = {"child_id": player.child_id, "scope": player.scope}
        rows = db.session.connection().execute(_READ, self._owner) if player.child_id else ()
        self._kept = {name: (source, value) for name, source, value in rows}
        self._new: list[dict[str, Any]] = []

    def get(self, name: str, source: Any, work_out: Callable[[], list[Any]]) -> list[Any]:
        digest = hashlib.sha256(marshal.dumps(source, _PLAIN)).hexdigest()
        kept_digest, value = self._kept.get(name, (None, []))
        if kept_digest != digest:
            value = work_out()
            self._new.append({**self._owner, "name": name, "source": digest, "value": value})
        return value

    def save(self) -> None:
        """It takes the write lock, so call it after the slow work. A guest's are not kept."""
        if self._new and self._owner["child_id"]:
            insert = upsert(KeptResult)
            latest = {"source": insert.excluded.source, "value": insert.excluded.value}
            keys = ["child_id", "scope", "name"]
            db.session.connection().execute(
                insert.on_conflict_do_update(index_elements=keys, set_=latest), self._new
            )
