"""The day's questions as the child met them: one set, though each total is stored as a round."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from edu_pyramid.store.play.kind import Piece

#: A set that was left before school may go on after it. A night is longer, in any time zone.
_LONGEST_BREAK = timedelta(hours=9)


class Opening(NamedTuple):
    """One of the rounds that open a day."""

    played_at: datetime
    total: int
    classroom_id: str | None = None


def _beginnings(rounds: Iterable[Opening]) -> Iterator[bool]:
    """Whether each round begins a set, oldest first. Home and each class have their own sets."""
    last: Opening | None = None
    totals = set[int]()
    for each in rounds:
        begins = (
            last is None
            or each.classroom_id != last.classroom_id
            or each.played_at - last.played_at > _LONGEST_BREAK
            or each.total in totals
        )
        last, totals = each, {each.total} if begins else totals | {each.total}
        yield begins


def count(rounds: Iterable[Opening]) -> int:
    """How many sets one child's opening rounds make."""
    return sum(_beginnings(sorted(rounds, key=lambda each: (each.played_at, each.total))))


def gathered(pieces: Sequence[Piece]) -> list[list[Piece]]:
    """One child's play, oldest first, with the rounds of a set together and all else alone."""
    openings = [each for each in pieces if getattr(each.row, "opening", False)]
    begins = _beginnings(
        Opening(each.played_at, each.row.total, each.row.classroom_id) for each in openings
    )
    found: list[list[Piece]] = []
    latest_set: list[Piece] = []
    for piece in pieces:
        if not getattr(piece.row, "opening", False):
            found.append([piece])
        elif next(begins):
            found.append(latest_set := [piece])
        else:
            latest_set.append(piece)
    return found
