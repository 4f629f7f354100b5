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


def read(data: bytes, answers: Answers) -> Roster:
    """Raises RosterError, or AmbiguousError until `answers` settles every doubt."""
    rows = _one_line_as_rows(_sheet(tables.sheets_of(data, answers), answers), answers)
    layout = columns.layout_of(rows, answers)
    found: list[tuple[Name, str]] = []
    left_out = []
    for number, row in enumerate(rows[layout.first_row :], layout.first_row + 1):
        given = next(iter(_filled(row, layout.given)), "")
        family = " ".join(_filled(row, layout.family))
        name = Name(other_rows.bare(given), other_rows.bare(family))
        if re.search(r"\ufffd|\?\w|\w\?|\?\?", str(name)):
            raise RosterError(Fault.LOST_LETTERS, row=number)
        if not (given or family) or (layout.first_row and headings.is_header(row)):
            continue
        if not _is_a_child(row, layout, name) or other_rows.is_noted_as_adult(given + family):
            left_out.append(str(Name(given, family)))
        elif name.given:
            found.append((name, "".join(_filled(row, layout.classes))))
        elif len(_filled(row, list(range(len(row))))) > 1:
            raise RosterError(Fault.NO_GIVEN_NAME, row=number)
        else:
            left_out.append(family)
    if not found:
        raise RosterError(Fault.NO_NAMES)
    children = _of_one_class(found, answers)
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


def _one_line_as_rows(rows: Rows, answers: Answers) -> Rows:
    """As in "Ada, Ben, Cy"."""
    filled = [row for row in rows if row]
    if len(filled) != 1 or headings.is_header(filled[0]):
        return rows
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


def _of_one_class(found: list[tuple[Name, str]], answers: Answers) -> list[Name]:
    classes: dict[str, list[Name]] = {}
    for name, title in found:
        classes.setdefault(title or "-", []).append(name)
    everyone = [name for name, _ in found]
    if len(classes.keys() - {"-"}) < 2 and answers.get(Topic.CLASS) in (None, problems.EVERY_CLASS):
        return everyone
    classes[problems.EVERY_CLASS] = everyone
    options = {title: sample([name.given for name in own]) for title, own in classes.items()}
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
