"""The kinds of simulated child."""

from enum import StrEnum
from random import Random

from edu_pyramid.learning.pairs import pairs_of
from edu_pyramid.learning.simulation.child import SimulatedChild, Timing, Way, step_by_step
from edu_pyramid.solitaire.cards import TOTALS

EVERY_PAIR = [pair for total in TOTALS for pair in pairs_of(total)]


class Kind(StrEnum):
    QUICK = "quick"
    SLOW_BUT_SURE = "slow but sure"
    PASSER = "passes on purpose"
    COUNTER = "counts some pairs"
    COUNTS_ALL = "counts every pair"
    COUNTS_ON = "counts from larger"
    COUNTS_CELLS = "counts empty cells"
    GUESSER = "guesser"
    KNOWS_NONE = "knows none"
    TAPPER = "taps at random"
    SHEET_READER = "sheet reader"
    HINT_TAKER = "hint taker"
    OVERLOOKER = "overlooker"
    LEARNER = "learns part-way"
    FORGETTER = "forgets part-way"
    #: Starts with nothing, and learns each pair of every total by making it.
    BEGINNER = "beginner"


_KNOW_SOME = {
    Kind.COUNTER: Way.COUNT,
    Kind.GUESSER: Way.GUESS,
    Kind.SHEET_READER: Way.READ,
    Kind.HINT_TAKER: Way.ASK,
    Kind.OVERLOOKER: Way.OVERLOOK,
}
_KNOW_NONE = {
    Kind.COUNTS_ALL: Way.COUNT,
    Kind.COUNTS_ON: Way.COUNT_ON,
    Kind.COUNTS_CELLS: Way.COUNT_CELLS,
    Kind.TAPPER: Way.TAP,
}


def make_child(kind: Kind, random: Random, timing: Timing = step_by_step) -> SimulatedChild:
    every = set(EVERY_PAIR)
    some = every - set(random.sample(pairs_of(10), random.randint(1, 4)))
    child = SimulatedChild(random, some, Way.COUNT, random.uniform(1.5, 7), timing)
    child.careless = random.choice((0.02, 0.05, 0.1, 0.2))
    child.seconds_a_count = random.uniform(0.4, 0.9)
    changing_ways = [*_KNOW_SOME.values()]
    match kind:
        case Kind.QUICK:
            child.known, child.pace = every, random.uniform(1, 3)
        case Kind.SLOW_BUT_SURE:
            child.known, child.pace = every, random.uniform(6, 12)
        case Kind.PASSER:
            child.known, child.careless = every, random.uniform(0.25, 0.4)
        case Kind.KNOWS_NONE:
            child.known, child.way = set(), random.choice((Way.GUESS, Way.OVERLOOK))
        case Kind.LEARNER:
            child.known_later, child.way = every, random.choice(changing_ways)
        case Kind.FORGETTER:
            child.known, child.known_later, child.way = every, some, random.choice(changing_ways)
        case Kind.BEGINNER:
            child.known, child.careless = set(), 0.05
            able_to_learn(child)
        case _ if kind in _KNOW_NONE:
            child.known, child.way = set(), _KNOW_NONE[kind]
            child.pace, child.counts_frames = random.uniform(1.5, 5), kind is not Kind.TAPPER
        case _:
            child.way = _KNOW_SOME[kind]
    return child


def able_to_learn(child: SimulatedChild) -> SimulatedChild:
    """One lesson in two takes, and practice brings each pair by heart, the easiest first."""
    child.takes_lessons = 0.5
    for pair in EVERY_PAIR:
        hardness = 1 if pair.low == pair.high else min(pair.low, 3)
        child.practice_needed[pair] = child.random.randint(30, 70) * hardness
    return child
