"""How one simulated child plays a game, answers a question, and learns."""

from collections import Counter
from collections.abc import Callable, Collection, Generator, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import islice
from random import Random
from typing import NamedTuple

from edu_pyramid.learning.evidence import COUNTING
from edu_pyramid.learning.facts import leans_on
from edu_pyramid.learning.pairs import Pair, pair_with, pairs_of
from edu_pyramid.learning.rounds import Answer
from edu_pyramid.learning.stages import Stage
from edu_pyramid.solitaire.cards import Card
from edu_pyramid.solitaire.deal import Deal
from edu_pyramid.solitaire.events import Event
from edu_pyramid.solitaire.moves import Take, Turn
from edu_pyramid.solitaire.progress import Progress
from edu_pyramid.solitaire.table import Table

#: The games after which a learner or a forgetter changes.
_PART_WAY = 4
#: As in static/activities/pyramid/stepping_in.js.
_MISSES_TO_STEP_IN = 2
_LESSON_MS = 40_000
#: The seconds for two more recalls: the rest of the second number, and then the teen.
_MAKING_TEN = 1.6
#: A pair that is recalled on this share of its tries is by heart, and on the second worked out.
#: Between the two, either stage is a fair name for it.
_MOSTLY, _SELDOM = 0.8, 0.5


class Way(Enum):
    """What a child does about a pair that they do not know."""

    COUNT = auto()  # on from the number that they met first
    COUNT_ON = auto()  # on from the larger number
    COUNT_CELLS = auto()  # the frame's empty cells; with no frame, fingers from the first number
    FINGERS = auto()  # reads the gap off their fingers, in the same time whatever its size
    MAKE_TEN = auto()  # across ten: fills the ten and adds the rest, from pairs that they know
    GUESS = auto()
    TAP = auto()  # any two cards
    READ = auto()
    ASK = auto()
    OVERLOOK = auto()


COUNTING_WAYS = (Way.COUNT, Way.COUNT_ON, Way.COUNT_CELLS, Way.FINGERS, Way.MAKE_TEN)
#: The chance of a wrong try on the table, and of a wrong answer to a question.
_ERRS = {
    **dict.fromkeys(COUNTING_WAYS, (0.08, 0.1)),
    Way.GUESS: (0.55, 0.6),
    Way.TAP: (0.85, 0.88),
    **dict.fromkeys((Way.READ, Way.ASK, Way.OVERLOOK), (0.03, 0.6)),
}


class Task(NamedTuple):
    """What one action took."""

    #: Cards to search. With none of those and no numbers, it is a plain tap.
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
    elif not task.cards:
        steps += 0.15
    return pace * steps * random.lognormvariate(0, 0.35)


def hand_and_thought(pace: float, task: Task, random: Random) -> float:
    """The hand takes `pace` to find a key or a card. Recall adds a little, and least for 5 + 5."""
    seconds = pace * (1 + 0.1 * task.cards) * (1.3 if task.cards and task.numbers else 1)
    if task.numbers:
        seconds += 0.55 if len(set(task.numbers)) == 1 else 0.75 + 0.04 * min(task.numbers)
        seconds += 1.5 if task.way else 0
    return seconds * random.lognormvariate(0, 0.28)


@dataclass
class SimulatedChild:
    random: Random
    known: set[Pair]
    way: Way
    #: In seconds. Each `Timing` says what takes this long.
    pace: float
    timing: Timing = step_by_step
    #: For the ways of counting that take a fixed time a count.
    seconds_a_count: float = 0.65
    #: What is known after `_PART_WAY` games, if that differs.
    known_later: set[Pair] | None = None
    #: How often each pair must still be made before it is known. Any other is never learned.
    practice_needed: Counter[Pair] = field(default_factory=Counter)
    #: The chance that a lesson teaches the child to count out its pair, or to count a frame.
    takes_lessons: float = 0
    taught: set[Pair] = field(default_factory=set)
    counts_frames: bool = True
    #: The facts across ten that are worked out by making ten, once the pairs under them are known.
    makes_ten: set[Pair] = field(default_factory=set)
    #: Chances, even with a known pair, of a wrong tap and of passing a match by.
    slips: float = 0.03
    careless: float = 0.05
    #: For a pair that is not known, the share of its tries on which it is recalled all the same.
    recalls: dict[Pair, float] = field(default_factory=dict)
    #: The share of tries on which the child looks away, and what all their times are multiplied by.
    distracted: float = 0
    tempo: float = 1
    games: int = 0

    def stage(self, pair: Pair) -> Stage | None:
        """The child's true stage, which the app's judgement can be compared with, if it has one."""
        way, recalled = self._usual_way(pair), self.recalls.get(pair, 0)
        if way is None or recalled >= _MOSTLY:
            return Stage.BY_HEART
        if recalled > _SELDOM:
            return None
        return Stage.WORKS_IT_OUT if way in COUNTING_WAYS else Stage.NOT_YET

    def play(
        self,
        deal: Deal,
        frames: Collection[int] = (),
        sheet: Collection[int] = (),
        *,
        nudged: bool = False,
        guarded: bool = False,
    ) -> list[Event]:
        """A whole game, with those pairs' frames and lines of the sheet in sight.

        A `nudged` child is told to look again before passing a match. A `guarded` one is shown it.
        """
        if self.games == _PART_WAY and self.known_later is not None:
            self.known = self.known_later
        self.games += 1
        events: list[Event] = [{"sheet": True, "pairs": list(sheet), "ms": 0}] if sheet else []
        progress = Progress.start(deal)
        while not progress.over:
            for event in self._move(progress.table, frames, sheet, nudged, guarded):
                events.append(event)
                progress = progress.after(event)
        return events

    def answer(
        self, total: int, given: int, *, minus: bool = False, is_sum: bool = False
    ) -> Answer:
        pair = pair_with(given, total)
        way, number = self._way_with(pair), total if is_sum else total - given
        ms = self._ms(Task(0, (given, total - given), way))
        if self.random.random() < (_ERRS[way][1] if way else self.slips):
            near = [n for n in (number - 1, number + 1) if 0 < n < total or is_sum]
            anywhere = [n for n in range(1, total) if n != number]
            number = self.random.choice(anywhere if way is Way.TAP else near)
        else:
            self._practise(pair)
        answer = Answer(given=given, answer=number, ms=ms)
        if is_sum:
            answer["sum"] = True
        return answer | {"minus": True} if minus else answer

    def tap(self) -> int:
        """The milliseconds of a plain tap."""
        return self._ms(Task(0))

    def quick_round(self, total: int = 10, questions: int = 20) -> list[Answer]:
        return [self.answer(total, given) for given in islice(self._givens(total), questions)]

    def count_frames(self) -> list[Answer]:
        """How many dots are in each of three frames?"""
        miscount = 0 if self.counts_frames else 1
        return [Answer(given=dots, answer=dots + miscount, ms=5000) for dots in (3, 6, 8)]

    def take_lesson(self, total: int, low: int) -> list[Answer]:
        learns = self.random.random() < self.takes_lessons
        if low == COUNTING:
            self.counts_frames |= learns
            return self.count_frames()
        if low < 0:
            low = pairs_of(total)[0].low
        elif learns and self.counts_frames:
            self.taught.add(pair := pair_with(low, total))
            if pair.crosses_ten:
                self.makes_ten.add(pair)
        answers = [self.answer(total, given) for given in (total - low, low)]
        answers[0]["ms"] += _LESSON_MS
        return answers

    def _givens(self, total: int) -> Iterator[int]:
        """The numbers to ask. A double comes twice, since other pairs are asked both ways round."""
        pairs = pairs_of(total)
        doubles = [pair.low for pair in pairs if pair.low == pair.high]
        numbers = [*sorted({number for pair in pairs for number in pair}), *doubles]
        while True:
            yield from self.random.sample(numbers, len(numbers))

    def _move(
        self,
        table: Table,
        frames: Collection[int],
        sheet: Collection[int],
        nudged: bool,
        guarded: bool,
    ) -> Iterator[Event]:
        """The events up to and including the next move."""
        takes, cards = table.takes(), table.available()
        self.random.shuffle(takes)
        for take in takes:
            order = tuple(self.random.sample(take.cards, len(take.cards)))
            pair = pair_with(order[0].rank, table.total)
            way = self._way_with(pair)
            if pair.low in sheet and way in (Way.ASK, Way.OVERLOOK):
                way = Way.READ
            misses = 0.6 if way is Way.OVERLOOK else self.careless
            if table.stock and self.random.random() < misses:
                continue
            task = Task(len(cards), (order[0].rank, order[1].rank) if pair.low else None, way)
            was_shown = yield from self._before_take(order[0], table, task)
            peeks = way is Way.READ and pair.low not in sheet
            if peeks:
                yield {"sheet": True, "ms": self._ms(Task(len(cards)))}
            yield {"move": str(Take(order)), "ms": self._ms(task, framed=pair.low in frames)}
            if not was_shown:
                self._practise(pair)
            if peeks and not table.play(take).over:
                back: Event = {"sheet": True, "pairs": list(sheet), "ms": 500}
                yield back if sheet else {"sheet": False, "ms": 500}
            return
        if nudged and takes:
            yield {"hint": 1, "cards": [], "ms": self._ms(Task(len(cards), is_turn=True))}
            yield from self._move(table, frames, sheet, False, guarded)
            return
        if guarded and takes:
            yield {"hint": 2, "cards": [str(takes[0].cards[0])], "ms": 0}
            yield {"move": str(takes[0]), "ms": self._ms(Task(len(cards)))}
            return
        turn = Turn(self.random.randint(1, len(table.piles)))
        yield {"move": str(turn), "ms": self._ms(Task(len(cards), is_turn=True))}

    def _way_with(self, pair: Pair) -> Way | None:
        """The way of this one try. None is recalling it."""
        is_recalled = pair in self.recalls and self.random.random() < self.recalls[pair]
        return None if is_recalled else self._usual_way(pair)

    def _usual_way(self, pair: Pair) -> Way | None:
        if not pair.low or pair in self.known:
            return None
        if pair in self.makes_ten and self.known.issuperset(leans_on(pair)):
            return Way.MAKE_TEN
        return (
            Way.COUNT_CELLS if pair in self.taught and self.way not in COUNTING_WAYS else self.way
        )

    def _before_take(self, first: Card, table: Table, task: Task) -> Generator[Event, None, bool]:
        """Wrong tries and hints. Returns whether the child was shown the pair."""
        errs = _ERRS[task.way][0] if task.way else self.slips
        for _miss in range(_MISSES_TO_STEP_IN):
            tapped = self.random.choice(table.available()) if task.way is Way.TAP else first
            others = [
                card
                for card in table.available()
                if card != tapped and table.total not in (card.rank, card.rank + tapped.rank)
            ]
            can_miss = task.numbers and others and tapped.rank != table.total
            if not can_miss or self.random.random() >= errs:
                break
            nearest = min(others, key=lambda card: abs(card.rank + tapped.rank - table.total))
            other = self.random.choice(others) if task.way is Way.TAP else nearest
            yield {"wrong": str(Take((tapped, other))), "ms": self._ms(task)}
        else:
            yield {"hint": 2, "cards": [str(first)], "ms": 0}
            return True
        if task.way is Way.ASK and self.random.random() < 0.7:
            yield {"hint": 1, "cards": [str(first)], "ms": self._ms(task)}
        return False

    def _practise(self, pair: Pair) -> None:
        if self._usual_way(pair) is not Way.TAP:
            self.practice_needed[pair] -= 1
            if self.practice_needed[pair] == 0:
                self.known.add(pair)

    def _ms(self, task: Task, *, framed: bool = False) -> int:
        seconds = 0.0
        if task.numbers and task.way in (Way.COUNT_ON, Way.COUNT_CELLS):
            from_first = task.way is Way.COUNT_CELLS and not framed
            counts = task.numbers[1] if from_first else min(task.numbers)
            seconds = counts * self.seconds_a_count * self.random.lognormvariate(0, 0.2)
            task = task._replace(way=None)
        elif task.numbers and task.way is Way.FINGERS:
            seconds = 3 * self.seconds_a_count * self.random.lognormvariate(0, 0.2)
            task = task._replace(way=None)
        elif task.numbers and task.way is Way.MAKE_TEN:
            seconds = _MAKING_TEN * self.random.lognormvariate(0, 0.3)
            task = task._replace(way=None)
        seconds = self.tempo * (seconds + self.timing(self.pace, task, self.random))
        if self.distracted and self.random.random() < self.distracted:
            seconds += self.random.uniform(2, 10)
        return round(1000 * seconds)
