"""The sample family: four simulated children, each with a different story."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime, time, timedelta
from random import Random
from zoneinfo import ZoneInfo

from edu_pyramid.learning.pairs import Pair, pairs_of
from edu_pyramid.learning.simulation import SimulatedChild, Way
from edu_pyramid.learning.simulation.days import SharedDeals
from edu_pyramid.learning.simulation.kinds import EVERY_PAIR
from edu_pyramid.sample.playing import Routine, play
from edu_pyramid.solitaire import spotter
from edu_pyramid.solitaire.deal import Variant, shuffle
from edu_pyramid.store.accounts import children
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Adult, CardGame, Child
from edu_pyramid.store.play.players import Player

WEEKS = 8


def add_children(parent: Adult) -> list[str]:
    """Give an adult the sample children and their play up to today, and return their names."""
    deals = SharedDeals()
    return [add_child(parent, *story, deals).name for story in stories()]


def add_child(
    parent: Adult,
    avatar: str,
    simulated: SimulatedChild,
    routine: Routine,
    deals: SharedDeals,
) -> Child:
    until = now().astimezone(ZoneInfo(parent.time_zone))
    child = children.add_to_family(parent.id, f"Sample {avatar.title()}", avatar)
    play(Player(child.id), simulated, routine, WEEKS, until, deals)
    _play_with_real_cards(child.id, until, simulated.random)
    return child


def stories() -> Iterator[tuple[str, SimulatedChild, Routine]]:
    # A beginner, who starts by guessing, and learns the pairs from the lessons one after another.
    beginner = SimulatedChild(Random(3), set(), Way.GUESS, 4.5, takes_lessons=0.25)
    beginner.practice_needed = _practice(ten=(45, 70, 70, 60, 25))
    yield "fox", beginner, Routine(days_a_week=4, fewest_games=2, most_games=3, starts=time(16))

    # Knows every pair but one, and keeps trying its near misses.
    known = set(EVERY_PAIR) - {Pair(3, 7)}
    stuck = SimulatedChild(Random(2), known, Way.GUESS, 3.5, slips=0.01)
    yield "owl", stuck, Routine(fewest_games=2, most_games=3, starts=time(17))

    # Gets every pair by counting on, and comes to remember all but one.
    counter = SimulatedChild(Random(3), set(), Way.COUNT, 3, slips=0.01, careless=0.02)
    counter.practice_needed = _practice(ten=(30, 50, 70, 400, 20))
    yield (
        "panda",
        counter,
        Routine(days_a_week=4, fewest_games=2, most_games=3, starts=time(17, 30)),
    )

    # Has everything up to ten by heart, and learns to add across it.
    known = {pair for pair in EVERY_PAIR if pair.total <= 10}
    climber = SimulatedChild(Random(1), known, Way.COUNT, 2.5, slips=0.01, takes_lessons=0.8)
    climber.practice_needed = Counter(dict.fromkeys(EVERY_PAIR, 12))
    yield "frog", climber, Routine(days_a_week=3, fewest_games=1, most_games=2, starts=time(18))


def _practice(ten: tuple[int, ...]) -> Counter[Pair]:
    """How often each pair must be made before it is known."""
    return Counter(dict.fromkeys(EVERY_PAIR, 25) | dict(zip(pairs_of(10), ten, strict=True)))


def _play_with_real_cards(child_id: str, until: datetime, random: Random) -> None:
    for days_ago in random.sample(range(1, 7 * (WEEKS - 1)), 3):
        score = next(spotter.scores(shuffle(Variant(), random), random))
        day = until.date() - timedelta(days=days_ago)
        db.session.add(CardGame(child_id=child_id, played_on=day, score=score))
