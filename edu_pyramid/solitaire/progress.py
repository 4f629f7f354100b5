"""How far a game has got: what its events do to the table."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from edu_pyramid.solitaire.cards import parse_card
from edu_pyramid.solitaire.deal import Deal
from edu_pyramid.solitaire.events import MAX_EVENTS, Event, EventError
from edu_pyramid.solitaire.moves import parse_move
from edu_pyramid.solitaire.table import IllegalMoveError, Table


class Progress(NamedTuple):
    #: The table as dealt, then after each standing move.
    tables: tuple[Table, ...]
    finished: bool = False

    @classmethod
    def start(cls, deal: Deal) -> Self:
        return cls((Table.start(deal),))

    @property
    def table(self) -> Table:
        return self.tables[-1]

    @property
    def over(self) -> bool:
        return self.finished or self.table.over

    @property
    def tens(self) -> int:
        """The takes that stand. They are called tens whatever the total."""
        turns = len(self.tables[0].stock) - len(self.table.stock)
        return len(self.tables) - 1 - turns

    def after(self, event: Event) -> "Progress":
        table = self.table
        if self.over:
            raise IllegalMoveError("the game is over")
        if "move" in event:
            return Progress((*self.tables, table.play(parse_move(event["move"]))))
        if "wrong" in event:
            cards = tuple(map(parse_card, event["wrong"].split("+")))
            table.require_available(cards)
            if sum(card.rank for card in cards) == table.total:
                raise IllegalMoveError(f"{event['wrong']} does make {table.total}")
        elif "undo" in event:
            if len(self.tables) == 1:
                raise IllegalMoveError("there is no move to undo")
            return Progress(self.tables[:-1])
        elif "finish" in event:
            if table.stock:
                raise IllegalMoveError("the stock is not empty yet")
            return Progress(self.tables, finished=True)
        return self


def replay_events(deal: Deal, events: Iterable[Event]) -> Progress:
    progress = Progress.start(deal)
    for index, event in enumerate(events):
        try:
            progress = progress.after(event)
        except IllegalMoveError as error:
            raise EventError(index, error) from None
        if index + 1 == MAX_EVENTS:
            # A game that can hold no more has ended, with the score that it has.
            progress = progress._replace(finished=True)
    return progress
