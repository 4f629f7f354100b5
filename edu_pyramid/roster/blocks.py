"""Tables with names in several places: under a heading of two rows, or in blocks side by side."""

from itertools import accumulate, pairwise

from edu_pyramid.roster import headings, other_rows, problems
from edu_pyramid.roster.headings import Column
from edu_pyramid.roster.problems import Answers, Fault, RosterError, Topic, choose, sample
from edu_pyramid.roster.sheets import Covered, Rows, cells, own_cells

_FIRST_NAMES = (Column.GIVEN, *headings.WHOLE_NAMES)


def one_table(rows: Rows, answers: Answers) -> Rows:
    """The class as a single table, with a single row of headings."""
    at = headings.header_row(rows)
    cuts: list[int] = []
    if at is not None:
        width = max(map(len, rows))
        above, header = ([*row, *[""] * width][:width] for row in ([[], *rows][at], rows[at]))
        header = _joined(above, header)
        rows = [*rows[:at], header, *rows[at + 1 :]]
        cuts = _cuts(above, header, rows[at + 1 :])
    if at is None or not cuts:
        if answers.get(Topic.BLOCK, problems.ALL) != problems.ALL:
            raise RosterError(Fault.NO_BLOCKS)
        return rows
    spans = [slice(*ends) for ends in pairwise([0, *cuts, width])]
    tables = {str(number): _block(rows, at, span) for number, span in enumerate(spans, 1)}
    options = {
        number: ": ".join([*own_cells(above[span])[:1], _first_names(table[at], table[at + 1 :])])
        for (number, table), span in zip(tables.items(), spans, strict=True)
    }
    first, *later = tables.values()
    if all(_same_names(first[at], table[at]) for table in later):
        more = [row for table in later for row in _under(first[at], table[at], table[at + 1 :])]
        tables[problems.ALL], options[problems.ALL] = first + more, "all of them"
        if Topic.BLOCK not in answers and _is_numbered(tables[problems.ALL][at + 1 :]):
            return tables[problems.ALL]
    return tables[choose(Topic.BLOCK, options, answers)]


def _joined(above: list[str], header: list[str]) -> list[str]:
    """Make one row of two. "First name" under "Parent" becomes a heading that means nothing."""
    if len(own_cells(above)) > 1:
        header = [
            low or (Covered(high) if headings.meaning(high) else "")
            for high, low in zip(above, header, strict=True)
        ]
    # In a CSV, a merged heading is left only in its first column.
    groups = list(accumulate(above, lambda left, cell: cell or left))
    pairs = list(zip(groups, header, strict=True))
    named = {group for group, low in pairs if headings.meaning(low) in _FIRST_NAMES}
    childs = {group for group in named if headings.meaning(group) in headings.WHOLE_NAMES}
    kept = childs or {group for group in named if not other_rows.names_an_adult(group)}
    others = named - kept if kept else set()
    return [
        f"{group} {low}" if group in others and headings.naming_columns([low]) else low
        for group, low in pairs
    ]


def _cuts(above: list[str], header: list[str], body: Rows) -> list[int]:
    """The column at which each block after the first begins."""
    places: dict[str, list[int]] = {}
    for index, heading in enumerate(header):
        if headings.meaning(heading) in _FIRST_NAMES and own_cells(cells(body, index)):
            places.setdefault(heading.casefold(), []).append(index)
    cuts = []
    for before, cut in pairwise(max(places.values(), key=len, default=[])):
        # Two columns under one merged "Name" are the halves of a name.
        if isinstance(header[cut], Covered) and cut == before + 1:
            continue
        labels = [index for index in range(before + 1, cut + 1) if own_cells([above[index]])]
        gap = cut - before
        while cut - 1 > before and cut > gap and header[cut - 1] == header[cut - 1 - gap]:
            cut -= 1
        cuts.append(min([cut, *labels[-1:]]))
    return cuts


def _block(rows: Rows, at: int, span: slice) -> Rows:
    return [row[span] if number >= at and any(row[span]) else [] for number, row in enumerate(rows)]


def _first_names(header: list[str], body: Rows) -> str:
    index = next(at for at, text in enumerate(header) if headings.meaning(text) in _FIRST_NAMES)
    return sample(cells(body, index))


def _same_names(one: list[str], other: list[str]) -> bool:
    return headings.naming_columns(one) == headings.naming_columns(other)


def _under(wanted: list[str], header: list[str], body: Rows) -> Rows:
    """A later block's rows, with their columns in the order of the first block's."""
    shift = _first_filled(header) - _first_filled(wanted)
    order = [
        header.index(text) if text and header.count(text) == 1 else index + shift
        for index, text in enumerate(wanted)
    ]
    return [[row[at] if 0 <= at < len(row) else "" for at in order] for row in body if row]


def _first_filled(row: list[str]) -> int:
    return next(index for index, cell in enumerate(row) if cell)


def _is_numbered(body: Rows) -> bool:
    """Whether the rows count up from 1, as when one list runs on from block to block."""
    firsts = [own[0].rstrip(".") for own in map(own_cells, body) if own]
    numbers = [first for first in firsts if first.isdigit()]
    counted = [str(number + 1) for number in range(len(numbers))]
    return numbers == counted and len(numbers) * 3 > len(firsts) * 2
