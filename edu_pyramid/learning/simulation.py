"""Simulated children whose knowledge is known, for the sample family, tests and benchmarks.

They play by the real rules, and prove nothing about real children.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from random import Random
from typing import NamedTuple

from edu_pyramid.learning.fading import Sheet
from edu_pyramid.learning.pairs import Pair, pair_with, pairs_of
from edu_pyramid.learning.rounds import Answer
from edu_pyramid.solitaire.cards import TOTALS, Card
from edu_pyramid.solitaire.deal import Deal
from edu_pyramid.solitaire.events import Event
from edu_pyramid.solitaire.moves import Take, Turn
from edu_pyramid.solitaire.progress import Progress
from edu_pyramid.solitaire.table import Table

#: The games after which a learner or a forgetter changes.
_PART_WAY = 4
_ROUND_MS = 60_000


class Kind(StrEnum):
    QUICK = "quick"
    SLOW_BUT_SURE = "slow but sure"
    COUNTER = "counter"
    COUNTS_ALL = "counts every pair"
    GUESSER = "guesser"
    KNOWS_NONE = "knows none"
    SHEET_READER = "sheet reader"
    HINT_TAKER = "hint taker"
    OVERLOOKER = "overlooker"
    LEARNER = "learns part-way"
    FORGETTER = "forgets part-way"
    #: Starts with nothing, and learns each pair of every total by making it.
    BEGINNER = "beginner"


class Way(Enum):
    """What a child does about a pair that they do not know."""

    COUNT = auto()
    GUESS = auto()
    READ = auto()
    ASK = auto()
    OVERLOOK = auto()


class Task(NamedTuple):
    """What one action took."""

    #: Cards to search.
    cards: int
    #: The number tapped first and its partner, where a pair was made or tried.
    numbers: tuple[int, int] | None = None
    way: Way | None = None
    is_turn: bool = False


#: Seconds for a task, given the child's pace.
Timing = Callable[[float, Task, Random], float]


def step_by_step(pace: float, task: Task, random: Random) -> float:
    """Look at each card, then recall, read or count on from the first card; log-normal noise."""
    steps = 0.3 + 0.06 * task.cards
    if task.numbers:
        steps += 0.3
        if task.way is Way.COUNT:
            steps += 0.3 + 0.22 * task.numbers[1]
        elif task.way:
            steps += 0.6
    return pace * steps * random.lognormvariate(0, 0.35)


@dataclass
class SimulatedChild:
    random: Random
    known: set[Pair]
    way: Way
    #: Seconds to find and take a known pair on a usual table.
    pace: float
    timing: Timing = step_by_step
    #: What is known after `_PART_WAY` games, if that differs.
    known_later: set[Pair] | None = None
    #: How often each pair must still be made before it is known.
    practice_needed: Counter[Pair] = field(default_factory=Counter)
    #: Chances, even with a known pair, of a wrong tap and of not seeing the match.
    slips: float = 0.03
    careless: float = 0.05
    games: int = 0

    def play(self, deal: Deal, sheet: Sheet | None = None) -> list[Event]:
        """A whole game, which begins with `sheet` in sight."""
        if self.games == _PART_WAY and self.known_later is not None:
            self.known = self.known_later
        self.games += 1
        in_sight = sheet.pairs if sheet else ()
        events: list[Event] = []
        if in_sight:
            events.append({"sheet": True, "pairs": list(in_sight), "ms": 0})
        progress = Progress.start(deal)
        while not progress.over:
            for event in self._move(progress.table, in_sight):
                events.append(event)
                progress = progress.after(event)
        return events

    def quick_round(self, total: int = 10) -> list[Answer]:
        """A minute of Quick tens."""
        answers: list[Answer] = []
        numbers: list[int] = []
        while sum(answer["ms"] + 1000 for answer in answers) < _ROUND_MS:
            numbers = numbers or self.random.sample(range(1, total), total - 1)
            given = numbers.pop()
            way = None if pair_with(given, total) in self.known else Way.COUNT
            errs = 0.6 if way and self.way is Way.GUESS else 0.15 if way else self.slips
            answer = total - given
            ms = self._ms(Task(0, (given, answer), way))
            if self.random.random() < errs:
                answer += self.random.choice((-1, 1))
            answers.append({"given": given, "answer": answer, "ms": ms})
        return answers

    def _move(self, table: Table, in_sight: tuple[int, ...]) -> Iterator[Event]:
        """The events up to and including the next move."""
        takes, cards = table.takes(), table.available()
        self.random.shuffle(takes)
        for take in takes:
            order = tuple(self.random.sample(take.cards, len(take.cards)))
            pair = pair_with(order[0].rank, table.total)
            way = self._way_with(pair, in_sight)
            misses = 0.6 if way is Way.OVERLOOK else self.careless
            if table.stock and self.random.random() < misses:
                continue
            task = Task(len(cards), (order[0].rank, order[1].rank) if pair.low else None, way)
            yield from self._before_take(order[0], table, task)
            peeks = way is Way.READ and pair.low not in in_sight
            if peeks:
                yield {"sheet": True, "ms": self._ms(Task(len(cards)))}
            yield {"move": str(Take(order)), "ms": self._ms(task)}
            self._practise(pair)
            if peeks and not table.play(take).over:
                back: Event = {"sheet": True, "pairs": list(in_sight), "ms": 500}
                yield back if in_sight else {"sheet": False, "ms": 500}
            return
        turn = Turn(self.random.randint(1, len(table.piles)))
        yield {"move": str(turn), "ms": self._ms(Task(len(cards), is_turn=True))}

    def _way_with(self, pair: Pair, in_sight: tuple[int, ...]) -> Way | None:
        if not pair.low or pair in self.known:
            return None
        return Way.READ if pair.low in in_sight and self.way is not Way.GUESS else self.way

    def _before_take(self, first: Card, table: Table, task: Task) -> Iterator[Event]:
        errs = {Way.GUESS: 0.55, Way.COUNT: 0.1}.get(task.way or Way.READ, self.slips)
        others = [c for c in table.available() if c != first and c.rank + first.rank != table.total]
        if task.numbers and others and self.random.random() < errs:
            other = min(others, key=lambda card: abs(card.rank + first.rank - table.total))
            yield {"wrong": str(Take((first, other))), "ms": self._ms(task)}
        if task.way is Way.ASK and self.random.random() < 0.7:
            yield {"hint": 1, "cards": [str(first)], "ms": self._ms(task)}

    def _practise(self, pair: Pair) -> None:
        self.practice_needed[pair] -= 1
        if self.practice_needed[pair] == 0:
            self.known.add(pair)

    def _ms(self, task: Task) -> int:
        return round(1000 * self.timing(self.pace, task, self.random))


def make_child(kind: Kind, random: Random, timing: Timing = step_by_step) -> SimulatedChild:
    every = [pair for total in TOTALS for pair in pairs_of(total)]
    some = set(every) - set(random.sample(pairs_of(10), random.randint(1, 4)))
    child = SimulatedChild(random, some, Way.COUNT, random.uniform(1.5, 7), timing)
    child.careless = random.choice((0.02, 0.05, 0.1, 0.2))
    match kind:
        case Kind.QUICK:
            child.known, child.pace = set(every), random.uniform(1, 3)
        case Kind.SLOW_BUT_SURE:
            child.known, child.pace = set(every), random.uniform(6, 12)
        case Kind.COUNTS_ALL:
            child.known = set()
        case Kind.KNOWS_NONE:
            child.known, child.way = set(), random.choice((Way.GUESS, Way.OVERLOOK))
        case Kind.LEARNER:
            child.known_later, child.way = set(every), random.choice(list(Way))
        case Kind.FORGETTER:
            child.known, child.known_later, child.way = set(every), some, random.choice(list(Way))
        case Kind.BEGINNER:
            child.known, child.careless = set(), 0.05
            child.practice_needed.update(
                {pair: random.randint(6, 12) * min(pair.low, 3) for pair in every}
            )
        case _:
            child.way = _WAYS[kind]
    return child


_WAYS = {
    Kind.COUNTER: Way.COUNT,
    Kind.GUESSER: Way.GUESS,
    Kind.SHEET_READER: Way.READ,
    Kind.HINT_TAKER: Way.ASK,
    Kind.OVERLOOKER: Way.OVERLOOK,
}
