"""Where a table's names are: by its headings, or else by asking."""

import re
from dataclasses import dataclass, field

from edu_pyramid.roster import headings, other_rows
from edu_pyramid.roster.headings import Column
from edu_pyramid.roster.problems import NO_COLUMN, Answers, Topic, choose, sample
from edu_pyramid.roster.tables import Rows

_HEADER_WITHIN = 60
_NOT_NAMES = re.compile(r".*[\d@].*|[a-z]|(fe)?male|boy|girl|yes|no|true|false|student|pupil", re.I)


@dataclass
class Layout:
    """Columns by their index. With no `family`, `given` may hold whole names."""

    first_row: int = 0
    #: The first of these that is filled in counts.
    given: list[int] = field(default_factory=list)
    #: These are joined.
    family: list[int] = field(default_factory=list)
    #: Which kind of whole name `given` holds, if it does.
    whole: Column | None = None
    roles: list[int] = field(default_factory=list)
    statuses: list[int] = field(default_factory=list)
    classes: list[int] = field(default_factory=list)
    ids: list[int] = field(default_factory=list)


def header_row(rows: Rows) -> int | None:
    """A title such as "Pupils" can pass for a header, so the fullest one near it wins."""
    found = [at for at, row in enumerate(rows[:_HEADER_WITHIN]) if headings.is_header(row)]
    near = [at for at in found if at <= found[0] + 6]

    def fullness(at: int) -> tuple[int, int]:
        return headings.naming_columns(rows[at]), sum(map(bool, rows[at]))

    return max(near, key=fullness, default=None)


def layout_of(rows: Rows, answers: Answers) -> Layout:
    at = header_row(rows)
    if at is None:
        return _by_content(rows, Layout(first_row=_unknown_header(rows)), answers, set())
    body = rows[at + 1 :]
    kinds = [headings.meaning(heading) for heading in rows[at]]

    def of(*wanted: Column) -> list[int]:
        found = [index for kind in wanted for index, has in enumerate(kinds) if has == kind]
        return [index for index in found if any(cells(body, index))]

    layout = Layout(
        at + 1, roles=of(Column.ROLE), statuses=of(Column.STATUS), classes=of(Column.CLASS)[:1]
    )
    layout.ids = of(Column.ID)
    given, family, name = of(Column.GIVEN), of(Column.FAMILY), of(Column.NAME)
    whole = of(Column.REVERSED, Column.WHOLE, Column.UNORDERED, Column.NAME)
    whole = [index for index in whole if _holds_names(cells(body, index))]
    if family and (given or name or of(Column.PREFERRED)):
        layout.given = of(Column.PREFERRED) + (given or name)[:1]
        layout.family = of(Column.PARTICLE)[:1] + _family_parts(rows[at], family)
    elif given and name and not _repeats(body, name[0], given[0]):
        layout.given = of(Column.PREFERRED) + given[:1]
        layout.family = of(Column.PARTICLE)[:1] + name[:1]
    elif whole:
        layout.given, layout.whole = whole[:1], kinds[whole[0]]
    elif given or of(Column.PREFERRED):
        layout.given = of(Column.PREFERRED) + given[:1]
    else:
        layout.family = family[:1]
        return _by_content(rows, layout, answers, {i for i, kind in enumerate(kinds) if kind})
    return layout


def cells(rows: Rows, index: int) -> list[str]:
    return [row[index] if index < len(row) else "" for row in rows]


def _family_parts(header: list[str], family: list[int]) -> list[int]:
    """Spanish and Catalan lists give each of two family names a column."""
    both = [index for index in family if re.search("apellido|cognom", header[index], re.I)]
    return both[:2] or family[:1]


def _repeats(body: Rows, whole: int, part: int) -> bool:
    pairs = [pair for pair in zip(cells(body, whole), cells(body, part), strict=True) if all(pair)]
    return sum(piece in text and " " in text for text, piece in pairs) * 2 > len(pairs)


def _holds_names(column: list[str]) -> bool:
    filled = [cell for cell in column if cell]
    return sum(any(map(str.isalpha, cell)) and "@" not in cell[:20] for cell in filled) * 2 > len(
        filled
    )


def _unknown_header(rows: Rows) -> int:
    """Words above a column of numbers are headings, whatever they mean."""
    wide = [at for at, row in enumerate(rows) if sum(map(bool, row)) > 1]
    if len(wide) < 3:
        return 0
    for index, heading in enumerate(rows[wide[0]]):
        below = cells([rows[at] for at in wide[1:]], index)
        if heading and not re.search(r"\d", heading) and all(re.search(r"\d", c) for c in below):
            return wide[0] + 1
    return wide[0] if len(wide) * 2 > sum(map(any, rows)) else 0


def _by_content(rows: Rows, layout: Layout, answers: Answers, known: set[int]) -> Layout:
    """`known` are the columns whose headings say that they hold something else."""
    body = [row for row in rows[layout.first_row :] if row]
    options = {}
    for index in range(max(map(len, body), default=0)):
        column = [other_rows.bare(cell) for cell in cells(body, index)]
        names = [cell for cell in column if cell and not _NOT_NAMES.fullmatch(cell)]
        constant = len(names) > 2 and len(set(names)) == 1
        if any(cell.lower() in ("student", "pupil") for cell in column) and index:
            layout.roles.append(index)
        elif index not in known and len(names) * 2 >= len(body) and not constant:
            options[str(index + 1)] = sample(names)
    if not options:
        if not known and all(sum(map(bool, row)) == 1 for row in body):
            layout.given, layout.whole = [0], Column.WHOLE
        return layout
    # Under a heading that means nothing to us, even the only column of names may be the parents'.
    given = choose(Topic.GIVEN, {**options, NO_COLUMN: "-"} if known else options, answers)
    if given == NO_COLUMN:
        return Layout()
    del options[given]
    layout.given = [int(given) - 1]
    if not layout.family:
        family = choose(Topic.FAMILY, {**options, NO_COLUMN: "-"}, answers)
        if family == NO_COLUMN:
            layout.whole = Column.WHOLE
        else:
            layout.family = [int(family) - 1]
    return layout
