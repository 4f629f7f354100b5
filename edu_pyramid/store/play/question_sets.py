"""The day's questions as the child met them: one set, though each total is stored as a round."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta

from edu_pyramid.store.play.kind import Piece

#: A set that was left before school may go on after it. A night is longer, in any time zone.
_LONGEST_BREAK = timedelta(hours=10)


def _beginnings(rounds: Iterable[tuple[datetime, int]]) -> Iterator[bool]:
    """Whether each round begins a set, from the time and total of each, oldest first."""
    last, totals = None, set[int]()
    for when, total in rounds:
        begins = last is None or when - last > _LONGEST_BREAK or total in totals
        last, totals = when, {total} if begins else totals | {total}
        yield begins


def count(rounds: Iterable[tuple[datetime, int]]) -> int:
    """How many sets one child's opening rounds make, from the time and total of each."""
    return sum(_beginnings(sorted(rounds)))


def gathered(pieces: Sequence[Piece]) -> list[list[Piece]]:
    """One child's play, oldest first, with the rounds of a set together and all else alone."""
    openings = [each for each in pieces if getattr(each.row, "opening", False)]
    begins = _beginnings((each.played_at, each.row.total) for each in openings)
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
