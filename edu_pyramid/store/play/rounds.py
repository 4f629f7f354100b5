"""Rounds of Quick tens."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import and_

from edu_pyramid.learning import evidence
from edu_pyramid.learning.evidence import Evidence
from edu_pyramid.learning.rounds import Answer, parse_answers
from edu_pyramid.learning.trouble import Trouble, in_round
from edu_pyramid.store.database import db, now, upsert
from edu_pyramid.store.models import Round
from edu_pyramid.store.play.fields import Fields, flags, time_in
from edu_pyramid.store.play.kind import JudgedKind, evidence_fields
from edu_pyramid.store.play.players import Player


class Rounds(JudgedKind):
    key, list_name, model = "quick", "rounds", Round
    shown = ()
    exported = ("total", "played_at", "over", "answers")
    identity = ("played_at", "total")
    log, log_length = "answers", "answer_count"
    finished = Round.over.is_(True)
    #: Every question ends with its pair found.
    tens = Round.answer_count.expression

    def judge(self, row: Any, log: Sequence[Answer]) -> Evidence:
        return evidence.from_round(row.total, log)

    def trouble(self, row: Any, log: Sequence[Answer], idle: bool) -> Trouble | None:
        return in_round(row.total, log, idle)

    def from_export(self, fields: Fields) -> Fields:
        answers = parse_answers(fields.get("answers"), fields.get("total"))
        return {
            **_answer_fields(fields["total"], answers),
            **flags({"over": True, **fields}, "over"),
            "played_at": time_in(fields, "played_at"),
        }


def _answer_fields(total: int, answers: Sequence[Answer]) -> Fields:
    return {
        "total": total,
        "answers": answers,
        "answer_count": len(answers),
        "arrived_at": now(),
        **evidence_fields(evidence.from_round(total, answers)),
    }


def save(
    player: Player,
    round_id: str,
    total: int,
    answers: Sequence[Answer],
    played_at: datetime,
    *,
    over: bool = True,
) -> None:
    """A round is sent whole after every answer. Its first time and its longest copy are kept."""
    latest = {**_answer_fields(total, answers), "over": over}
    insert = upsert(Round).values(id=round_id, played_at=played_at, **player.as_owner(), **latest)
    longer = and_(
        player.sees(Round), Round.total == total, ~Round.over, Round.answer_count <= len(answers)
    )
    db.session.execute(
        insert.on_conflict_do_update(index_elements=[Round.id], set_=latest, where=longer)
    )
    Rounds().forget_oldest_of_guest(player)
