"""The sample class: 28 simulated children of every kind."""

from datetime import time
from itertools import cycle, islice
from random import Random
from zoneinfo import ZoneInfo

from edu_pyramid.learning.pairs import pairs_of
from edu_pyramid.learning.simulation import Kind, make_child
from edu_pyramid.learning.simulation.days import SharedDeals
from edu_pyramid.learning.simulation.kinds import able_to_learn
from edu_pyramid.sample.playing import Routine, play
from edu_pyramid.store.accounts import children
from edu_pyramid.store.classes import classrooms
from edu_pyramid.store.database import now
from edu_pyramid.store.models import Adult
from edu_pyramid.store.play import players

SIZE = 28
_WEEKS = 4
_DOUBLE = pairs_of(10)[-1]
_KINDS = (
    *(Kind.BEGINNER, Kind.QUICK, Kind.COUNTER, Kind.LEARNER, Kind.GUESSER),
    *(Kind.BEGINNER, Kind.SLOW_BUT_SURE, Kind.HINT_TAKER, Kind.OVERLOOKER),
)
_ROUTINE = Routine(days_a_week=2, starts=time(9, 30), school_days_only=True)


def add_class(teacher: Adult) -> None:
    until = now().astimezone(ZoneInfo(teacher.time_zone))
    classroom = classrooms.create(teacher.id, "Sample class")
    faces = islice(zip(cycle(children.AVATARS), cycle(_KINDS)), SIZE)
    deals = SharedDeals()
    for number, (avatar, kind) in enumerate(faces, 1):
        pupil = classrooms.add_pupil(classroom.id, f"Sample {number:02}", avatar)
        child = able_to_learn(make_child(kind, Random(number)))
        # Children meet a double first, so a believable class has no trouble with it.
        child.known.add(_DOUBLE)
        play(players.of_pupil(pupil), child, _ROUTINE, _WEEKS, until, deals)
