"""Whether a child is stuck right now, and on which pair."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from edu_pyramid.learning.pairs import Pair, pair_with
from edu_pyramid.learning.rounds import Answer, is_right
from edu_pyramid.solitaire.cards import parse_card
from edu_pyramid.solitaire.deal import Deal
from edu_pyramid.solitaire.events import Event
from edu_pyramid.solitaire.progress import replay_events
from edu_pyramid.solitaire.table import Table

_WRONG_TRIES = 2
_HINTS = 3
_TURNS_PAST_A_MATCH = 3


class Trouble(NamedTuple):
    #: None where no pair is showing, so that the child may not know to turn.
    pair: Pair | None


def _with(number: int, total: int) -> Trouble:
    pair = pair_with(number, total)
    return Trouble(pair if pair.low else None)


def _with_what_shows(table: Table) -> Trouble:
    takes = table.takes()
    return _with(takes[-1].cards[0].rank, table.total) if takes else Trouble(None)


def in_game(deal: Deal, events: Sequence[Event], idle: bool) -> Trouble | None:
    since_move = list(takewhile(lambda event: "move" not in event, reversed(events)))
    wrong = [event["wrong"] for event in since_move if "wrong" in event]
    if wrong and (idle or len(wrong) >= _WRONG_TRIES):
        return _with(parse_card(wrong[0].partition("+")[0]).rank, deal.variant.total)
    if idle or sum("hint" in event for event in since_move) >= _HINTS:
        return _with_what_shows(replay_events(deal, events).table)
    moves = [event.get("move", "") for event in events if "move" in event or "undo" in event]
    if sum(move.startswith("turn") for move in moves[-_TURNS_PAST_A_MATCH:]) == _TURNS_PAST_A_MATCH:
        tables = replay_events(deal, events).tables[-_TURNS_PAST_A_MATCH - 1 : -1]
        if all(table.takes() for table in tables):
            return _with_what_shows(tables[-1])
    return None


def in_mixed_questions(unfinished: Sequence[tuple[int, Sequence[Answer]]]) -> Trouble | None:
    """From each unfinished round's total and answers, oldest first.

    A round stays unfinished while a question that was missed waits to be asked again.
    """
    missed = [
        _with(each["given"], total)
        for total, answers in unfinished
        for each in answers[-3:]
        if not is_right(each, total)
    ]
    return missed[-1] if len(missed) >= _WRONG_TRIES else None


def in_round(total: int, answers: Sequence[Answer], idle: bool) -> Trouble | None:
    missed = [each["given"] for each in answers[-3:] if not is_right(each, total)]
    if len(missed) >= _WRONG_TRIES:
        return _with(missed[-1], total)
    return Trouble(None) if idle else None
