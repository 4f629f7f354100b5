"""What a whole class knows, now and earlier, with a fixed number of queries."""

from collections import defaultdict
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from operator import attrgetter
from typing import Any

from sqlalchemy import ColumnElement, and_, select, true

from edu_pyramid.learning import fluency
from edu_pyramid.learning.current_work import CurrentWork
from edu_pyramid.learning.evidence import Played
from edu_pyramid.learning.growth import FIRST
from edu_pyramid.learning.stages import Findings
from edu_pyramid.learning.standing import Standing
from edu_pyramid.store.accounts import access
from edu_pyramid.store.classes import classrooms
from edu_pyramid.store.database import now
from edu_pyramid.store.models import Lesson, Play, Pupil
from edu_pyramid.store.play.kind import Piece
from edu_pyramid.store.play.kinds import Which
from edu_pyramid.store.play.players import of_pupil
from edu_pyramid.store.progress import history, kept, kept_findings
from edu_pyramid.store.progress.kept_findings import KeptFindings


def seen_by_class(classroom_id: str) -> Which:
    """`Player.sees`, for all the pupils at once."""
    pupils = select(Pupil.child_id).filter_by(classroom_id=classroom_id)

    def seen(model: type[Play]) -> ColumnElement[bool]:
        sharing = model.child_id.in_(pupils.filter_by(shares_home=True))
        return model.child_id.in_(pupils) & (sharing | (model.classroom_id == classroom_id))

    return seen


def findings(classroom_id: str, zone: tzinfo) -> dict[str, Findings]:
    """By child, for every total. Commit after it, to keep what had to be judged."""
    seen, untimed = seen_by_class(classroom_id), access.untimed_in_class(classroom_id)
    players = {pupil.child_id: of_pupil(pupil) for pupil in classrooms.pupils(classroom_id)}
    stamps, results = kept_findings.stamps(seen), kept.Results(*players.values())
    known = {
        key: KeptFindings(results, player, stamps[key], zone, untimed=key in untimed)
        for key, player in players.items()
    }
    children = [key for key, own in known.items() if own.changed]
    totals = {total for own in known.values() for total in own.changed}

    def changed(model: Any) -> ColumnElement[bool]:
        return and_(seen(model), model.child_id.in_(children), model.total.in_(totals))

    played = _by_child(history.evidence(changed) if children else [], zone)
    found = {key: own.complete(played[key]) for key, own in known.items()}
    results.save()
    return defaultdict(lambda: fluency.assess([]), found)


def current_work(
    classroom_id: str,
    zone: tzinfo,
    since: date | None,
    last: date | None = None,
    *,
    only_growth_on: int | None = None,
) -> dict[str, CurrentWork]:
    """By child, at the end of the `last` day. With no `since`, "then" is each child's start.

    `only_growth_on` reads far less. It gives all the findings and what each child is working on,
    but growth on that one total alone. Commit after it, as after `findings`.
    """
    untimed, today = access.untimed_in_class(classroom_id), now().astimezone(zone).date()
    day, split_at = min(last or today, today), _midnight(since, zone) if since else None

    def seen(model: Any) -> ColumnElement[bool]:
        is_in_time = model.played_at < _midnight(day + timedelta(1), zone) if last else true()
        return and_(seen_by_class(classroom_id)(model), is_in_time)

    def of_total_or_lesson(model: Any) -> ColumnElement[bool]:
        return seen(model) if model is Lesson else seen(model) & (model.total == only_growth_on)

    def of_other_total(model: Any) -> ColumnElement[bool]:
        return and_(seen(model), model.total != only_growth_on)

    # Findings are kept only as they are now, so those of an earlier day need all of its play.
    if only_growth_on and day == today:
        pieces = history.evidence(of_total_or_lesson, first=FIRST, split_at=split_at)
        pieces += history.last_of_each_step(of_other_total)
        pieces.sort(key=attrgetter("played_at"))
    else:
        pieces = history.evidence(seen, first=FIRST, split_at=split_at)
    known = findings(classroom_id, zone) if day == today else {}

    def work(key: str, played: list[Played]) -> CurrentWork:
        standing = Standing(played, day, untimed=key in untimed, kept_findings=known.get(key))
        return CurrentWork(standing, since)

    found = {key: work(key, own) for key, own in _by_child(pieces, zone).items()}
    return defaultdict(lambda: CurrentWork(Standing([], day), since), found)


def _midnight(day: date, zone: tzinfo) -> datetime:
    return datetime.combine(day, time.min, zone).astimezone(UTC)


def _by_child(pieces: list[Piece], zone: tzinfo) -> dict[str, list[Played]]:
    by_child = defaultdict(list)
    for piece in pieces:
        if played := piece.to_judge(zone):
            by_child[piece.row.child_id].append(played)
    return by_child
