"""A class's grid of children by pairs, its spreadsheets, and the sheets for parents' evening."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from flask import render_template, request
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from edu_pyramid.learning import growth, standards
from edu_pyramid.learning.needs import urgency
from edu_pyramid.learning.pairs import Pair, pairs_of
from edu_pyramid.learning.stages import Stage, all_by_heart, pairs_at, stage_of
from edu_pyramid.solitaire.cards import TOTALS
from edu_pyramid.store.classes import classrooms, support
from edu_pyramid.store.models import Classroom, Pupil
from edu_pyramid.store.play.kind import Piece, to_judge
from edu_pyramid.store.progress import class_grid, history, practice
from edu_pyramid.store.progress.class_grid import ThenAndNow
from edu_pyramid.web.common import dates, downloads
from edu_pyramid.web.common.dates import Period
from edu_pyramid.web.common.loaders import class_label, load_classroom
from edu_pyramid.web.reports import blueprint, words

_MOST_WEEKS = 520


class Row(NamedTuple):
    pupil: Pupil
    found: ThenAndNow

    def stages(self, pair: Pair) -> tuple[Stage, Stage]:
        return stage_of(pair, self.found.then), stage_of(pair, self.found.now)

    def has_risen(self, pair: Pair) -> bool:
        """Whether the pair's stage rose. A first judgement counts only if it is "by heart"."""
        then, now = self.stages(pair)
        return now.is_above(then) and (then is not Stage.UNKNOWN or now is Stage.BY_HEART)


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

    def rows_of(self, total: int | None) -> list[Row]:
        start, end = self.period.moments(dates.zone())
        found = class_grid.of_class(
            self.classroom.id,
            total,
            start if self.first else None,
            dates.zone(),
            end if self.last else None,
        )
        return [Row(pupil, found[pupil.child_id]) for pupil in classrooms.pupils(self.classroom.id)]

    @cached_property
    def rows(self) -> list[Row]:
        return self.rows_of(self.total)


@blueprint.get("/classes/<classroom_id>/progress")
def show_class(classroom_id: str) -> ResponseReturnValue:
    progress = Progress.asked_for(classroom_id)
    rows, total, by_name = progress.rows, progress.total, request.args.get("order") == "name"
    return render_template(
        "reports/class_grid.html",
        classroom=progress.classroom,
        progress=progress,
        rows=rows if by_name else sorted(rows, key=lambda row: urgency(row.found.now, total)),
        by_name=by_name,
        totals=TOTALS,
        is_too_early=all(
            len(pairs_at(Stage.UNKNOWN, row.found.now, total)) == total // 2 for row in rows
        ),
        by_heart=sum(all_by_heart(total, row.found.now) for row in rows),
        not_yet=sum(bool(pairs_at(Stage.NOT_YET, row.found.now, total)) for row in rows),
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
    yield [
        _("Name"),
        *(name for p in pairs for name in (_("%(pair)s then", pair=p), _("%(pair)s now", pair=p))),
        *(_("Right first time (per cent)"), _("Seconds an answer"), _("Minutes"), _("Days played")),
        *standards.STANDARDS,
    ]
    pieces: dict[str, list[Piece]] = defaultdict(list)
    for piece in history.between(
        class_grid.seen_by_class(progress.classroom.id), *period.moments(zone)
    ):
        pieces[piece.row.child_id].append(piece)
    for row in progress.rows_of(None):
        own = pieces[row.pupil.child_id]
        days = practice.days_of(own, *period, zone)
        seconds, right = growth.average_of(
            each
            for each in to_judge(own, zone)
            if each.evidence["total"] == progress.total and period.first <= each.day <= period.last
        )
        yield [
            row.pupil.name,
            *(words.stage_name(stage) for pair in pairs for stage in row.stages(pair)),
            right and round(100 * right),
            seconds and round(seconds, 1),
            practice.minutes(sum(days.values())),
            len(days),
            *map(words.attainment_name, standards.attainments(row.found.now).values()),
        ]
