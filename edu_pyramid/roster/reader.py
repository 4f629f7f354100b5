"""From a file to the children in it."""

import re
from typing import NamedTuple

from edu_pyramid.errors import quoted
from edu_pyramid.roster import (
    blocks,
    columns,
    corrections,
    headings,
    other_rows,
    problems,
    tables,
    whole_names,
)
from edu_pyramid.roster.columns import Layout
from edu_pyramid.roster.headings import Column
from edu_pyramid.roster.names import Name
from edu_pyramid.roster.problems import Answers, Fault, RosterError, Topic, choose, sample
from edu_pyramid.roster.sheets import Rows, Sheet, cells, own_cells


class Roster(NamedTuple):
    children: list[Name]
    #: What stood in the place of a name, in the rows that do not look like children.
    left_out: list[str]
    #: The rest says how the list was read, so that a teacher can correct it.
    layout: Layout
    order: str
    rules: list[corrections.Rule]
    #: The table's first row, be it headings or a child, and the children's rows.
    top_row: list[str]
    rows: Rows
    sheet: Sheet
    #: The answers that found nothing to apply to, and so changed nothing.
    unused: list[tuple[Topic, str]]


class _Entry(NamedTuple):
    name: Name
    class_title: str
    #: The school's id for the child, or else the number of the row.
    identity: object
    row: list[str]
    is_doubtful: bool


def read(data: bytes, answers: Answers) -> Roster:
    """Raises RosterError, or AmbiguousError until `answers` settles every doubt."""
    sheets = tables.sheets_of(data, answers)
    sheet = _sheet(sheets, answers)
    table = blocks.one_table(sheet.rows, answers)
    rows = _one_name_a_row(table, answers)
    if not any(map(any, rows)):
        raise RosterError(Fault.NO_NAMES)
    layout = columns.layout_of(rows, answers)
    rules = corrections.rules(answers, layout.header)
    found, left_out = _entries(rows, layout, rules, answers)
    if not found:
        raise RosterError(Fault.NO_NAMES)
    # Some systems repeat a child for each contact. Only an id tells that from a namesake.
    once = {(entry.name, entry.identity): entry for entry in _of_one_class(found, answers)}
    children, order = [entry.name for entry in once.values()], columns.order_of(layout)
    if layout.whole:
        children, order = _split([child.given for child in children], layout.whole, answers)
    top_row = layout.header if any(layout.header) else rows[layout.first_row]
    own_rows = [entry.row for entry in once.values()]
    applies = {
        Topic.ENCODING: "" in sheets,
        Topic.COMMA: sum(map(bool, table)) == 1,
        Topic.KEEP_ALL: any(entry.is_doubtful for entry in found),
    }
    unused = [(topic, said) for topic, said in answers.items() if not applies.get(topic, True)]
    body = rows[layout.first_row :]
    unused += [(Topic.LEAVE_OUT, str(rule)) for rule in corrections.unmatched(rules, body)]
    return Roster(children, left_out, layout, order, rules, top_row, own_rows, sheet, unused)


def _entries(
    rows: Rows, layout: Layout, rules: list[corrections.Rule], answers: Answers
) -> tuple[list[_Entry], list[str]]:
    """The children, and the names in the other rows."""
    body = [row for row in rows[layout.first_row :] if row]
    marks = {
        index: other_rows.marks_of_others(kind, cells(body, index))
        for index, kind in layout.status_columns.items()
    }
    keep_all = answers.get(Topic.KEEP_ALL) == problems.YES
    notes = {layout.first_row + at + 1 for at in other_rows.notes(rows[layout.first_row :])}
    found, left_out = [], []
    for number, row in enumerate(rows[layout.first_row :], layout.first_row + 1):
        given = next(iter(_filled(row, layout.given)), "")
        family = " ".join(_filled(row, layout.usual_family) or _filled(row, layout.family))
        # A name that is merged down several rows is one child, and merged across is one name.
        named = own_cells(_filled(row, layout.given + layout.family + layout.usual_family))
        if not named or corrections.leaves_out(row, rules):
            continue
        if family == given and len(named) == 1:
            family = ""
        name = Name(
            *(whole_names.without_suffix(other_rows.bare(part)) for part in (given, family))
        )
        if number not in notes and re.search(r"\ufffd|\?\w|\w\?|\?\?", str(name)):
            raise RosterError(Fault.LOST_LETTERS, row=number)
        # A long list repeats its headings on each page.
        if number > layout.first_row + 1 and headings.meaning(given) and headings.is_header(row):
            continue
        is_other = (
            number in notes
            or not other_rows.could_be_a_child(str(name))
            or other_rows.is_noted_as_no_pupil(given + family)
            or any(cell in marks[index] for index in marks for cell in _filled(row, [index]))
        )
        if is_other and not (keep_all and name.given):
            left_out.append(str(Name(given, family)))
        elif name.given:
            identity = next(iter(_filled(row, layout.ids)), number)
            title = "".join(_filled(row, layout.classes))
            found.append(_Entry(name, title, identity, row, is_other))
        elif len(_filled(row, list(range(len(row))))) > 1:
            raise RosterError(Fault.NO_GIVEN_NAME, row=number)
        else:
            left_out.append(family)
    return found, left_out


def _filled(row: list[str], indexes: list[int]) -> list[str]:
    return [row[index] for index in indexes if index < len(row) and row[index]]


def _sheet(sheets: dict[str, Sheet], answers: Answers) -> Sheet:
    filled = {title: sheet.rows for title, sheet in sheets.items() if any(sheet.rows)}
    if not filled:
        raise RosterError(Fault.NO_NAMES)
    if (wanted := answers.get(Topic.SHEET)) in filled:
        return sheets[wanted]
    if wanted is not None:
        fault = Fault.NO_SHEETS if "" in sheets else Fault.NO_SUCH_SHEET
        raise RosterError(fault, name=quoted(wanted), titles=", ".join(filled))
    likely = {title: rows for title, rows in filled.items() if _could_be_a_class(rows)}
    options = {
        title: sample([" ".join(own_cells(row)[:3]) for row in rows if row][-3:])
        for title, rows in (likely or filled).items()
    }
    return sheets[choose(Topic.SHEET, options, answers)]


def _could_be_a_class(rows: Rows) -> bool:
    def is_name(cell: str) -> bool:
        return other_rows.could_be_a_child(cell[:100]) and not other_rows.is_prose(cell[:100])

    named = [any(map(is_name, own_cells(row)[:5])) for row in rows if row]
    return headings.header_row(rows) is not None or sum(named) * 2 > len(named)


def _one_name_a_row(rows: Rows, answers: Answers) -> Rows:
    """Give each name its own row, where a list is typed like "Ada, Ben, Cy"."""
    filled = [row for row in rows if row]
    if headings.header_row(rows) is not None:
        return rows
    if len(filled) > 1:
        # A third name on a line shows that the commas do not mean "Last, First".
        parts = [
            re.findall(r"(?:^|, )([^,]+)", whole_names.without_suffix(row[0])) for row in filled
        ]
        runs_on = max(map(len, filled)) == 1 and max(map(len, parts)) > 2
        return [[part] for line in parts for part in line] if runs_on else rows
    names = [cell for cell in filled[0] if cell]
    if len(names) == 1:
        on_line = whole_names.without_suffix(names[0]).split(",")
        names = [part.strip() for part in on_line if part.strip()]
    if len(names) == 2 and all(map(other_rows.could_be_a_child, names)):
        options = {
            problems.ONE_CHILD: ", ".join(names),
            problems.TWO_CHILDREN: " / ".join(names),
        }
        if choose(Topic.COMMA, options, answers) == problems.ONE_CHILD:
            return rows
    return [[name] for name in names]


def _of_one_class(found: list[_Entry], answers: Answers) -> list[_Entry]:
    classes: dict[str, list[_Entry]] = {}
    for entry in found:
        if entry.class_title:
            classes.setdefault(entry.class_title, []).append(entry)
    if not classes and answers.get(Topic.CLASS, problems.ALL) != problems.ALL:
        raise RosterError(Fault.NO_CLASSES)
    if len(classes) < 2 and Topic.CLASS not in answers:
        return found
    classes[problems.ALL] = found
    options = {title: sample([each.name.given for each in own]) for title, own in classes.items()}
    return classes[choose(Topic.CLASS, options, answers)]


def _split(wholes: list[str], kind: Column, answers: Answers) -> tuple[list[Name], str]:
    told, unmarked = answers.get(Topic.ORDER), whole_names.unmarked(wholes)
    if kind == Column.UNORDERED and unmarked and told != problems.GIVEN_ONLY:
        options = {
            order: sample([whole_names.split(whole, order).given for whole in unmarked])
            for order in (problems.GIVEN_FIRST, problems.FAMILY_FIRST)
        }
        # The question is about these names alone, so a comma elsewhere still counts.
        return whole_names.split_all(wholes, choose(Topic.ORDER, options, answers), None)
    family_first = kind == Column.REVERSED or whole_names.capitals_come_first(wholes)
    usual = problems.FAMILY_FIRST if family_first else problems.GIVEN_FIRST
    return whole_names.split_all(wholes, usual, told)
