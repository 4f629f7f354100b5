"""Lessons, each on one pair or on one way of working."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import func, select

from edu_pyramid.learning import evidence
from edu_pyramid.learning.evidence import Evidence
from edu_pyramid.learning.lessons import lows_taught
from edu_pyramid.learning.rounds import Answer
from edu_pyramid.learning.trouble import Trouble
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Lesson
from edu_pyramid.store.play.fields import Fields, one_of
from edu_pyramid.store.play.players import Player
from edu_pyramid.store.play.rounds import AnsweredKind


class Lessons(AnsweredKind):
    key, list_name, model = "lesson", "lessons", Lesson
    shown = ()
    set_up = ("total", "low")
    exported = ("total", "low", "played_at", "over", "answers")
    identity = ("played_at", "total", "low")
    finished = Lesson.over.is_(True)
    tens = Lesson.answer_count.expression

    def own_fields(self, fields: Fields) -> Fields:
        return {"low": one_of(fields, "low", lows_taught(fields["total"]))}

    def judge(self, row: Any, log: Sequence[Answer]) -> Evidence:
        return evidence.from_lesson(row.total, row.low, log)

    def trouble(self, row: Any, log: Sequence[Answer], idle: bool) -> Trouble | None:
        return Trouble(None) if idle else None


def times_taught(player: Player) -> dict[str, int]:
    """How many lessons each pair has had to their end, by its total and its smaller number."""
    taught = select(Lesson.total, Lesson.low, func.count()).where(player.sees(Lesson), Lesson.over)
    rows = db.session.execute(taught.group_by(Lesson.total, Lesson.low))
    return {f"{total} {low}": count for total, low, count in rows}
