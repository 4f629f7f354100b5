"""A sheet as its reader sees it: tidy cells, with what is hidden left out and merges filled in."""

import html
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice, product
from typing import NamedTuple

from edu_pyramid.roster import problems
from edu_pyramid.roster.problems import Fault, RosterError

Rows = list[list[str]]

_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
# A whole class may be typed on one line.
_LONGEST_CELL = 4000


class Covered(str):
    """The text of a merged cell, in a place other than its first."""


class Banner(str):
    """Text that is merged across a table's columns, with nothing beside it."""


@dataclass
class Grid:
    """A sheet as its file has it. Rows and columns count from 0."""

    rows: Iterable[Iterable[object]]
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    #: The rows and the columns of each merged cell.
    merges: list[tuple[range, range]] = field(default_factory=list)


class Sheet(NamedTuple):
    #: Empty and hidden rows stay as empty lists, so that messages count rows as a spreadsheet does.
    rows: Rows
    #: These count only the rows and columns that hold something.
    hidden_rows: int
    hidden_columns: int


@dataclass
class Room:
    """What a file may still grow to, since a few bytes can repeat a cell a billion times."""

    rows: int = problems.MAX_ROWS
    letters: int = problems.MAX_UNPACKED_BYTES

    def take(self, letters: int) -> None:
        self.letters -= letters
        if self.letters < 0:
            raise RosterError(Fault.UNPACKS_TOO_BIG, most=problems.MAX_UNPACKED_MEGABYTES)


def as_seen(grid: Grid, room: Room) -> Sheet:
    whole = _tidy_rows(grid.rows, room)
    rows = [
        []
        if at in grid.hidden_rows
        else ["" if index in grid.hidden_columns else cell for index, cell in enumerate(row)]
        for at, row in enumerate(whole)
    ]
    _fill_merges(grid, whole, rows, room)
    return Sheet(
        [row if any(row) else [] for row in rows],
        sum(bool(row) for at, row in enumerate(whole) if at in grid.hidden_rows),
        len(_filled_columns(whole) & grid.hidden_columns),
    )


def _fill_merges(grid: Grid, whole: Rows, rows: Rows, room: Room) -> None:
    # A merge that only widens a column, or deepens a row, must not make a second one.
    used = _filled_columns(rows)
    for down, across in grid.merges:
        down, across = down[: len(rows)], across[: problems.MAX_COLUMNS]
        first_row = whole[down[0]] if down and down[0] < len(whole) else []
        if not (text := "".join(first_row[across.start : across.start + 1])):
            continue
        room.take(len(down) * len(across))
        seen_down = [at for at in down if at < len(rows) and any(rows[at])]
        seen = [index for index in across if index not in grid.hidden_columns]
        seen_across = seen[:1] + [index for index in seen[1:] if index in used]
        room.take(len(seen_down) * len(seen_across) * len(text))
        is_banner = len(seen_across) > 1 and sum(map(bool, first_row)) == 1
        is_banner = is_banner and seen_down == [down[0]]
        places = product(seen_down, seen_across[:1] if is_banner else seen_across)
        for number, (at, index) in enumerate(places):
            rows[at] += [""] * (index + 1 - len(rows[at]))
            rows[at][index] = Covered(text) if number else Banner(text) if is_banner else text


def _filled_columns(rows: Rows) -> set[int]:
    return {index for row in rows for index, cell in enumerate(row) if cell}


def own_cells(row: list[str]) -> list[str]:
    """The filled cells, with a merged one counted only where it begins."""
    return [cell for cell in row if cell and not isinstance(cell, Covered)]


def cells(rows: Rows, index: int) -> list[str]:
    return [row[index] if index < len(row) else "" for row in rows]


def _tidy_rows(rows: Iterable[Iterable[object]], room: Room) -> Rows:
    kept: Rows = []
    # A spreadsheet may end in any number of empty rows.
    for number, row in enumerate(islice(rows, problems.MAX_ROWS * 20)):
        texts = [tidy(cell) for cell in islice(row, problems.MAX_COLUMNS)]
        if any(texts):
            if number >= room.rows:
                raise RosterError(Fault.TOO_MANY_ROWS, most=problems.MAX_ROWS)
            room.take(sum(map(len, texts)))
            kept += [[] for _ in range(number - len(kept))]
            kept.append(texts)
    room.rows -= len(kept)
    return kept


def tidy(cell: object) -> str:
    if cell is None or cell == "":
        return ""
    text = html.unescape(str(cell)[:_LONGEST_CELL])
    text = " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())
    return re.sub(r'^=?"(.*)"$', r"\1", text)
