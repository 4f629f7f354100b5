"""The tables. docs/data.md says who may see and delete what."""

from edu_pyramid.store.models.bluff import BluffResult, BluffTable, Seat
from edu_pyramid.store.models.classes import (
    Activity,
    Classroom,
    ClassSession,
    Presence,
    Pupil,
    TeacherLink,
)
from edu_pyramid.store.models.people import Adult, Child, Invitation, ParentLink, SignIn, Throttle
from edu_pyramid.store.models.play import Badge, CardGame, Game, Origin, Round, deal_of
from edu_pyramid.store.models.server import Secret

__all__ = [
    "Activity",
    "Adult",
    "Badge",
    "BluffResult",
    "BluffTable",
    "CardGame",
    "Child",
    "ClassSession",
    "Classroom",
    "Game",
    "Invitation",
    "Origin",
    "ParentLink",
    "Presence",
    "Pupil",
    "Round",
    "Seat",
    "Secret",
    "SignIn",
    "TeacherLink",
    "Throttle",
    "deal_of",
]
