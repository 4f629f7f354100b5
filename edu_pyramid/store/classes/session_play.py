"""What was played in a session, with a fixed number of queries however big the class."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import case, func, select

from edu_pyramid.learning.evidence import Evidence
from edu_pyramid.learning.trouble import Trouble, in_game, in_round
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Activity, ClassSession, Game, Round, deal_of
from edu_pyramid.store.play.games import COUNTED
from edu_pyramid.store.progress.standing import EVIDENCE_COLUMNS, evidence_of


class Latest(NamedTuple):
    """A child's game or round of the moment, and how many they have finished."""

    finished: int
    over: bool
    #: None in Quick tens.
    cards_left: int | None
    arrived_at: datetime
    #: The row, for `trouble`.
    play: Any

    def trouble(self, idle: bool) -> Trouble | None:
        if self.over:
            return None
        if self.cards_left is None:
            return in_round(self.play.total, self.play.answers, idle)
        return in_game(deal_of(self.play), self.play.events, idle)


class Outcome(NamedTuple):
    over: bool
    cleared: bool
    partners: bool
    evidence: Evidence


def _by_child(rows: Iterable[Any]) -> dict[str, list[Any]]:
    grouped = defaultdict(list)
    for row in rows:
        grouped[row.child_id].append(row)
    return grouped


def latest(session: ClassSession) -> dict[str, Latest]:
    """By child."""
    quick = session.activity == Activity.QUICK
    played: Any
    if quick:
        played = select(Round.child_id, Round.over, Round.arrived_at, Round.total, Round.answers)
        played = played.filter_by(session_id=session.id).order_by(Round.played_at)
    else:
        events = case((~Game.over, Game.events)).label("events")
        played = select(Game.child_id, Game.over, Game.arrived_at, Game.score, events)
        played = played.add_columns(Game.cards, Game.piles, Game.rows, Game.total)
        played = played.filter_by(session_id=session.id, branch=False).order_by(Game.started_at)
    return {
        child_id: Latest(
            sum(row.over for row in rows),
            rows[-1].over,
            None if quick else rows[-1].score,
            rows[-1].arrived_at,
            rows[-1],
        )
        for child_id, rows in _by_child(db.session.execute(played)).items()
    }


def tens_made(session: ClassSession) -> int:
    """By the whole class. In Quick tens, every question ends with its pair found."""
    if session.activity == Activity.QUICK:
        made = select(func.sum(Round.answer_count)).where(Round.session_id == session.id)
    else:
        made = select(func.sum(Game.tens)).where(Game.session_id == session.id, COUNTED)
    return db.session.scalar(made) or 0


def outcomes(session: ClassSession) -> dict[str, list[Outcome]]:
    """By child."""
    found = defaultdict(list)
    games = select(Game.child_id, Game.over, Game.score, Game.partners, *EVIDENCE_COLUMNS)
    for game in db.session.execute(games.where(Game.session_id == session.id, COUNTED)):
        found[game.child_id].append(
            Outcome(game.over, game.score == 0, game.partners, evidence_of(game))
        )
    for each in db.session.scalars(select(Round).filter_by(session_id=session.id)):
        found[each.child_id].append(Outcome(each.over, False, False, each.evidence))
    return found
