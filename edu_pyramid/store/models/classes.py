"""Classes, their pupils and their sessions."""

from datetime import date, datetime
from typing import Any

from sqlalchemy import JSON, Index, String, Text, UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column

from edu_pyramid.store.database import new_public_id
from edu_pyramid.store.database.connection import Base
from edu_pyramid.store.models.columns import (
    CreatedAt,
    PublicId,
    belongs_to,
    refers_to,
    where_missing,
)


class Classroom(Base):
    __tablename__ = "classrooms"

    id: Mapped[PublicId]
    name: Mapped[str] = mapped_column(Text)
    #: What children type to reach the class. It is shown and printed, so it is kept in clear.
    code: Mapped[str] = mapped_column(String(16), unique=True)
    archived: Mapped[bool] = mapped_column(default=False)
    #: The fields of the form that starts a session, as they were kept for every day.
    routine: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    #: How many tablets the class has, once a teacher has said.
    tablets: Mapped[int | None]
    #: The day on which its week begins, where a teacher has chosen one. Monday is 0.
    first_weekday: Mapped[int | None]
    #: Minutes of play a week, for each child.
    weekly_goal: Mapped[int | None]
    created_at: Mapped[CreatedAt]


class TeacherLink(Base):
    __tablename__ = "teacher_links"

    adult_id: Mapped[str] = mapped_column(belongs_to("adults"), primary_key=True)
    classroom_id: Mapped[str] = mapped_column(
        belongs_to("classrooms"), primary_key=True, index=True
    )
    #: The order in which the teachers joined. The lowest is the class's own teacher.
    arrival: Mapped[int] = mapped_column(default=0, server_default="0")


class Group(Base):
    """A few pupils whom a teacher keeps together. A pupil is in at most one."""

    __tablename__ = "pupil_groups"

    id: Mapped[PublicId]
    classroom_id: Mapped[str] = mapped_column(belongs_to("classrooms"), index=True)
    name: Mapped[str] = mapped_column(Text)
    #: The first of the pairs that they were set, if they were set any.
    total: Mapped[int]
    low: Mapped[int | None]
    #: The key of what they play in a session that gives each group its own activity.
    activity: Mapped[str] = mapped_column(Text)
    created_at: Mapped[CreatedAt]


class Pupil(Base):
    """A child as a member of one class, with the name and avatar that the class knows them by."""

    __tablename__ = "pupils"
    __table_args__ = (UniqueConstraint("classroom_id", "child_id"),)

    id: Mapped[PublicId]
    classroom_id: Mapped[str] = mapped_column(belongs_to("classrooms"), index=True)
    child_id: Mapped[str] = mapped_column(belongs_to("children"), index=True)
    name: Mapped[str] = mapped_column(Text)
    avatar: Mapped[str] = mapped_column(Text)
    #: The teacher's choice, for the class alone. None leaves it to the family, or the browser.
    language: Mapped[str | None] = mapped_column(Text)
    #: A keyed hash that recognises the child in a class list, which is itself never kept.
    roster_hash: Mapped[str | None] = mapped_column(String(64))
    #: The sign-in pictures and the card's token. Teachers print them, so they are kept in clear.
    pictures: Mapped[str] = mapped_column(Text)
    card_token: Mapped[str] = mapped_column(String(64), unique=True, default=new_public_id)
    #: Player passes carry this number, and it goes up each time that they are ended.
    pass_number: Mapped[int] = mapped_column(default=1, server_default="1")
    #: A parent lets this class see the child's other games too.
    shares_home: Mapped[bool] = mapped_column(default=False)
    group_id: Mapped[str | None] = mapped_column(refers_to("pupil_groups"), index=True)
    #: The teacher's settings, which hold in class alone: a `work.Work`, and an `Access`.
    work: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    work_set_at: Mapped[datetime | None]
    access: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    #: For the queue at stations: when their last turn began, and what to add to their next.
    last_turn_at: Mapped[datetime | None]
    owed_ms: Mapped[int] = mapped_column(default=0, server_default="0")
    #: For a support plan: right answers a minute, to be reached by a day.
    goal_rate: Mapped[int | None]
    goal_day: Mapped[date | None]
    created_at: Mapped[CreatedAt]


class ClassSession(Base):
    """A stretch of play that a teacher leads. A class has at most one that has not ended."""

    __tablename__ = "class_sessions"
    __table_args__ = (
        Index("ix_class_sessions_live", "classroom_id", unique=True, **where_missing("ended_at")),
    )

    id: Mapped[PublicId]
    classroom_id: Mapped[str] = mapped_column(belongs_to("classrooms"), index=True)
    #: The key of a kind of play.
    activity: Mapped[str] = mapped_column(Text)
    #: None follows each child's path, and lets each child's sheet fade.
    step: Mapped[str | None] = mapped_column(Text)
    sheet_pinned: Mapped[bool | None]
    piles: Mapped[int] = mapped_column(default=1)
    #: The deals that all play one after another, or none where each child gets their own.
    deals: Mapped[list[dict[str, Any]]] = mapped_column(JSON, default=list, deferred=True)
    #: Games for each child, or for each turn at a station. None goes on until it is ended.
    games: Mapped[int | None]
    stations: Mapped[bool] = mapped_column(default=False)
    partners: Mapped[bool] = mapped_column(default=False)
    classic_bluff: Mapped[bool] = mapped_column(default=False, server_default=false())
    #: Each group plays its own activity, and `activity` is for the pupils in none.
    by_group: Mapped[bool] = mapped_column(default=False, server_default=false())
    #: At stations, a turn that is timed.
    turn_minutes: Mapped[int | None]
    paused: Mapped[bool] = mapped_column(default=False)
    paused_at: Mapped[datetime | None]
    started_at: Mapped[CreatedAt]
    ended_at: Mapped[datetime | None]


class Presence(Base):
    """A pupil's part in a session. Once it has ended, these rows are its roll."""

    __tablename__ = "presences"

    session_id: Mapped[str] = mapped_column(belongs_to("class_sessions"), primary_key=True)
    pupil_id: Mapped[str] = mapped_column(belongs_to("pupils"), primary_key=True, index=True)
    #: As they stood when the session ended, so that its summary does not change.
    name: Mapped[str] = mapped_column(Text, server_default="")
    was_absent: Mapped[bool] = mapped_column(default=False, server_default=false())
    #: When their tablet last spoke. None while they have none.
    seen_at: Mapped[datetime | None]
    hand_raised: Mapped[bool] = mapped_column(default=False)
    #: The tablet said then that they had been looking at one table for a long time.
    idle: Mapped[bool] = mapped_column(default=False)
    #: The pupil on whose tablet they play: themselves or their partner. None before choosing.
    plays_with: Mapped[str | None] = mapped_column(refers_to("pupils"), index=True)
    #: The tablet that they are at, or that is calling them, and when it last did so.
    device: Mapped[str | None] = mapped_column(String(64))
    called_at: Mapped[datetime | None]
    #: When they were last called and were not there.
    passed_over_at: Mapped[datetime | None]
    #: How many turns they have ended, and when the one that they are having began.
    turns: Mapped[int] = mapped_column(default=0)
    turn_began_at: Mapped[datetime | None]
    #: When their timed turn is up. A pause puts it off.
    turn_ends_at: Mapped[datetime | None]
    #: In bluff: since when they have been waiting for a table.
    waiting_since: Mapped[datetime | None]
