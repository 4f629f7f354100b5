"""Where a child stands: their latest play, and what the learning model makes of them."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Row, Select, and_, case, func, or_, select

from edu_pyramid.learning import evidence, fluency, path
from edu_pyramid.learning.evidence import Evidence
from edu_pyramid.learning.path import Played
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Game, Round, deal_of
from edu_pyramid.store.play.games import COUNTED
from edu_pyramid.store.play.players import Player

#: What `evidence_of` needs. The events come too only where no evidence is kept yet.
EVIDENCE_COLUMNS = (
    *(Game.evidence, Game.cards, Game.piles, Game.rows, Game.total),
    case((Game.evidence.is_(None), Game.events)).label("events"),
)


class Standing(NamedTuple):
    history: Sequence[Played]
    findings: fluency.Findings

    @property
    def next_step(self) -> path.Step:
        return path.next_step(self.history, self.findings)


def evidence_of(game: Row[*tuple[Any, ...]]) -> Evidence:
    kept: Evidence | None = game.evidence
    return kept or evidence.from_game(deal_of(game), game.events)


def of(player: Player) -> Standing:
    history = [played for _when, played in sorted(_latest(player), key=lambda each: each[0])]
    findings = fluency.assess([played.evidence for played in history])
    # However many games the child has chosen freely since, the path's last one holds their place.
    place = [played for played in history[: -path.REMEMBERED] if played.step][-1:]
    return Standing([*place, *history[-path.REMEMBERED :]], findings)


def _latest(player: Player) -> Iterator[tuple[datetime, Played]]:
    games = select(Game.played_at, Game.step, Game.score, *EVIDENCE_COLUMNS)
    wanted = _ids(Game, and_(player.games(), COUNTED, ~Game.partners))
    for game in db.session.execute(games.where(Game.id.in_(wanted))):
        yield game.played_at, Played(game.step, game.score == 0, evidence_of(game))
    rounds = select(Round.played_at, Round.evidence)
    for when, shown in db.session.execute(rounds.where(Round.id.in_(_ids(Round, player.rounds())))):
        yield when, Played(None, False, shown)


def _ids(model: type[Game] | type[Round], which: ColumnElement[bool]) -> Select[str]:
    """The latest few of every total, and those that the path reads."""

    def age(among: Any) -> Any:
        return func.row_number().over(partition_by=among, order_by=model.played_at.desc())

    of_total = age(model.total)
    of_all = age(Game.step.is_(None)) if model is Game else of_total
    aged = (
        select(model.id, of_total.label("of_total"), of_all.label("of_all")).where(which).subquery()
    )
    return select(aged.c.id).where(
        or_(aged.c.of_total <= fluency.RECENT, aged.c.of_all <= path.REMEMBERED)
    )
