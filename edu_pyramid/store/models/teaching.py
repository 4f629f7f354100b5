"""What a teacher notes about a class and its pupils. Parents see none of it."""

from datetime import date

from sqlalchemy import JSON, String, Text
from sqlalchemy.orm import Mapped, mapped_column

from edu_pyramid.store.database.connection import Base
from edu_pyramid.store.models.columns import CreatedAt, PublicId, belongs_to


class Absence(Base):
    __tablename__ = "absences"

    pupil_id: Mapped[str] = mapped_column(belongs_to("pupils"), primary_key=True)
    day: Mapped[date] = mapped_column(primary_key=True)


class Note(Base):
    __tablename__ = "notes"

    id: Mapped[PublicId]
    pupil_id: Mapped[str] = mapped_column(belongs_to("pupils"), index=True)
    day: Mapped[date]
    text: Mapped[str] = mapped_column(Text)
    created_at: Mapped[CreatedAt]


class Observation(Base):
    """The stage that a teacher last saw when they asked a pupil a pair of ten."""

    __tablename__ = "observations"

    pupil_id: Mapped[str] = mapped_column(belongs_to("pupils"), primary_key=True)
    low: Mapped[int] = mapped_column(primary_key=True)
    day: Mapped[date]
    stage: Mapped[str] = mapped_column(Text)
    #: The app's stage on that day, since the child goes on learning.
    app_stage: Mapped[str] = mapped_column(Text)


class SubstitutePass(Base):
    """A class has at most one. Only a hash of its code is kept."""

    __tablename__ = "substitute_passes"

    classroom_id: Mapped[str] = mapped_column(belongs_to("classrooms"), primary_key=True)
    code_hash: Mapped[str] = mapped_column(String(64), unique=True)
    #: Who made it. None for a pass from before that was kept.
    adult_id: Mapped[str | None] = mapped_column(belongs_to("adults"), index=True)
    #: The days on which it works, as ISO dates in the class's time zone.
    days: Mapped[list[str]] = mapped_column(JSON)
