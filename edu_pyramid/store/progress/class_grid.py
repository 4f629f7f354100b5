"""What a whole class knows, now and earlier, with a fixed number of queries."""

from collections import defaultdict
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Select, func, or_, select

from edu_pyramid.learning import fluency
from edu_pyramid.learning.evidence import Evidence
from edu_pyramid.learning.fluency import RECENT, Findings
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Game, Pupil, Round
from edu_pyramid.store.play.games import COUNTED
from edu_pyramid.store.progress.standing import EVIDENCE_COLUMNS, evidence_of

#: A child's starting point is what this many of their first games and rounds showed.
_FIRST_FEW = 4

_Piece = tuple[datetime, Evidence]


class ThenAndNow(NamedTuple):
    then: Findings
    now: Findings
    #: When the last of the play behind each was. None where there is none.
    then_at: datetime | None
    now_at: datetime | None


def of_class(classroom_id: str, total: int, since: datetime | None) -> dict[str, ThenAndNow]:
    """By child. With no `since`, or for a child who began after it, "then" is their start."""
    pieces: dict[str, list[_Piece]] = defaultdict(list)
    games = select(Game.child_id, Game.played_at, *EVIDENCE_COLUMNS)
    wanted = _telling(Game, classroom_id, total, since, COUNTED, ~Game.partners)
    for game in db.session.connection().execute(games.where(Game.id.in_(wanted))):
        pieces[game.child_id].append((game.played_at, evidence_of(game)))
    rounds = select(Round.child_id, Round.played_at, Round.evidence)
    wanted = _telling(Round, classroom_id, total, since)
    for child_id, played_at, evidence in db.session.execute(rounds.where(Round.id.in_(wanted))):
        pieces[child_id].append((played_at, evidence))
    found = {child_id: _compare(each, since) for child_id, each in pieces.items()}
    return defaultdict(lambda: _compare([], since), found)


def _telling(
    model: type[Game] | type[Round],
    classroom_id: str,
    total: int,
    since: datetime | None,
    *which: Any,
) -> Select[str]:
    """Each child's first few, their latest, and their latest before `since`."""
    newest_first = model.played_at.desc()
    sides = [model.child_id, model.played_at < since] if since else [model.child_id]
    numbered = (
        select(
            model.id,
            func.row_number()
            .over(partition_by=model.child_id, order_by=model.played_at)
            .label("place"),
            func.row_number().over(partition_by=sides, order_by=newest_first).label("age"),
        )
        .join(Pupil, Pupil.child_id == model.child_id)
        .where(Pupil.classroom_id == classroom_id, model.total == total, *which)
        # As in Player.games.
        .where(or_(Pupil.shares_home, model.classroom_id == classroom_id))
        .subquery()
    )
    return select(numbered.c.id).where(
        or_(numbered.c.place <= _FIRST_FEW, numbered.c.age <= RECENT)
    )


def _compare(pieces: list[_Piece], since: datetime | None) -> ThenAndNow:
    pieces.sort(key=lambda piece: piece[0])
    before = [piece for piece in pieces if since and piece[0] < since] or pieces[:_FIRST_FEW]
    then, now = (
        fluency.assess([evidence for _when, evidence in each]) for each in (before, pieces)
    )
    return ThenAndNow(
        then, now, before[-1][0] if before else None, pieces[-1][0] if pieces else None
    )
