"""The report's line of progress, and the milestones along it.

Coordinates are in per cent of the plot, so that it fits any width while its text keeps its size.
"""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from flask_babel import gettext as _

from edu_pyramid.learning import measures
from edu_pyramid.learning.measures import Measure, Task
from edu_pyramid.learning.path import MAIN_STEP, STEP_NUMBERS
from edu_pyramid.learning.stages import all_by_heart
from edu_pyramid.web.common.dates import DAY, Period
from edu_pyramid.web.progress.report import Report

_FEWEST_TRIES = 5


class Point(NamedTuple):
    x: float
    y: float
    period: Period
    measure: Measure


class Milestone(NamedTuple):
    x: float
    words: str


class Line(NamedTuple):
    #: It shows seconds, or else the share of tries that were right.
    is_of_seconds: bool
    points: list[Point]
    milestones: list[Milestone]


def middle_of(index: int, count: int) -> float:
    return round(100 * (index + 0.5) / count, 2)


def line_of(report: Report) -> Line | None:
    """Of the play that "now" is of. It starts at zero, so that a small change looks small."""
    now, change, columns = report.growth.now, report.growth.change, report.columns
    if now is None:
        return None
    is_of_seconds = now.seconds is not None and not (
        change and change.accuracy and not change.speed
    )
    on_cards = [measures.task_on_cards(column.judged) for column in columns]
    found = []
    for index, column in enumerate(columns):
        task = now.task if now.task is Task.QUESTIONS else on_cards[index]
        measure = measures.measure(column.judged, task) if task else None
        if measure and measure.tries >= _FEWEST_TRIES:
            value = measure.seconds if is_of_seconds else measure.share
            if value is not None:
                found.append((index, value, measure))
    if not found:
        return None
    top = max(1, *(value for _index, value, _measure in found))
    points = [
        Point(
            middle_of(i, len(columns)), round(100 - 100 * value / top, 2), columns[i].period, each
        )
        for i, value, each in found
    ]
    # Past ten, each new fact brings its own frames, and that is no step back.
    frames = [] if report.growth.is_of_several_totals else _changes_of_frames(report, on_cards)
    marked = sorted([*frames, *_firsts(report)])
    milestones = [Milestone(middle_of(index, len(columns)), words) for index, words in marked]
    # The outermost stand highest, so that no label is crossed by the line of another.
    milestones.sort(key=lambda each: -abs(each.x - 50))
    return Line(is_of_seconds, points, milestones)


def _changes_of_frames(report: Report, on_cards: list[Task | None]) -> list[tuple[int, str]]:
    """The columns where the frames last came off, and where they last came back."""
    pieces = (piece for column in report.columns for piece in column.judged)
    before = next(filter(None, (measures.task_on_cards([piece]) for piece in pieces)), None)
    latest = {}
    for index, task in enumerate(on_cards):
        if task and task is not before:
            latest[task], before = index, task
    return [
        (index, _("counting frames came back") if task.is_helped else _("counting frames came off"))
        for task, index in latest.items()
    ]


def _firsts(report: Report) -> Iterator[tuple[int, str]]:
    """The column where each thing first happened, if that was in the report's range."""
    days: dict[str, date] = {}
    full_size, other_numbers = _("first full-size pyramid"), _("went on to other numbers")
    is_past_ten = report.growth.is_of_several_totals
    for piece in [] if is_past_ten else report.history:
        if STEP_NUMBERS.get(piece.step or "", 0) >= STEP_NUMBERS[MAIN_STEP]:
            days.setdefault(
                full_size if piece.evidence["total"] == 10 else other_numbers, piece.day
            )
    before = report.timeline.findings(report.period.first - DAY, [report.total])
    known = [each for each in report.columns if all_by_heart(report.total, each.findings)]
    # What the app only took a while to confirm is no milestone.
    if known and report.work.growth_on_main_total.gains and not all_by_heart(report.total, before):
        days[_("ten by heart") if is_past_ten else _("all by heart")] = known[0].period.first
    for index, column in enumerate(report.columns):
        first, last = column.period
        yield from ((index, words) for words, day in days.items() if first <= day <= last)
