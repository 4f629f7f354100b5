"""Where a table's names are: by its headings, or else by asking."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from edu_pyramid.roster import corrections, headings, other_rows, problems
from edu_pyramid.roster.headings import Column
from edu_pyramid.roster.problems import (
    NO_COLUMN,
    AmbiguousError,
    Answers,
    Fault,
    RosterError,
    Topic,
    choose,
    sample,
)
from edu_pyramid.roster.sheets import Rows, cells

_NOT_NAMES = re.compile(r".*[\d@].*|[a-z]|(fe)?male|boy|girl|yes|no|true|false|student|pupil", re.I)
_LONGEST_VALUE = 100


@dataclass
class Layout:
    """Columns by their index. With no `family`, `given` may hold whole names."""

    first_row: int = 0
    #: A heading for every column. They are all empty where the list has none.
    header: list[str] = field(default_factory=list)
    #: The first of these that is filled in counts.
    given: list[int] = field(default_factory=list)
    #: These are joined.
    family: list[int] = field(default_factory=list)
    #: Where one of these is filled in, it stands for `family`.
    usual_family: list[int] = field(default_factory=list)
    #: Which kind of whole name `given` holds, if it does.
    whole: Column | None = None
    #: The columns that may mark an adult or a leaver.
    status_columns: dict[int, Column] = field(default_factory=dict)
    classes: list[int] = field(default_factory=list)
    ids: list[int] = field(default_factory=list)


def layout_of(rows: Rows, answers: Answers) -> Layout:
    layout = _top(rows, answers.get(Topic.HEADING))
    kinds = [headings.meaning(heading) for heading in layout.header]
    _by_headings(rows[layout.first_row :], layout, kinds)
    given = corrections.named_columns(Topic.GIVEN, answers, layout.header)
    family = corrections.named_columns(Topic.FAMILY, answers, layout.header)
    if given == []:
        raise RosterError(Fault.NO_NAMES)
    if not layout.given:
        known = {index for index, kind in enumerate(kinds) if kind}
        _by_content(rows, layout, known, given, ask_family=family is None)
    elif given and given != layout.given:
        layout.given = given
        if given[0] in layout.family or kinds[given[0]] in headings.WHOLE_NAMES:
            layout.family, layout.usual_family = [], []
    if family is not None and family != layout.family:
        if set(family) & set(layout.given):
            raise RosterError(Fault.SAME_COLUMN)
        layout.family, layout.usual_family = family, []
    for index, kind in enumerate(kinds):
        is_unknown = kind is None and index not in layout.given + layout.family
        if is_unknown and other_rows.holds_roles(cells(rows[layout.first_row :], index)):
            layout.status_columns[index] = Column.ROLE
    if layout.given:
        _settle_order(layout, kinds[layout.given[0]], answers.get(Topic.ORDER))
    return layout


def _top(rows: Rows, has_heading: str | None) -> Layout:
    """Where the children begin, and the headings above them."""
    at = headings.header_row(rows)
    first, headed = _unknown_header(rows) if at is None else (at, True)
    if has_heading in (problems.YES, problems.NO):
        headed = has_heading == problems.YES
    header = rows[first] if headed else []
    return Layout(first + headed, header + [""] * (max(map(len, rows)) - len(header)))


def _by_headings(body: Rows, layout: Layout, kinds: list[Column | None]) -> None:
    def of(*wanted: Column) -> list[int]:
        found = [index for kind in wanted for index, has in enumerate(kinds) if has == kind]
        return [index for index in found if any(cells(body, index))]

    layout.status_columns = {index: kind for kind in headings.STATUS_KINDS for index in of(kind)}
    layout.classes, layout.ids = of(Column.CLASS)[:1], of(Column.ID)
    given, family, name = of(Column.GIVEN), of(Column.FAMILY), of(Column.NAME)
    preferred, usual, particle = of(Column.PREFERRED), of(Column.USUAL_FAMILY), of(Column.PARTICLE)
    whole = [index for index in of(*headings.WHOLE_NAMES) if _holds_names(cells(body, index))]
    if not family and given and name and not _repeats(body, name[0], given[0]):
        family = name[:1]
    family = family or usual
    parts = _family_parts(layout.header, family, of(Column.SECOND_FAMILY))
    if family and (given or name or preferred):
        layout.given = preferred + (given or name)[:1]
        layout.family, layout.usual_family = particle[:1] + parts, usual[:1]
    elif whole:
        layout.given = whole[:1]
    elif given or preferred:
        layout.given = preferred + given[:1]
    else:
        layout.family = parts


def _settle_order(layout: Layout, kind: Column | None, order: str | None) -> None:
    if order == problems.GIVEN_ONLY:
        layout.family, layout.usual_family = [], []
    if not layout.family:
        if kind in headings.WHOLE_NAMES:
            layout.whole = kind
        elif order or kind not in (Column.GIVEN, Column.PREFERRED):
            layout.whole = Column.WHOLE
    elif order and order != order_of(layout):
        layout.given, layout.family, layout.usual_family = layout.family[-1:], layout.given[-1:], []


def order_of(layout: Layout) -> str:
    """Which of two columns of names is on the left."""
    if not layout.family:
        return problems.GIVEN_ONLY
    return problems.GIVEN_FIRST if layout.given[-1] < layout.family[-1] else problems.FAMILY_FIRST


def _family_parts(header: list[str], family: list[int], second: list[int]) -> list[int]:
    """The columns of the family name. Many lists have two, and some head both alike."""
    alike = [index for index in family if re.search("apellido|cognom", header[index], re.I)]
    return family[:1] + second[:1] if second else alike[:2] or family[:1]


def _repeats(body: Rows, whole: int, part: int) -> bool:
    pairs = [pair for pair in zip(cells(body, whole), cells(body, part), strict=True) if all(pair)]
    return sum(piece in text and " " in text for text, piece in pairs) * 2 > len(pairs)


def _holds_names(column: list[str]) -> bool:
    filled = [cell for cell in column if cell]
    names = [cell for cell in filled if any(map(str.isalpha, cell)) and "@" not in cell[:20]]
    return len(names) * 2 > len(filled)


def _unknown_header(rows: Rows) -> tuple[int, bool]:
    """The table's first row, and whether it is headings, as words above numbers are."""
    filled = [at for at, row in enumerate(rows) if any(row)]
    wide = [at for at in filled if sum(map(bool, rows[at])) > 1]
    if len(wide) < 3:
        return filled[0], False
    for index, heading in enumerate(rows[wide[0]]):
        below = cells([rows[at] for at in wide[1:]], index)
        if heading and not re.search(r"\d", heading) and all(re.search(r"\d", c) for c in below):
            return wide[0], True
    return wide[0] if len(wide) * 2 > len(filled) else filled[0], False


def _by_content(
    rows: Rows, layout: Layout, known: set[int], given: list[int] | None, *, ask_family: bool
) -> None:
    """Find the names by what the cells hold, skipping the `known` columns of other things."""
    body = [row for row in rows[layout.first_row :] if row]
    options = {}
    for index in range(len(layout.header)):
        column = [other_rows.bare(cell) for cell in cells(body, index)]
        names = [cell for cell in column if cell and not _NOT_NAMES.fullmatch(cell)]
        constant = len(names) > 2 and len(set(names)) == 1
        if any(cell.lower() in ("student", "pupil") for cell in column) and index:
            layout.status_columns[index] = Column.ROLE
        elif index not in known and names and len(names) * 2 >= len(body) and not constant:
            options[str(index + 1)] = sample(names)
    if given:
        layout.given = given
    elif options:
        # Under a heading that means nothing to us, the only column of names may be the parents'.
        offered = {**options, NO_COLUMN: "-"} if known else options
        layout.given = [int(choose(Topic.GIVEN, offered, {})) - 1]
    elif not known and all(sum(map(bool, row)) == 1 for row in body):
        layout.given = [0]
    layout.family = [index for index in layout.family if layout.given and index not in layout.given]
    others = {
        number: text for number, text in options.items() if int(number) - 1 not in layout.given
    }
    if ask_family and others and not layout.family:
        raise AmbiguousError(Topic.FAMILY, {**others, NO_COLUMN: "-"})


class Outline(NamedTuple):
    """A column in brief, for a teacher to choose among."""

    heading: str
    sample: str
    #: The commonest values, each with its count of rows. Empty where all the rows agree.
    values: list[tuple[str, int]]


def outline(header: list[str], rows: Rows) -> list[Outline]:
    found = []
    for index, heading in enumerate(header):
        counts = Counter(cells(rows, index))
        values = [
            (value, count)
            for value, count in counts.most_common(problems.MAX_VALUES_OFFERED)
            if count < len(rows) and len(value) <= _LONGEST_VALUE
        ]
        found.append(Outline(heading[:_LONGEST_VALUE], sample(list(counts)), values))
    return found
