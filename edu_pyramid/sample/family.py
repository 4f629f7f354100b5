"""The sample family: three simulated children, each with a different story."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime, time, timedelta
from random import Random
from zoneinfo import ZoneInfo

from edu_pyramid.learning.pairs import Pair, pairs_of
from edu_pyramid.learning.simulation import SimulatedChild, Way
from edu_pyramid.sample.playing import play
from edu_pyramid.sample.routine import Routine
from edu_pyramid.solitaire import spotter
from edu_pyramid.solitaire.cards import TOTALS
from edu_pyramid.solitaire.deal import Variant, shuffle
from edu_pyramid.store.accounts import children
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Adult, CardGame
from edu_pyramid.store.play.players import Player

WEEKS = 8


def add_children(parent: Adult) -> list[str]:
    """Give an adult the sample children and their play up to today, and return their names."""
    until = now().astimezone(ZoneInfo(parent.time_zone))
    names = []
    for avatar, simulated, routine in _stories():
        child = children.add_to_family(parent.id, f"Sample {avatar.title()}", avatar)
        play(Player(child.id), simulated, routine, WEEKS, until)
        _play_with_real_cards(child.id, until, simulated.random)
        names.append(child.name)
    return names


def _stories() -> Iterator[tuple[str, SimulatedChild, Routine]]:
    # A beginner, who starts by guessing and learns the pairs one after another.
    practice = Counter(dict(zip(pairs_of(10), (10, 30, 55, 200, 5), strict=True)))
    beginner = SimulatedChild(
        Random(1), set(), Way.GUESS, 5, practice_needed=practice, takes_lessons=0.7
    )
    yield "fox", beginner, Routine(starts=time(16))

    # Knows every pair but one, and keeps trying its near misses.
    stuck = SimulatedChild(Random(2), set(pairs_of(10)) - {Pair(3, 7)}, Way.GUESS, 3.5, slips=0.01)
    yield "owl", stuck, Routine(days_a_week=2, starts=time(17))

    # Past ten, and still counting for some of the pairs that make twenty.
    known = {pair for total in TOTALS for pair in pairs_of(total)} - set(pairs_of(20)[5:9])
    ahead = SimulatedChild(Random(3), known, Way.COUNT, 2.5, slips=0.01, careless=0.02)
    yield "panda", ahead, Routine(days_a_week=4, starts=time(17, 30))


def _play_with_real_cards(child_id: str, until: datetime, random: Random) -> None:
    for days_ago in random.sample(range(1, 7 * (WEEKS - 1)), 3):
        score = next(spotter.scores(shuffle(Variant(), random), random))
        day = until.date() - timedelta(days=days_ago)
        db.session.add(CardGame(child_id=child_id, played_on=day, score=score))
