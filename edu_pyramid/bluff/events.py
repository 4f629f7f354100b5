"""Events: all that happens at a table, in the form that is stored."""

from typing import Any, Literal, NotRequired, TypedDict, cast

from edu_pyramid.errors import InputError, quoted, require_one_of

Kind = Literal["ready", "claim", "pass", "accept", "call", "show", "again", "recite"]


class Event(TypedDict):
    seat: int
    kind: Kind
    #: With `claim` and `again`: who is to get the pebbles.
    target: NotRequired[int]
    #: With `show` and `again`: the card's slot in the hand, from 0.
    place: NotRequired[int]
    #: With `recite`.
    ranks: NotRequired[list[int]]
    #: With `show` and `again`, where the deck is empty: the discards, shuffled.
    refill: NotRequired[list[str]]


_FIELDS = {
    **dict.fromkeys(("ready", "pass", "accept", "call"), ()),
    "claim": ("target",),
    "show": ("place",),
    "again": ("target", "place"),
    "recite": ("ranks",),
}


def parse_action(seat: int, fields: dict[str, Any]) -> Event:
    """What a player asks to do. They choose neither their seat nor a shuffle."""
    kind = require_one_of('"kind"', fields.get("kind"), _FIELDS)
    event: dict[str, Any] = {"seat": seat, "kind": kind}
    for name in _FIELDS[kind]:
        event[name] = value = fields.get(name)
        numbers = value if name == "ranks" else [value]
        if not isinstance(numbers, list) or any(type(number) is not int for number in numbers):
            expected = "a list of whole numbers" if name == "ranks" else "a whole number"
            raise InputError(f'"{name}" must be {expected}, not {quoted(value)}')
    return cast(Event, event)
