"""The tables. docs/data.md says who may see and delete what."""

from edu_pyramid.store.models.bluff import BluffResult, BluffTable, Seat
from edu_pyramid.store.models.classes import (
    Classroom,
    ClassSession,
    Group,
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
    KeptResult,
    Lesson,
    Origin,
    Play,
    Round,
    Sitting,
    deal_of,
)
from edu_pyramid.store.models.server import Secret
from edu_pyramid.store.models.teaching import Absence, Note, Observation, SubstitutePass
from edu_pyramid.store.models.withdrawn import EndedPass, EndedToken, LetterBar

__all__ = [
    "Absence",
    "Adult",
    "Answered",
    "Badge",
    "BluffResult",
    "BluffTable",
    "CardGame",
    "Child",
    "ClassSession",
    "Classroom",
    "EndedPass",
    "EndedToken",
    "Game",
    "Group",
    "Import",
    "Invitation",
    "JudgedPlay",
    "KeptResult",
    "Lesson",
    "LetterBar",
    "Note",
    "Observation",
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
    "SubstitutePass",
    "TeacherLink",
    "Throttle",
    "deal_of",
]
