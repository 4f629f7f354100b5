"""A class's grid of children by pairs, its spreadsheets, and the sheets for parents' evening."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from typing import NamedTuple

from flask import render_template, request
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from edu_pyramid.learning import standards
from edu_pyramid.learning.growth import Growth
from edu_pyramid.learning.measures import Measure
from edu_pyramid.learning.needs import urgency
from edu_pyramid.learning.pairs import pairs_of
from edu_pyramid.learning.stages import Stage, all_by_heart, pairs_at
from edu_pyramid.solitaire.cards import TOTALS
from edu_pyramid.store.classes import classrooms, support
from edu_pyramid.store.models import Classroom, Pupil
from edu_pyramid.store.progress import class_grid, practice
from edu_pyramid.web.common import dates, downloads
from edu_pyramid.web.common.dates import Period
from edu_pyramid.web.common.loaders import class_label, load_classroom
from edu_pyramid.web.reports import blueprint, progress_words, words

_MOST_WEEKS = 520


class Row(NamedTuple):
    pupil: Pupil
    growth: Growth


@dataclass
class Progress:
    """A class over a range of days. With no first day, "then" is each child's start."""

    classroom: Classroom
    total: int
    first: date | None
    last: date | None

    @classmethod
    def asked_for(cls, classroom_id: str) -> "Progress":
        total, weeks = request.args.get("total", 10, int), request.args.get("weeks", 0, int)
        first, last = (dates.day_in(request.args.get(name)) for name in ("from", "to"))
        if first is None and 0 < weeks <= _MOST_WEEKS:
            first = dates.today() - weeks * dates.WEEK
        if first and last and last < first:
            first, last = last, first
        return cls(load_classroom(classroom_id), total if total in TOTALS else 10, first, last)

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

    @property
    def until(self) -> datetime | None:
        return self.period.moments(dates.zone())[1] if self.last else None

    @cached_property
    def rows(self) -> list[Row]:
        classroom_id = self.classroom.id
        found = class_grid.growth(classroom_id, self.total, dates.zone(), self.first, self.until)
        return [Row(pupil, found[pupil.child_id]) for pupil in classrooms.pupils(classroom_id)]


@blueprint.get("/classes/<classroom_id>/progress")
def show_class(classroom_id: str) -> ResponseReturnValue:
    progress = Progress.asked_for(classroom_id)
    rows, total, by_name = progress.rows, progress.total, request.args.get("order") == "name"
    return render_template(
        "reports/class_grid.html",
        classroom=progress.classroom,
        progress=progress,
        rows=rows if by_name else sorted(rows, key=lambda row: urgency(row.growth.findings, total)),
        by_name=by_name,
        totals=TOTALS,
        is_too_early=all(
            len(pairs_at(Stage.UNKNOWN, row.growth.findings, total)) == total // 2 for row in rows
        ),
        by_heart=sum(all_by_heart(total, row.growth.findings) for row in rows),
        not_yet=sum(bool(pairs_at(Stage.NOT_YET, row.growth.findings, total)) for row in rows),
        agreement=support.agreement(progress.classroom.id),
    )


@blueprint.get("/classes/<classroom_id>/progress/sheets")
def class_sheets(classroom_id: str) -> ResponseReturnValue:
    progress = Progress.asked_for(classroom_id)
    return render_template(
        "reports/class_sheets.html",
        classroom=progress.classroom,
        rows=progress.rows,
        total=progress.total,
    )


@blueprint.get("/classes/<classroom_id>/progress/pairs.csv")
def class_spreadsheet(classroom_id: str) -> ResponseReturnValue:
    progress = Progress.asked_for(classroom_id)
    name = " ".join([class_label(progress.classroom), _("Progress")])
    return downloads.spreadsheet(name, _cells(progress))


def _cells(progress: Progress) -> Iterator[list[object]]:
    pairs, zone, period = pairs_of(progress.total), dates.zone(), progress.period
    classroom_id = progress.classroom.id
    yield [
        _("Name"),
        *(name for p in pairs for name in (_("%(pair)s then", pair=p), _("%(pair)s now", pair=p))),
        *(_("Right first time (per cent)"), _("Seconds an answer"), _("Minutes"), _("Days played")),
        *standards.STANDARDS,
        *(_("Up"), _("Knew already"), _("Kind of play"), _("From"), _("To")),
        *(_("Right first time"), _("First tries"), _("Change"), _("Then and now")),
    ]
    practised = practice.by_child(class_grid.seen_by_class(classroom_id), *period, zone)
    of_every_total = class_grid.findings(classroom_id, zone, progress.until)
    for pupil, growth in progress.rows:
        days, now, change = practised[pupil.child_id], growth.now, growth.change_to_tell
        stages = (stage for pair in pairs for stage in growth.stages(pair))
        yield [
            pupil.name,
            *(words.stage_name(stage, untimed=growth.untimed) for stage in stages),
            now and round(100 * now.share),
            now and now.seconds,
            practice.minutes_in_all(days),
            len(days),
            *map(
                words.attainment_name,
                standards.attainments(of_every_total[pupil.child_id]).values(),
            ),
            len(growth.gains),
            words.listed(growth.knew_already),
            *_measure_cells(now),
            change and progress_words.verdict(change),
            change and progress_words.change(change),
        ]


def _measure_cells(now: Measure | None) -> list[object]:
    if now is None:
        return [None] * 5
    return [progress_words.task_name(now.task), now.first, now.last, now.right, now.tries]
