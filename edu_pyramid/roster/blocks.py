"""Tables with names in several places: under a heading of two rows, or in several blocks."""

import re
from itertools import groupby, pairwise
from typing import NamedTuple

from edu_pyramid.roster import headings, other_rows, problems
from edu_pyramid.roster.headings import Column
from edu_pyramid.roster.problems import Answers, Fault, RosterError, Topic, choose, sample
from edu_pyramid.roster.sheets import Covered, Rows, cells, own_cells

_FIRST_NAMES = (Column.GIVEN, *headings.WHOLE_NAMES)


class _Block(NamedTuple):
    #: One title, or none.
    titles: list[str]
    header: list[str]
    body: Rows


def one_table(rows: Rows, answers: Answers) -> Rows:
    """The class as a single table, with a single row of headings."""
    at = headings.header_row(rows)
    if at is None or not headings.naming_columns(rows[at]):
        rows = _boys_and_girls_together(rows)
        at = headings.header_row(rows)
    blocks: list[_Block] = []
    if at is not None:
        width = max(map(len, rows))
        above, header = ([*row, *[""] * width][:width] for row in ([[], *rows][at], rows[at]))
        header = _joined(above, header)
        blocks = _side_by_side(above, header, rows[at + 1 :]) or _stacked(rows, at, header)
        rows = [*rows[:at], header, *rows[at + 1 :]]
    if at is None or not blocks:
        if answers.get(Topic.BLOCK, problems.ALL) != problems.ALL:
            raise RosterError(Fault.NO_BLOCKS)
        return rows
    found = {str(number): block for number, block in enumerate(blocks, 1)}
    options = {number: _described(block) for number, block in found.items()}
    first, *later = blocks
    if len({headings.naming_columns(block.header) for block in blocks}) == 1:
        more = [row for block in later for row in _under(first.header, block)]
        found[problems.ALL] = first._replace(body=first.body + more)
        options[problems.ALL] = "all of them"
        if _is_numbered(found[problems.ALL].body):
            answers = {Topic.BLOCK: problems.ALL, **answers}
    chosen = found[choose(Topic.BLOCK, options, answers)]
    return [*[[]] * at, chosen.header, *chosen.body]


def _boys_and_girls_together(rows: Rows) -> Rows:
    """Where the only two columns of names are headed Boys and Girls, they are one list."""
    at = next((at for at, row in enumerate(rows) if headings.has_boys_and_girls(row)), None)
    if at is None:
        return rows
    named = [
        index
        for index in range(max(map(len, rows)))
        if any(map(other_rows.could_be_a_child, cells(rows[at + 1 :], index)))
    ]
    tops = [cell for index in named for cell in cells([rows[at]], index)]
    if len(named) != 2 or not headings.has_boys_and_girls(tops):
        return rows
    # Where the headings repeat, they and the gaps keep their places, since they part two classes.
    repeats = sum(map(headings.has_boys_and_girls, rows)) > 1
    titles = _later_titles(rows, at)
    below: Rows = []
    for is_break, group in groupby(
        rows[at:],
        lambda row: headings.has_boys_and_girls(row) or (repeats and not any(row)) or row in titles,
    ):
        run = list(group)
        if is_break:
            below += [
                ["Name"] if headings.has_boys_and_girls(row) else own_cells(row) for row in run
            ]
        else:
            below += [[cell] for index in named for cell in cells(run, index) if cell]
    # With the class above them, these words are a footer that counts it.
    above = sum(any(map(other_rows.could_be_a_child, row)) for row in rows[:at])
    return rows if above >= sum(map(any, below[1:])) else [*rows[:at], *below]


def _title_row(rows: Rows, at: int) -> int:
    """The nearest row with words above the headings at `at`, or else `at` itself."""
    return max((top for top in range(at) if rows[top]), default=at)


def _later_titles(rows: Rows, at: int) -> Rows:
    """Rows after a gap that stand over more boys and girls just as the first list's title does."""
    top = _title_row(rows, at)
    if top == at:
        return []
    return [
        rows[index]
        for index in range(at + 1, len(rows) - (at - top))
        if headings.has_boys_and_girls(rows[index + at - top])
        and not any(rows[index - 1])
        and len(own_cells(rows[index])) == len(own_cells(rows[top]))
    ]


def _side_by_side(above: list[str], header: list[str], body: Rows) -> list[_Block]:
    cuts = _cuts(above, header, body)
    spans = [slice(*ends) for ends in pairwise([0, *cuts, len(header)])] if cuts else []
    return [
        _Block(
            own_cells(above[span])[:1],
            header[span],
            [row[span] if any(row[span]) else [] for row in body],
        )
        for span in spans
    ]


def _stacked(rows: Rows, at: int, header: list[str]) -> list[_Block]:
    """Tables one under another, each below a gap and a title of its own."""
    tops = [_title_row(rows, at)]
    starts = [at]
    for start in range(at + 3, len(rows)):
        if own_cells(rows[start]) == own_cells(rows[at]):
            top = start - 1 if rows[start - 1] else start - 2
            title, last = own_cells(rows[top]), own_cells(rows[tops[-1]])
            # A row of several cells may be a child, unless the last title was laid out the same.
            is_like_last = (len(title), start - top) == (len(last), starts[-1] - tops[-1])
            is_title = len(title) == 1 or is_like_last
            # A long list repeats its headings on each page, under the same title or a page's line.
            is_of_page = re.search(r"\d\D+\d|\bpage\b", " ".join(title), re.I)
            if is_title and title != last and not rows[top - 1] and not is_of_page:
                tops.append(top)
                starts.append(start)
    blocks = [
        # The empty rows keep each row's number for messages.
        _Block(
            own_cells(rows[top])[:1] if top < start else [],
            header,
            [[]] * (start - at) + rows[start + 1 : end],
        )
        for top, start, end in zip(tops, starts, [*tops[1:], len(rows)], strict=True)
    ]
    return blocks if len(blocks) > 1 else []


def _joined(above: list[str], header: list[str]) -> list[str]:
    """Make one row of two. "First name" under "Parent" becomes a heading that means nothing."""
    if len(own_cells(above)) > 1:
        header = [
            low or (Covered(high) if headings.meaning(high) else "")
            for high, low in zip(above, header, strict=True)
        ]
    # In a CSV, a merged heading is left only in its first column.
    groups: list[str] = []
    for cell in above:
        groups.append(cell or "".join(groups[-1:]))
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
    repeats = max([[], *places.values()], key=len)
    for before, cut in pairwise(repeats):
        # Two columns under one merged "Name" are the halves of a name.
        if isinstance(header[cut], Covered) and cut == before + 1:
            continue
        labels = [index for index in range(before + 1, cut + 1) if own_cells([above[index]])]
        gap = cut - before
        while cut - 1 > before and cut > gap and header[cut - 1] == header[cut - 1 - gap]:
            cut -= 1
        cuts.append(min([cut, *labels[-1:]]))
    return cuts


def _described(block: _Block) -> str:
    kinds = map(headings.meaning, block.header)
    index = next((at for at, kind in enumerate(kinds) if kind in _FIRST_NAMES), 0)
    return ": ".join([*(title[:40] for title in block.titles), sample(cells(block.body, index))])


def _under(wanted: list[str], block: _Block) -> Rows:
    """A later block's rows, with their columns in the order of the first block's."""
    _, header, body = block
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
    firsts = [re.sub(r"[.,)]0*$", "", own[0]) for own in map(own_cells, body) if own]
    numbers = [first for first in firsts if first.isdigit()]
    counted = [str(number + 1) for number in range(len(numbers))]
    return numbers == counted and len(numbers) * 3 > len(firsts) * 2
