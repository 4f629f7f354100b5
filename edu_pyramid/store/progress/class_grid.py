"""What a whole class knows, now and earlier, with a fixed number of queries."""

from collections import defaultdict
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import Any

from sqlalchemy import ColumnElement, and_, select, true

from edu_pyramid.learning import fluency
from edu_pyramid.learning.current_work import CurrentWork
from edu_pyramid.learning.evidence import Played
from edu_pyramid.learning.growth import FIRST
from edu_pyramid.learning.stages import Findings
from edu_pyramid.store.accounts import access
from edu_pyramid.store.database import now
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


def findings(classroom_id: str, zone: tzinfo) -> dict[str, Findings]:
    """By child, for every total."""
    played = _by_child(history.evidence(seen_by_class(classroom_id)), zone)
    untimed = access.untimed_in_class(classroom_id)
    found = {key: fluency.assess(own, untimed=key in untimed) for key, own in played.items()}
    return defaultdict(lambda: fluency.assess([]), found)


def current_work(
    classroom_id: str, zone: tzinfo, since: date | None, last: date | None = None
) -> dict[str, CurrentWork]:
    """By child, at the end of the `last` day. With no `since`, "then" is each child's start."""

    def seen(model: Any) -> ColumnElement[bool]:
        is_in_time = model.played_at < _midnight(last + timedelta(1), zone) if last else true()
        return and_(seen_by_class(classroom_id)(model), is_in_time)

    split_at = _midnight(since, zone) if since else None
    pieces = history.evidence(seen, first=FIRST, split_at=split_at)
    untimed, today = access.untimed_in_class(classroom_id), now().astimezone(zone).date()

    def work(played: list[Played], *, untimed: bool) -> CurrentWork:
        found = fluency.assess(played, untimed=untimed)
        return CurrentWork(played, found, min(last or today, today), untimed, since)

    found = {key: work(own, untimed=key in untimed) for key, own in _by_child(pieces, zone).items()}
    return defaultdict(lambda: work([], untimed=False), found)


def _midnight(day: date, zone: tzinfo) -> datetime:
    return datetime.combine(day, time.min, zone).astimezone(UTC)


def _by_child(pieces: list[Piece], zone: tzinfo) -> dict[str, list[Played]]:
    by_child = defaultdict(list)
    for piece in pieces:
        if played := piece.to_judge(zone):
            by_child[piece.row.child_id].append(played)
    return by_child
