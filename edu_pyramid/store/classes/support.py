"""A teacher's own evidence about a pupil: dated notes, and the stages that they saw."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from sqlalchemy import select

from edu_pyramid.learning.pairs import Pair
from edu_pyramid.learning.stages import Findings, Stage, stage_of
from edu_pyramid.store.database import db, upsert
from edu_pyramid.store.models import Note, Observation, Pupil


class Agreement(NamedTuple):
    agreed: int
    #: The pairs that both the teacher and the app had judged.
    compared: int


def notes(pupil_id: str) -> list[Note]:
    """Newest first."""
    found = select(Note).filter_by(pupil_id=pupil_id)
    return list(db.session.scalars(found.order_by(Note.day.desc(), Note.created_at.desc())))


def add_note(pupil_id: str, day: date, text: str) -> None:
    """Add a note, unless the same one is there already because its form was sent twice."""
    if not db.session.scalar(
        select(Note.id).filter_by(pupil_id=pupil_id, day=day, text=text).limit(1)
    ):
        db.session.add(Note(pupil_id=pupil_id, day=day, text=text))


def observations(pupil_id: str) -> dict[int, Observation]:
    """The stages that a teacher has seen, by each pair's smaller number."""
    found = db.session.scalars(select(Observation).filter_by(pupil_id=pupil_id))
    return {each.low: each for each in found}


def observe(pupil_id: str, day: date, seen: Mapping[Pair, Stage], findings: Findings) -> None:
    for pair, stage in seen.items():
        fields = {"day": day, "stage": stage, "app_stage": stage_of(pair, findings)}
        insert = upsert(Observation).values(pupil_id=pupil_id, low=pair.low, **fields)
        db.session.execute(
            insert.on_conflict_do_update(index_elements=["pupil_id", "low"], set_=fields)
        )


def agreement(classroom_id: str) -> Agreement:
    both = select(Observation.stage, Observation.app_stage).join(Pupil)
    both = both.where(Pupil.classroom_id == classroom_id, Observation.app_stage != Stage.UNKNOWN)
    agreed = [theirs == ours for theirs, ours in db.session.execute(both)]
    return Agreement(sum(agreed), len(agreed))
