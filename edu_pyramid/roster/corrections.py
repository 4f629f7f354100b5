"""What a teacher says about a list's columns and rows. It overrules every guess."""

import re
from typing import NamedTuple

from edu_pyramid.errors import quoted
from edu_pyramid.roster import problems
from edu_pyramid.roster.names import folded
from edu_pyramid.roster.problems import Answers, Fault, RosterError, Topic
from edu_pyramid.roster.sheets import Rows, cells

_RULE = re.compile("(.+?)(!?=)(.*)")


class Rule(NamedTuple):
    """Leaves out the rows that have a value in a column, or with `others`, all the rest."""

    column: int
    value: str
    others: bool = False

    def __str__(self) -> str:
        return f"{self.column + 1}{'!=' if self.others else '='}{self.value}"


def _index(name: str, header: list[str]) -> int:
    """A column is named by its number or its heading."""
    for known in ([str(at + 1) for at in range(len(header))], [*map(folded, header)]):
        if name.strip() and folded(name.strip()) in known:
            return known.index(folded(name.strip()))
    raise RosterError(Fault.NO_SUCH_COLUMN, name=quoted(name), most=len(header))


def named_columns(topic: Topic, answers: Answers, header: list[str]) -> list[int] | None:
    """None where the teacher has not said. `header` has an entry for every column."""
    if topic not in answers:
        return None
    answer = answers[topic]
    if answer == problems.NO_COLUMN:
        return []
    names = [answer] if answer in header else answer.split(",", problems.MAX_COLUMNS)
    return list(dict.fromkeys(_index(name, header) for name in names))


def rules(answers: Answers, header: list[str]) -> list[Rule]:
    lines = [line for line in answers.get(Topic.LEAVE_OUT, "").splitlines() if line]
    if len(lines) > problems.MAX_RULES:
        raise RosterError(Fault.TOO_MANY_RULES, most=problems.MAX_RULES)
    found = []
    for line in lines:
        if not (parts := _RULE.fullmatch(line)):
            raise RosterError(Fault.BAD_RULE, name=quoted(line))
        found.append(Rule(_index(parts[1], header), parts[3].strip(), parts[2] == "!="))
    return list(dict.fromkeys(found))


def unmatched(by: list[Rule], body: Rows) -> list[Rule]:
    """The rules whose value is in no row."""
    return [
        rule
        for rule in by
        if rule.value.casefold() not in map(str.casefold, cells(body, rule.column))
    ]


def leaves_out(row: list[str], by: list[Rule]) -> bool:
    """Where several values of one column are to be kept, a row needs only one of them."""
    kept: dict[int, bool] = {}
    for rule in by:
        cell = row[rule.column] if rule.column < len(row) else ""
        matches = cell.casefold() == rule.value.casefold()
        if rule.others:
            kept[rule.column] = kept.get(rule.column, False) or matches
        elif matches:
            return True
    return not all(kept.values())
