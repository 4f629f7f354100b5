"""The tables. docs/data.md says who may see and delete what."""

from edu_pyramid.store.models.bluff import BluffResult, BluffTable, Seat
from edu_pyramid.store.models.classes import (
    Classroom,
    ClassSession,
    Presence,
    Pupil,
    TeacherLink,
)
from edu_pyramid.store.models.people import Adult, Child, Invitation, ParentLink, SignIn, Throttle
from edu_pyramid.store.models.play import (
    Answered,
    Badge,
    CardGame,
    Game,
    Import,
    JudgedPlay,
    Lesson,
    Origin,
    Play,
    Round,
    Sitting,
    deal_of,
    frames_of,
)
from edu_pyramid.store.models.server import Secret

__all__ = [
    "Adult",
    "Answered",
    "Badge",
    "BluffResult",
    "BluffTable",
    "CardGame",
    "Child",
    "ClassSession",
    "Classroom",
    "Game",
    "Import",
    "Invitation",
    "JudgedPlay",
    "Lesson",
    "Origin",
    "ParentLink",
    "Play",
    "Presence",
    "Pupil",
    "Round",
    "Seat",
    "Secret",
    "SignIn",
    "Sitting",
    "TeacherLink",
    "Throttle",
    "deal_of",
    "frames_of",
]
