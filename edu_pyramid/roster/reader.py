"""From a file to the children in it."""

import re
from typing import NamedTuple

from edu_pyramid.roster import columns, headings, names, other_rows, problems, tables
from edu_pyramid.roster.columns import Layout
from edu_pyramid.roster.headings import Column
from edu_pyramid.roster.names import Name
from edu_pyramid.roster.problems import Answers, Fault, RosterError, Topic, choose, sample
from edu_pyramid.roster.tables import Rows


class Roster(NamedTuple):
    children: list[Name]
    #: What stood in the place of a name, in the rows that are not children.
    left_out: list[str]


class _Entry(NamedTuple):
    name: Name
    class_title: str
    #: The school's id for the child, or else the number of the row.
    identity: object


def read(data: bytes, answers: Answers) -> Roster:
    """Raises RosterError, or AmbiguousError until `answers` settles every doubt."""
    rows = _one_name_a_row(_sheet(tables.sheets_of(data, answers), answers), answers)
    layout = columns.layout_of(rows, answers)
    found = []
    left_out = []
    for number, row in enumerate(rows[layout.first_row :], layout.first_row + 1):
        given = next(iter(_filled(row, layout.given)), "")
        family = " ".join(_filled(row, layout.family))
        name = Name(other_rows.bare(given), other_rows.bare(family))
        if re.search(r"\ufffd|\?\w|\w\?|\?\?", str(name)):
            raise RosterError(Fault.LOST_LETTERS, row=number)
        if not (given or family) or (headings.meaning(given) and headings.is_header(row)):
            continue
        if not _is_a_child(row, layout, name) or other_rows.is_noted_as_adult(given + family):
            left_out.append(str(Name(given, family)))
        elif name.given:
            identity = next(iter(_filled(row, layout.ids)), number)
            found.append(_Entry(name, "".join(_filled(row, layout.classes)), identity))
        elif len(_filled(row, list(range(len(row))))) > 1:
            raise RosterError(Fault.NO_GIVEN_NAME, row=number)
        else:
            left_out.append(family)
    if not found:
        raise RosterError(Fault.NO_NAMES)
    # Some systems repeat a child for each contact. Only an id tells that from a namesake.
    once = {(entry.name, entry.identity): entry.name for entry in _of_one_class(found, answers)}
    children = list(once.values())
    if layout.whole:
        children = _split([child.given for child in children], layout.whole, answers)
    return Roster(children, left_out)


def _filled(row: list[str], indexes: list[int]) -> list[str]:
    return [row[index] for index in indexes if index < len(row) and row[index]]


def _sheet(sheets: dict[str, Rows], answers: Answers) -> Rows:
    filled = {title: rows for title, rows in sheets.items() if rows}
    headed = {title: rows for title, rows in filled.items() if columns.header_row(rows) is not None}
    if not filled:
        raise RosterError(Fault.NO_NAMES)
    options = {title: sample(rows[-1]) for title, rows in (headed or filled).items()}
    return sheets[choose(Topic.SHEET, options, answers)]


def _one_name_a_row(rows: Rows, answers: Answers) -> Rows:
    """As in "Ada, Ben, Cy"."""
    filled = [row for row in rows if row]
    if columns.header_row(rows) is not None:
        return rows
    if len(filled) > 1:
        # A third name on a line shows that the commas do not mean "Last, First".
        parts = [re.findall(r"(?:^|, )(?![JS]r\b|I[IV])([^,]+)", row[0]) for row in filled]
        runs_on = max(map(len, filled)) == 1 and max(map(len, parts)) > 2
        return [[part] for line in parts for part in line] if runs_on else rows
    cells = [cell for cell in filled[0] if cell]
    if len(cells) == 1:
        cells = [part.strip() for part in cells[0].split(",") if part.strip()]
    if len(cells) == 2 and all(map(other_rows.could_be_a_child, cells)):
        options = {
            problems.ONE_CHILD: ", ".join(cells),
            problems.TWO_CHILDREN: " / ".join(cells),
        }
        if choose(Topic.COMMA, options, answers) == problems.ONE_CHILD:
            return rows
    return [[cell] for cell in cells]


def _is_a_child(row: list[str], layout: Layout, name: Name) -> bool:
    return (
        other_rows.could_be_a_child(str(name))
        and not any(map(other_rows.is_adult_role, _filled(row, layout.roles)))
        and not any(map(other_rows.has_left, _filled(row, layout.statuses)))
    )


def _of_one_class(found: list[_Entry], answers: Answers) -> list[_Entry]:
    classes: dict[str, list[_Entry]] = {}
    for entry in found:
        if entry.class_title:
            classes.setdefault(entry.class_title, []).append(entry)
    if len(classes) < 2 and Topic.CLASS not in answers:
        return found
    classes[problems.EVERY_CLASS] = found
    options = {title: sample([each.name.given for each in own]) for title, own in classes.items()}
    return classes[choose(Topic.CLASS, options, answers)]


def _split(wholes: list[str], kind: Column, answers: Answers) -> list[Name]:
    family_first = kind == Column.REVERSED
    unmarked = [whole for whole in wholes if " " in whole and not names.marked_split(whole)]
    if kind == Column.UNORDERED and unmarked:
        options = {
            order: sample([names.split(w, family_first=reverse).given for w in unmarked])
            for order, reverse in ((problems.GIVEN_FIRST, False), (problems.FAMILY_FIRST, True))
        }
        family_first = choose(Topic.ORDER, options, answers) == problems.FAMILY_FIRST
    return [names.split(whole, family_first=family_first) for whole in wholes]
