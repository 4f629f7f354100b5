"""A class's grid of children by pairs, its small groups, and the sheets for parents' evening."""

from datetime import timedelta
from typing import Any, NamedTuple

from flask import render_template, request
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from edu_pyramid.learning.needs import groups_of
from edu_pyramid.learning.pairs import Pair, pairs_of
from edu_pyramid.learning.stages import Stage, stage_of
from edu_pyramid.solitaire.cards import TOTALS
from edu_pyramid.store.classes import classrooms
from edu_pyramid.store.database import now
from edu_pyramid.store.models import Pupil
from edu_pyramid.store.progress import class_grid
from edu_pyramid.store.progress.class_grid import ThenAndNow
from edu_pyramid.web.common import dates, spreadsheets
from edu_pyramid.web.common.loaders import load_classroom
from edu_pyramid.web.reports import blueprint, words

#: How far back "then" can be, in weeks. Without one it is each child's start.
_WEEKS = (1, 4, 12)


class Row(NamedTuple):
    pupil: Pupil
    found: ThenAndNow

    def stages(self, pair: Pair) -> tuple[Stage, Stage]:
        then, latest = (stage_of(pair, each) for each in self.found[:2])
        return then, latest


def _progress(classroom_id: str) -> dict[str, Any]:
    classroom = load_classroom(classroom_id)
    total, weeks = request.args.get("total", type=int), request.args.get("weeks", type=int)
    total = total if total and total in TOTALS else 10
    weeks = weeks if weeks in _WEEKS else None
    found = class_grid.of_class(
        classroom.id, total, now() - timedelta(weeks=weeks) if weeks else None, dates.zone()
    )
    rows = [Row(pupil, found[pupil.child_id]) for pupil in classrooms.pupils(classroom.id)]
    return {"classroom": classroom, "total": total, "weeks": weeks, "rows": rows}


@blueprint.get("/classes/<classroom_id>/progress")
def show_class(classroom_id: str) -> ResponseReturnValue:
    progress = _progress(classroom_id)
    named = ((row.pupil.name, row.found.now) for row in progress["rows"])
    groups = groups_of(named, progress["total"])
    return render_template(
        "reports/class_grid.html", **progress, groups=groups, totals=TOTALS, week_choices=_WEEKS
    )


@blueprint.get("/classes/<classroom_id>/progress/sheets")
def class_sheets(classroom_id: str) -> ResponseReturnValue:
    return render_template("reports/class_sheets.html", **_progress(classroom_id))


@blueprint.get("/classes/<classroom_id>/progress/pairs.csv")
def class_spreadsheet(classroom_id: str) -> ResponseReturnValue:
    progress = _progress(classroom_id)
    pairs = pairs_of(progress["total"])
    head = [
        name
        for pair in pairs
        for name in (_("%(pair)s then", pair=pair), _("%(pair)s now", pair=pair))
    ]
    rows = [
        [
            row.pupil.name,
            *(words.stage_name(stage) for pair in pairs for stage in row.stages(pair)),
        ]
        for row in progress["rows"]
    ]
    return spreadsheets.download(progress["classroom"].name, [[_("Name"), *head], *rows])
