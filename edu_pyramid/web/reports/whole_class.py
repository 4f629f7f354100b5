"""A class's grid of children by pairs, its spreadsheets, and the sheets for parents' evening."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from flask import render_template, request
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from edu_pyramid.learning import standards
from edu_pyramid.learning.current_work import CurrentWork
from edu_pyramid.learning.growth import Growth
from edu_pyramid.learning.measures import Measure
from edu_pyramid.learning.needs import urgency
from edu_pyramid.learning.pairs import pairs_of
from edu_pyramid.learning.stages import Stage, all_at_goal, pairs_at
from edu_pyramid.solitaire.cards import TEENS, TOTALS
from edu_pyramid.store.classes import classrooms, support
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Classroom, Pupil
from edu_pyramid.store.progress import class_grid, practice
from edu_pyramid.web.common import dates, downloads
from edu_pyramid.web.common.dates import Period
from edu_pyramid.web.common.loaders import class_label, load_classroom
from edu_pyramid.web.reports import blueprint, climb_words, progress_words, words

_MOST_WEEKS = 520
#: How many of the standards have their columns in the middle of the spreadsheet.
_FIRST_STANDARDS = 5


class Row(NamedTuple):
    pupil: Pupil
    work: CurrentWork
    #: On the total that the grid shows.
    growth: Growth

    @property
    def figures(self) -> Growth:
        """What the figures are of. Beside the grid of ten, they follow a child who is past it."""
        has_left = self.shows_past_ten and self.work.growth.is_of_several_totals
        return self.work.growth if has_left else self.growth

    @property
    def shows_past_ten(self) -> bool:
        return self.work.is_past_ten and self.growth.totals == (10,)


@dataclass
class Progress:
    """A class over a range of days. With no first day, "then" is each child's start."""

    classroom: Classroom
    total: int
    first: date | None
    last: date | None
    #: The rows' `figures` may be read. They need the play of every total, which is slow to read.
    has_figures: bool

    @classmethod
    def asked_for(cls, classroom_id: str, *, has_figures: bool = True) -> "Progress":
        total, weeks = request.args.get("total", 10, int), request.args.get("weeks", 0, int)
        first, last = (dates.day_in(request.args.get(name)) for name in ("from", "to"))
        if first is None and 0 < weeks <= _MOST_WEEKS:
            first = dates.today() - weeks * dates.WEEK
        if first and last and last < first:
            first, last = last, first
        total = total if total in TOTALS else 10
        return cls(load_classroom(classroom_id), total, first, last, has_figures)

    @property
    def query(self) -> dict[str, object]:
        return {
            "classroom_id": self.classroom.id,
            "total": self.total,
            "from": self.first,
            "to": self.last,
        }

    @property
    def period(self) -> Period:
        return Period(self.first or dates.EARLIEST, self.last or dates.today())

    @cached_property
    def rows(self) -> list[Row]:
        """Commit after reading them, to keep the findings that had to be judged."""
        only = None if self.has_figures else self.total
        found = class_grid.current_work(
            self.classroom.id, dates.zone(), self.first, self.last, only_growth_on=only
        )
        works = ((pupil, found[pupil.child_id]) for pupil in classrooms.pupils(self.classroom.id))
        return [Row(pupil, work, work.growth_on(self.total)) for pupil, work in works]


@blueprint.get("/classes/<classroom_id>/progress")
def show_class(classroom_id: str) -> ResponseReturnValue:
    progress = Progress.asked_for(classroom_id, has_figures="figures" in request.args)
    rows, total, by_name = progress.rows, progress.total, request.args.get("order") == "name"
    db.session.commit()
    at_goal = [row for row in rows if all_at_goal(total, row.growth.findings)]
    return render_template(
        "reports/class_grid.html",
        classroom=progress.classroom,
        progress=progress,
        rows=rows if by_name else sorted(rows, key=lambda row: urgency(row.work.findings, total)),
        by_name=by_name,
        totals=TOTALS,
        crosses_ten=total in TEENS,
        is_too_early=all(
            each.stage is Stage.UNKNOWN for row in rows for each in row.growth.findings.values()
        ),
        past_ten=sum(row.shows_past_ten for row in rows),
        at_goal=len(at_goal),
        untimed_at_goal=sum(row.work.untimed for row in at_goal),
        not_yet=sum(bool(pairs_at(Stage.NOT_YET, row.growth.findings, total)) for row in rows),
        agreement=support.agreement(progress.classroom.id),
    )


@blueprint.get("/classes/<classroom_id>/progress/sheets")
def class_sheets(classroom_id: str) -> ResponseReturnValue:
    progress = Progress.asked_for(classroom_id)
    rows = progress.rows
    db.session.commit()
    return render_template(
        "reports/class_sheets.html", classroom=progress.classroom, rows=rows, total=progress.total
    )


@blueprint.get("/classes/<classroom_id>/progress/pairs.csv")
def class_spreadsheet(classroom_id: str) -> ResponseReturnValue:
    progress = Progress.asked_for(classroom_id)
    downloads.require_password()
    name = " ".join([class_label(progress.classroom), _("Progress")])
    rows = progress.rows
    db.session.commit()
    return downloads.spreadsheet(name, _cells(progress, rows))


def _cells(progress: Progress, rows: list[Row]) -> Iterator[list[object]]:
    """New columns go at the end, since scripts may count on the order."""
    pairs, zone, period = pairs_of(progress.total), dates.zone(), progress.period
    classroom_id = progress.classroom.id
    yield [
        _("Name"),
        *(name for p in pairs for name in (_("%(pair)s then", pair=p), _("%(pair)s now", pair=p))),
        *(_("Right first time (per cent)"), _("Seconds an answer"), _("Minutes"), _("Days played")),
        *list(standards.STANDARDS)[:_FIRST_STANDARDS],
        *(_("Up"), _("Knew already"), _("Kind of play"), _("From"), _("To")),
        *(_("Right first time"), _("First tries"), _("Change"), _("Then and now")),
        *list(standards.STANDARDS)[_FIRST_STANDARDS:],
        *(_("Pairs that make"), _("Working on"), _("Sums across ten at the goal")),
    ]
    practised = practice.by_child(class_grid.seen_by_class(classroom_id), *period, zone)
    for row in rows:
        (pupil, work, growth), figures = row, row.figures
        days, now, change = practised[pupil.child_id], figures.now, figures.change_to_tell
        shown = list(map(words.attainment_name, standards.attainments(work.findings).values()))
        stages = (stage for pair in pairs for stage in growth.stages(pair))
        yield [
            pupil.name,
            *(words.stage_name(stage, untimed=growth.untimed) for stage in stages),
            now and round(100 * now.share),
            now and now.seconds,
            practice.minutes_in_all(days),
            len(days),
            *shown[:_FIRST_STANDARDS],
            len(growth.gains),
            words.listed(growth.knew_already),
            *_measure_cells(now),
            change and progress_words.verdict(change),
            change and progress_words.change(change),
            *shown[_FIRST_STANDARDS:],
            _("Past ten") if figures.is_of_several_totals else progress.total,
            climb_words.working_on(work) if work.is_past_ten else None,
            work.at_goal_across_ten,
        ]


def _measure_cells(now: Measure | None) -> list[object]:
    if now is None:
        return [None] * 5
    return [progress_words.task_name(now.task), now.first, now.last, now.right, now.tries]
