"""Follow a game's events, and note each time that the child met a pair."""

from collections import Counter
from collections.abc import Collection, Sequence
from enum import Enum, auto
from typing import NamedTuple

from edu_pyramid.learning.pairs import smaller
from edu_pyramid.solitaire.cards import Card, parse_card
from edu_pyramid.solitaire.deal import Deal
from edu_pyramid.solitaire.events import Event, EventError
from edu_pyramid.solitaire.moves import Take, parse_move
from edu_pyramid.solitaire.progress import Progress
from edu_pyramid.solitaire.table import IllegalMoveError, Table

#: A match that is passed more often than this is probably being saved.
_MOST_OVERLOOKS = 3
#: After this many wrong tries in one move, a take is luck or the game's help.
_GUESSING = 2


class Outcome(Enum):
    RIGHT = auto()  # at the first try, from bare numerals
    AIDED = auto()  # at the first try, with the pair's ten frames or its line of the sheet in sight
    ASKED = auto()  # after asking for a hint, or after opening the sheet
    WRONG = auto()  # from bare numerals
    WRONG_AIDED = auto()
    OVERLOOKED = auto()


class Observation(NamedTuple):
    #: The number that the child began with: the card tapped first.
    number: int
    outcome: Outcome
    #: The time of a right first try, if nothing else happened during it.
    ms: int | None = None
    #: How many cards there were to search.
    cards: int = 0


class Observed(NamedTuple):
    observations: list[Observation]
    #: The two ranks of each wrong try.
    mix_ups: list[list[int]]
    #: How many hints the child asked for.
    hints: int


def observe(deal: Deal, events: Sequence[Event], frames: Collection[int]) -> Observed:
    observer, progress = _Observer(deal.variant.total, frames), Progress.start(deal)
    for index, event in enumerate(events):
        table = progress.table
        try:
            progress = progress.after(event)
        except IllegalMoveError as error:
            raise EventError(index, error) from None
        observer.see(event, table)
    return Observed(observer.observations, observer.mix_ups, observer.hints)


class _Observer:
    """Follows a game's events. Pairs go by their smaller numbers, and undo erases nothing."""

    def __init__(self, total: int, frames: Collection[int]) -> None:
        self.total = total
        self.framed = set(frames)
        self.observations: list[Observation] = []
        self.mix_ups: list[list[int]] = []
        self.on_sheet: set[int] = set()
        self.hints = 0
        #: The cards that a hint pointed at, and those that the game pointed at unasked.
        self.hinted_cards: set[Card] = set()
        self.given_cards: set[Card] = set()
        self.taken: set[Card] = set()
        self.passed: Counter[Take] = Counter()
        self.has_moved = False
        self._begin_move()

    def _begin_move(self) -> None:
        #: The pairs that have had help in sight at any time during this move.
        self.shown = self.framed | self.on_sheet
        self.wrong_tries = 0
        self.asked_for: set[int] = set()
        self.has_stepped_in = False
        self.missed: set[int] = set()
        self.interrupted = False

    def see(self, event: Event, table: Table) -> None:
        if "move" in event:
            if isinstance(move := parse_move(event["move"]), Take):
                self._take(move, event, table)
            elif not event.get("guided"):
                self._pass(table)
            self.has_moved = True
            self._begin_move()
        elif "sheet" in event:
            self._sheet(event)
        elif "frames" in event:
            self.framed = set(event["frames"])
            self.shown |= self.framed
            self.interrupted = True
        else:
            self.interrupted = True
            if "wrong" in event:
                self._wrong([parse_card(name).rank for name in event["wrong"].split("+")])
            elif "hint" in event:
                self._hint(event, table)
            elif "finish" in event:
                self._pass(table)

    def _hint(self, event: Event, table: Table) -> None:
        cards = map(parse_card, event.get("cards", ()))
        # A beginner who tries to turn past a match is nudged, at no card in particular.
        is_nudge = bool(event["ms"] and event.get("cards") == [] and table.takes())
        if is_nudge:
            self._pass(table)
        if is_nudge or not event["ms"]:
            self.has_stepped_in = True
            self.given_cards.update(cards)
        else:
            self.hints += 1
            self.asked_for.update(range(self.total))
            self.hinted_cards.update(cards)

    def _sheet(self, event: Event) -> None:
        self.on_sheet = set(event.get("pairs", range(self.total)) if event["sheet"] else ())
        self.shown |= self.on_sheet
        # A sheet that the game began with was not the child's idea.
        if event["ms"] or self.has_moved:
            self.asked_for |= self.on_sheet
            self.interrupted = True

    def _wrong(self, ranks: list[int]) -> None:
        self.mix_ups.append(ranks)
        self.wrong_tries += 1
        if (low := smaller(ranks[0], self.total)) not in self.missed:
            self.missed.add(low)
            outcome = Outcome.WRONG_AIDED if low in self.shown else Outcome.WRONG
            self.observations.append(Observation(ranks[0], outcome))

    def _take(self, take: Take, event: Event, table: Table) -> None:
        number = take.cards[0].rank
        low = smaller(number, self.total)
        is_repeat = not self.taken.isdisjoint(take.cards)
        self.taken.update(take.cards)
        if is_repeat or low in self.missed or self.wrong_tries >= _GUESSING or event.get("guided"):
            return
        if low in self.asked_for or not self.hinted_cards.isdisjoint(take.cards):
            self.observations.append(Observation(number, Outcome.ASKED))
            return
        if self.has_stepped_in or not self.given_cards.isdisjoint(take.cards):
            return
        # A lone ten needs no help, so it always shows the child's pace.
        in_sight = low and low in self.shown
        self.observations.append(
            Observation(
                number,
                Outcome.AIDED if in_sight else Outcome.RIGHT,
                None if self.interrupted else event["ms"],
                len(table.available()),
            )
        )

    def _pass(self, table: Table) -> None:
        """Record overlooked matches, unless they were taken and undone or a hint said to turn."""
        if self.asked_for or self.has_stepped_in:
            return
        overlooked = set()
        for take in table.takes():
            if self.taken.isdisjoint(take.cards):
                self.passed[take] += 1
                if self.passed[take] <= _MOST_OVERLOOKS:
                    overlooked.add(smaller(take.cards[0].rank, self.total))
        self.observations += [Observation(low, Outcome.OVERLOOKED) for low in sorted(overlooked)]
