"""What a whole class knows, now and earlier, with a fixed number of queries."""

from collections import defaultdict
from datetime import datetime, tzinfo
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, and_, select, true

from edu_pyramid.learning import fluency
from edu_pyramid.learning.evidence import Played
from edu_pyramid.learning.stages import Findings
from edu_pyramid.store.accounts import access
from edu_pyramid.store.models import Play, Pupil
from edu_pyramid.store.play.kinds import Which
from edu_pyramid.store.progress import history

#: A child's starting point is what this many of their first games and rounds showed.
_FIRST_FEW = 4

_Dated = tuple[datetime, Played]


class ThenAndNow(NamedTuple):
    then: Findings
    now: Findings
    #: When the last of the play behind each was. None where there is none.
    then_at: datetime | None
    now_at: datetime | None


def seen_by_class(classroom_id: str) -> Which:
    """`Player.sees`, for all the pupils at once."""
    pupils = select(Pupil.child_id).filter_by(classroom_id=classroom_id)

    def seen(model: type[Play]) -> ColumnElement[bool]:
        sharing = model.child_id.in_(pupils.filter_by(shares_home=True))
        return model.child_id.in_(pupils) & (sharing | (model.classroom_id == classroom_id))

    return seen


def of_class(
    classroom_id: str,
    total: int | None,
    since: datetime | None,
    zone: tzinfo,
    until: datetime | None = None,
) -> dict[str, ThenAndNow]:
    """By child, for one total or all. With no play before `since`, "then" is their start."""

    def of_total(model: Any) -> ColumnElement[bool]:
        return and_(
            seen_by_class(classroom_id)(model),
            model.total == total if total else true(),
            model.played_at < until if until else true(),
        )

    pieces: dict[str, list[_Dated]] = defaultdict(list)
    for piece in history.evidence(of_total, first=_FIRST_FEW, split_at=since):
        if played := piece.to_judge(zone):
            pieces[piece.row.child_id].append((piece.played_at, played))
    untimed = access.untimed_in_class(classroom_id)
    found = {
        child_id: _compare(each, since, child_id in untimed) for child_id, each in pieces.items()
    }
    return defaultdict(lambda: _compare([], since, untimed=False), found)


def _compare(pieces: list[_Dated], since: datetime | None, untimed: bool) -> ThenAndNow:
    before = [piece for piece in pieces if since and piece[0] < since] or pieces[:_FIRST_FEW]
    then, now = (
        fluency.assess([played for _when, played in each], untimed=untimed)
        for each in (before, pieces)
    )
    return ThenAndNow(
        then, now, before[-1][0] if before else None, pieces[-1][0] if pieces else None
    )
