"""A piece of play as a line in a list, for a report's chart, table and spreadsheet."""

from datetime import date, time, tzinfo
from typing import NamedTuple

from edu_pyramid.store.play import kinds
from edu_pyramid.store.play.kind import Piece
from edu_pyramid.web.common.activity_list import ACTIVITIES, Description


class Entry(NamedTuple):
    piece: Piece
    day: date
    #: None for play that was noted afterwards.
    time: time | None
    about: Description

    @property
    def id(self) -> str:
        return str(self.piece.row.id)

    @property
    def minutes(self) -> int | None:
        """None for play that is not timed."""
        return round(self.piece.evidence["ms"] / 60_000) if self.piece.evidence else None

    @property
    def real_cards(self) -> bool:
        return self.piece.kind == kinds.REAL_CARDS.key

    @property
    def has_replay(self) -> bool:
        return self.piece.kind == kinds.PYRAMID.key

    @property
    def notes(self) -> list[str]:
        return [note for note, applies in self.about.marks.items() if applies]


def entry_for(piece: Piece, zone: tzinfo) -> Entry:
    clock = None if piece.noted_day else piece.played_at.astimezone(zone).time()
    return Entry(piece, piece.day(zone), clock, ACTIVITIES[piece.kind].describe(piece))
