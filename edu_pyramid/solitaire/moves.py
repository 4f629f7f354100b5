"""Moves, and how they are written: `10S`, `7H+3C`, `turn`, `turn:2`."""

import re
from dataclasses import dataclass
from functools import cache

from edu_pyramid.errors import InputError, quoted
from edu_pyramid.solitaire.cards import Card, parse_card


@dataclass(frozen=True, slots=True)
class Take:
    """One card or two, in the order that they were tapped."""

    cards: tuple[Card, ...]

    def __str__(self) -> str:
        return "+".join(map(str, self.cards))


@dataclass(frozen=True, slots=True)
class Turn:
    """Turn the next stock card, putting the turned one on `pile`, counted from 1."""

    pile: int = 1

    def __str__(self) -> str:
        return f"turn:{self.pile}"


Move = Take | Turn

_TURN = re.compile(r"turn(?::([1-9]))?")


def parse_move(text: object) -> Move:
    if not isinstance(text, str) or text.count("+") > 1:
        raise InputError(f"{quoted(text)} is not a move; write 10S, 7H+3C, turn or turn:2")
    return _parse(text)


# Every move of a game is read again with each new one. Only what parses is kept, which is little.
@cache
def _parse(text: str) -> Move:
    if turn := _TURN.fullmatch(text):
        return Turn(int(turn[1] or 1))
    return Take(tuple(map(parse_card, text.split("+"))))
