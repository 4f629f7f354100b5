"""Rounds of questions: Quick tens, and those that open a day's play."""

from abc import abstractmethod
from collections.abc import Sequence
from datetime import datetime
from types import SimpleNamespace
from typing import Any, NamedTuple

from sqlalchemy import and_

from edu_pyramid.errors import InputError
from edu_pyramid.learning import evidence
from edu_pyramid.learning.evidence import Evidence
from edu_pyramid.learning.rounds import Answer, parse_answers, parse_taps
from edu_pyramid.learning.trouble import Trouble, in_round
from edu_pyramid.store.database import db, now, upsert
from edu_pyramid.store.models import Answered, Round
from edu_pyramid.store.play.fields import Fields, flags, time_in
from edu_pyramid.store.play.kind import JudgedKind, evidence_fields
from edu_pyramid.store.play.players import Player


class Saved(NamedTuple):
    #: How many answers were sent.
    answer_count: int
    is_new: bool


class AnsweredKind(JudgedKind):
    """A kind whose log is a list of answers, which a page sends whole after each of them."""

    model: type[Answered]
    log, log_length = "answers", "answer_count"

    @abstractmethod
    def own_fields(self, fields: Fields) -> Fields:
        """The checked columns that this kind adds."""

    def parse(self, fields: Fields) -> Fields:
        """The columns of a row, but for its owner and its time. Raises InputError."""
        answers = parse_answers(fields.get("answers"), fields.get("total"))
        set_up = {"total": fields["total"], **self.own_fields(fields)}
        return {
            **set_up,
            **flags(fields, "over"),
            "answers": answers,
            "answer_count": len(answers),
            "arrived_at": now(),
            **evidence_fields(self.judge(SimpleNamespace(**set_up), answers)),
        }

    def from_export(self, fields: Fields) -> Fields:
        return self.parse({"over": True, **fields}) | {"played_at": time_in(fields, "played_at")}

    def save(self, player: Player, piece_id: str, fields: Fields, played_at: datetime) -> Saved:
        """Store a piece. If it is sent again, its first time and its longest answers are kept."""
        model, latest = self.model, self.parse(fields)
        if not (count := len(latest["answers"])):
            raise InputError("there must be at least one answer")
        insert = upsert(model).values(
            id=piece_id, played_at=played_at, **player.as_owner(), **latest
        )
        same = (getattr(model, name) == latest[name] for name in self.identity if name in latest)
        longer = and_(player.sees(model), *same, ~model.over, model.answer_count <= count)
        saving = insert.on_conflict_do_update(index_elements=[model.id], set_=latest, where=longer)
        first_time = db.session.scalar(saving.returning(model.played_at))
        self.forget_oldest_of_guest(player)
        return Saved(count, is_new=first_time == played_at)


class Rounds(AnsweredKind):
    key, list_name, model = "quick", "rounds", Round
    shown = on_board = ("opening",)
    set_up = ("total", "taps")
    exported = ("total", "played_at", "over", "opening", "answers", "taps")
    identity = ("played_at", "total")
    finished = Round.over.is_(True)
    #: Every question ends with its pair found.
    tens = Round.answer_count.expression

    def own_fields(self, fields: Fields) -> Fields:
        return flags({"opening": False, **fields}, "opening") | {
            "taps": parse_taps(fields.get("taps"))
        }

    def judge(self, row: Any, log: Sequence[Answer]) -> Evidence:
        return evidence.from_round(row.total, log, row.taps)

    def trouble(self, row: Any, log: Sequence[Answer], idle: bool) -> Trouble | None:
        return in_round(row.total, log, idle)
