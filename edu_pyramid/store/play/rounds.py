"""Rounds of Quick tens."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import and_

from edu_pyramid.learning import evidence
from edu_pyramid.learning.rounds import Answer
from edu_pyramid.store.database import db, now, upsert
from edu_pyramid.store.models import Round
from edu_pyramid.store.play.players import Player


def answer_fields(total: int, answers: Sequence[Answer]) -> dict[str, Any]:
    """The answers, and all that is cached beside them."""
    shown = evidence.from_round(total, answers)
    return {"answers": answers, "answer_count": len(answers), "evidence": shown}


def save(
    player: Player,
    round_id: str,
    total: int,
    answers: Sequence[Answer],
    played_at: datetime,
    *,
    over: bool = True,
) -> None:
    """A round is sent whole after every answer, and its longest copy is kept."""
    latest = {
        **answer_fields(total, answers),
        "over": over,
        "played_at": played_at,
        "arrived_at": now(),
    }
    insert = upsert(Round).values(
        id=round_id,
        child_id=player.child_id,
        classroom_id=player.classroom_id,
        session_id=player.session_id,
        total=total,
        **latest,
    )
    longer = and_(
        player.rounds(), Round.total == total, ~Round.over, Round.answer_count <= len(answers)
    )
    db.session.execute(
        insert.on_conflict_do_update(index_elements=[Round.id], set_=latest, where=longer)
    )
