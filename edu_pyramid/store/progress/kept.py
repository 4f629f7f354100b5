"""The slow parts of a child's standing, kept from one game to the next.

Each is stored with a hash of all that it was worked out from, and is used only while that is the
same. So nothing has to be told when play arrives late, or is moved or deleted.
"""

import hashlib
import marshal
from typing import Any

from sqlalchemy import bindparam, select

from edu_pyramid.store.database import db, upsert
from edu_pyramid.store.models import KeptResult
from edu_pyramid.store.play.players import Player

#: This form of marshal writes equal values alike, and is many times quicker than JSON.
_PLAIN = 2
_READ = select(*KeptResult.__table__.c["child_id", "scope", "name", "source", "value"]).where(
    KeptResult.child_id.in_(bindparam("children", expanding=True))
)


def _digest(source: Any) -> str:
    return hashlib.sha256(marshal.dumps(source, _PLAIN)).hexdigest()


class Results:
    """Those of one player or of a whole class, in one query."""

    def __init__(self, *players: Player) -> None:
        children = [player.child_id for player in players if player.child_id]
        rows = db.session.connection().execute(_READ, {"children": children}) if children else ()
        self._kept = {(row.child_id, row.scope, row.name): row for row in rows}
        self._new: list[dict[str, Any]] = []

    def find(self, player: Player, name: str, source: Any) -> list[Any] | None:
        """None unless it was worked out from this very source."""
        row = self._kept.get((player.child_id, player.scope, name))
        return row.value if row and row.source == _digest(source) else None

    def add(self, player: Player, name: str, source: Any, value: list[Any]) -> None:
        """A guest's are not kept."""
        if player.child_id:
            key = {"child_id": player.child_id, "scope": player.scope, "name": name}
            self._new.append({**key, "source": _digest(source), "value": value})

    def save(self) -> None:
        """It takes the write lock, so call it after the slow work."""
        if self._new:
            insert = upsert(KeptResult)
            latest = {"source": insert.excluded.source, "value": insert.excluded.value}
            keys = ["child_id", "scope", "name"]
            db.session.connection().execute(
                insert.on_conflict_do_update(index_elements=keys, set_=latest), self._new
            )
