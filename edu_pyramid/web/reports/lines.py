"""Where the points of the two growth lines go, and the milestones along them.

Coordinates are in per cent of the plot, so that it fits any width while its text keeps its size.
"""

from collections.abc import Sequence
from typing import NamedTuple

from flask_babel import gettext as _

from edu_pyramid.learning.evidence import overall
from edu_pyramid.learning.path import MAIN_STEP, STEP_NUMBERS
from edu_pyramid.learning.stages import all_by_heart
from edu_pyramid.web.reports.report import Report

#: A game with no help and fewer takes than this may simply not have met a framed pair.
_ENOUGH_BARE = 10


class Point(NamedTuple):
    x: float
    y: float
    value: float


class Milestone(NamedTuple):
    x: float
    words: list[str]


def middle_of(index: int, count: int) -> float:
    return round(100 * (index + 0.5) / count, 2)


def _points(values: Sequence[float | None], top: float) -> list[Point]:
    return [
        Point(middle_of(index, len(values)), round(100 - 100 * value / top, 2), value)
        for index, value in enumerate(values)
        if value is not None
    ]


def seconds(report: Report) -> list[Point]:
    """The points of the speed plot. It starts at zero, so that a small change looks small."""
    values = [None if report.untimed else each.average.seconds for each in report.columns]
    return _points(values, max(filter(None, values), default=1))


def right(report: Report) -> list[Point]:
    return _points([each.average.right for each in report.columns], 1)


def milestones(report: Report) -> list[Milestone]:
    """The child's milestones, each marked in the column where it first happened."""
    firsts = {}
    for piece in reversed(report.history):
        evidence = piece.evidence
        if piece.step in STEP_NUMBERS and STEP_NUMBERS[piece.step] >= STEP_NUMBERS[MAIN_STEP]:
            firsts[evidence["total"]] = piece.day
    bare_games = (
        piece.day
        for piece in report.history
        if (piece.evidence["kind"], piece.evidence["total"]) == ("game", 10)
        and piece.evidence["full_deck"]
        and (counts := overall(piece.evidence)).right >= _ENOUGH_BARE
        and not (counts.aided or counts.wrong_aided or counts.asked)
    )
    days = [(firsts.pop(10, None), _("six rows")), (next(bare_games, None), _("no more frames"))]
    days += [
        (day, _("starts Make %(total)d", total=total)) for total, day in sorted(firsts.items())
    ]
    before = report.timeline.findings(report.period.first, [report.total])
    known = (each for each in report.columns if all_by_heart(report.total, each.findings))
    if (column := next(known, None)) and not all_by_heart(report.total, before):
        days.append((column.period.first, _("all by heart")))
    marked = []
    for index, (period, *_rest) in enumerate(report.columns):
        if words := [name for day, name in days if day and period.first <= day <= period.last]:
            marked.append(Milestone(middle_of(index, len(report.columns)), words))
    return marked
