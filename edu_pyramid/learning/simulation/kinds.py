"""The kinds of simulated child."""

from enum import StrEnum
from random import Random

from edu_pyramid.learning.pairs import pairs_of
from edu_pyramid.learning.simulation.child import (
    SimulatedChild,
    Timing,
    Way,
    hand_and_thought,
    step_by_step,
)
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


class Mix(StrEnum):
    """Children modelled on published findings: one child uses several ways, and hands differ."""

    FLUENT = "recalls every pair"
    MIXER = "recalls on some tries"
    PART_WAY = "recalls some pairs"
    DISTRACTED = "distracted"
    SLOW_HAND = "slow hand"
    FINGERS = "reads fingers"
    QUICK_COUNTER = "counts very quickly"
    COUNTER = "counts"
    GUESSER = "guesses some pairs"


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


def make_mixed_child(mix: Mix, random: Random) -> SimulatedChild:
    way = random.choice((Way.COUNT_ON, Way.COUNT_CELLS))
    child = SimulatedChild(random, set(), way, random.uniform(0.8, 1.5), hand_and_thought)
    child.tempo, child.distracted = random.choice((0.75, 1, 1.33)), 0.02
    child.seconds_a_count = random.uniform(0.4, 1)
    if mix in (Mix.FLUENT, Mix.DISTRACTED, Mix.SLOW_HAND):
        child.known = set(EVERY_PAIR)
    elif mix in (Mix.PART_WAY, Mix.GUESSER):
        # One more and the double are learned first.
        chances = {pair: 0.75 if pair.low in (1, pair.high) else 0.4 for pair in EVERY_PAIR}
        child.known = {pair for pair, chance in chances.items() if random.random() < chance}
    match mix:
        case Mix.MIXER:
            child.recalls = {pair: random.random() for pair in EVERY_PAIR}
        case Mix.DISTRACTED:
            child.distracted = 1 / 6
        case Mix.SLOW_HAND:
            child.pace = random.uniform(2, 3)
        case Mix.FINGERS:
            child.way = Way.FINGERS
        case Mix.QUICK_COUNTER:
            child.seconds_a_count = random.uniform(0.25, 0.4)
        case Mix.GUESSER:
            child.way = Way.GUESS
    return child


def knowing_up_to_ten(random: Random) -> SimulatedChild:
    """Recalls every pair up to ten, and ten and some more. Counts on for the rest."""
    child = make_mixed_child(Mix.FLUENT, random)
    child.known = {pair for pair in EVERY_PAIR if pair.total <= 10 or pair.high == 10}
    return child


def able_to_learn(child: SimulatedChild) -> SimulatedChild:
    """One lesson in two takes, and practice brings each pair by heart, the easiest first."""
    child.takes_lessons = 0.5
    for pair in EVERY_PAIR:
        hardness = 1 if pair.low == pair.high else min(pair.low, 3)
        child.practice_needed[pair] = child.random.randint(30, 70) * hardness
    return child
