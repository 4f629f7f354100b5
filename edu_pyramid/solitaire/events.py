"""Events: all that a player does in a game, in the form that is stored and sent."""

from collections.abc import Callable, Iterable
from itertools import takewhile
from typing import Any, NotRequired, TypedDict, cast

from edu_pyramid.errors import InputError, quoted
from edu_pyramid.solitaire.cards import TOTALS, parse_card
from edu_pyramid.solitaire.moves import Take, parse_move

MAX_EVENTS = 2000
MAX_MS = 24 * 60 * 60 * 1000
HINT_STEPS = (1, 2, 3)


class Event(TypedDict):
    """One of `move`, `wrong`, `sheet`, `frames`, `hint`, `undo` and `finish`, and its time."""

    ms: int
    move: NotRequired[str]
    wrong: NotRequired[str]
    sheet: NotRequired[bool]
    #: The pairs whose cards show ten frames from now on, each by its smaller number.
    frames: NotRequired[list[int]]
    hint: NotRequired[int]
    undo: NotRequired[bool]
    finish: NotRequired[bool]
    #: With `move`: the pointing hand showed it.
    guided: NotRequired[bool]
    #: With `hint`: the cards that it pointed at.
    cards: NotRequired[list[str]]
    #: With `sheet`: the pairs in sight, each by its smaller number. Missing means all.
    pairs: NotRequired[list[int]]


class EventError(InputError):
    """A malformed or illegal event, with its index in the game."""

    def __init__(self, index: int, fault: object) -> None:
        super().__init__(f"event {index}: {fault}")
        self.index = index


def is_try(event: Event) -> bool:
    """Whether the event is a move or a wrong try. A game with neither is not counted."""
    return "move" in event or "wrong" in event


def copied_moves(events: Iterable[Event]) -> list[Event]:
    """The moves that a game took over from an earlier one. They come first, guided and of 0 ms."""
    return list(takewhile(lambda event: event.get("guided") and not event["ms"], events))


def copied_takes(events: Iterable[Event]) -> int:
    return sum(isinstance(parse_move(event["move"]), Take) for event in copied_moves(events))


def is_time(value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value <= MAX_MS


def _is_two_cards(value: object) -> bool:
    move = parse_move(value)
    return isinstance(move, Take) and len(move.cards) == 2


def _is_hinted_cards(value: object) -> bool:
    return isinstance(value, list) and len(value) <= 2 and all(map(parse_card, value))


def _is_pairs(value: object) -> bool:
    smaller_numbers = range(max(TOTALS) // 2 + 1)
    return (
        isinstance(value, list)
        and len(value) <= len(smaller_numbers)
        and all(type(number) is int and number in smaller_numbers for number in value)
    )


_KINDS = ("move", "wrong", "sheet", "frames", "hint", "undo", "finish")
_DETAILS = {"move": "guided", "hint": "cards", "sheet": "pairs"}
_CHECKS: dict[str, tuple[Callable[[Any], object], str]] = {
    "move": (parse_move, "a move"),
    "wrong": (_is_two_cards, "two cards, like 7H+2C"),
    "sheet": (lambda value: isinstance(value, bool), "true or false"),
    "hint": (lambda value: type(value) is int and value in HINT_STEPS, "1, 2 or 3"),
    "undo": (lambda value: value is True, "true"),
    "finish": (lambda value: value is True, "true"),
    "guided": (lambda value: value is True, "true"),
    "cards": (_is_hinted_cards, "a list of at most two cards"),
    "pairs": (_is_pairs, "a list of numbers from 0 to 10"),
    "frames": (_is_pairs, "a list of numbers from 0 to 10"),
    "ms": (is_time, f"a number from 0 to {MAX_MS}"),
}


def parse_frames(value: object) -> list[int]:
    """A game's `frames`: the pairs whose cards showed ten frames when it began."""
    is_valid, expected = _CHECKS["frames"]
    if not is_valid(value):
        raise InputError(f'"frames" must be {expected}, not {quoted(value)}')
    return sorted(set(cast(list[int], value)))


def parse_event(fields: object) -> Event:
    """Check an event's form, and drop the fields that are not kept."""
    if not isinstance(fields, dict):
        raise InputError(f"an event is an object, not {quoted(fields)}")
    kinds = [kind for kind in _KINDS if kind in fields]
    if len(kinds) != 1:
        raise InputError(f"an event has exactly one of {', '.join(_KINDS)}")
    detail = _DETAILS.get(kinds[0])
    event: dict[str, Any] = {}
    for name in (*kinds, "ms", detail) if detail and detail in fields else (*kinds, "ms"):
        event[name] = value = fields.get(name)
        is_valid, expected = _CHECKS[name]
        if not is_valid(value):
            raise InputError(f'"{name}" must be {expected}, not {quoted(value)}')
    event["ms"] = round(event["ms"])
    return cast(Event, event)


def parse_events(items: object, start: int = 0) -> list[Event]:
    """Read a list of events, the first of which has the index `start` in its game."""
    if not isinstance(items, list):
        raise InputError('"events" must be a list')
    if start + len(items) > MAX_EVENTS:
        raise EventError(MAX_EVENTS, f"a game holds at most {MAX_EVENTS} events")
    events = []
    for index, item in enumerate(items, start):
        try:
            events.append(parse_event(item))
        except InputError as error:
            raise EventError(index, error) from None
    return events
