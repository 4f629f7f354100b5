"""What a whole class knows, now and earlier, with a fixed number of queries."""

from collections import defaultdict
from datetime import UTC, date, datetime, time, tzinfo
from typing import Any

from sqlalchemy import ColumnElement, and_, select, true

from edu_pyramid.learning import fluency
from edu_pyramid.learning.evidence import Played
from edu_pyramid.learning.growth import FIRST, Growth
from edu_pyramid.learning.stages import Findings
from edu_pyramid.store.accounts import access
from edu_pyramid.store.models import Play, Pupil
from edu_pyramid.store.play.kind import Piece
from edu_pyramid.store.play.kinds import Which
from edu_pyramid.store.progress import history


def seen_by_class(classroom_id: str) -> Which:
    """`Player.sees`, for all the pupils at once."""
    pupils = select(Pupil.child_id).filter_by(classroom_id=classroom_id)

    def seen(model: type[Play]) -> ColumnElement[bool]:
        sharing = model.child_id.in_(pupils.filter_by(shares_home=True))
        return model.child_id.in_(pupils) & (sharing | (model.classroom_id == classroom_id))

    return seen


def findings(classroom_id: str, zone: tzinfo, until: datetime | None = None) -> dict[str, Findings]:
    """By child, for every total."""
    played = _by_child(history.evidence(_seen(classroom_id, None, until)), zone)
    untimed = access.untimed_in_class(classroom_id)
    found = {key: fluency.assess(own, untimed=key in untimed) for key, own in played.items()}
    return defaultdict(lambda: fluency.assess([]), found)


def growth(
    classroom_id: str, total: int, zone: tzinfo, since: date | None, until: datetime | None
) -> dict[str, Growth]:
    """By child. With no `since`, "then" is each child's start."""
    split_at = datetime.combine(since, time.min, zone).astimezone(UTC) if since else None
    pieces = history.evidence(_seen(classroom_id, total, until), first=FIRST, split_at=split_at)
    untimed = access.untimed_in_class(classroom_id)
    found = {
        key: Growth(own, total, untimed=key in untimed, since=since)
        for key, own in _by_child(pieces, zone).items()
    }
    return defaultdict(lambda: Growth([], total, untimed=False), found)


def _seen(classroom_id: str, total: int | None, until: datetime | None) -> Which:
    def seen(model: Any) -> ColumnElement[bool]:
        return and_(
            seen_by_class(classroom_id)(model),
            model.total == total if total else true(),
            model.played_at < until if until else true(),
        )

    return seen


def _by_child(pieces: list[Piece], zone: tzinfo) -> dict[str, list[Played]]:
    by_child = defaultdict(list)
    for piece in pieces:
        if played := piece.to_judge(zone):
            by_child[piece.row.child_id].append(played)
    return by_child
