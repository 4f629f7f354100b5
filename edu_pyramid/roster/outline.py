"""A list's columns in brief, for a teacher to choose among."""

from collections import Counter
from typing import NamedTuple

from edu_pyramid.roster import problems
from edu_pyramid.roster.columns import cells
from edu_pyramid.roster.problems import sample
from edu_pyramid.roster.tables import Rows

_LONGEST_VALUE = 100


class Outline(NamedTuple):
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
