"""A class's grid of children by pairs, its small groups, and the sheets for parents' evening."""

from collections import defaultdict
from datetime import timedelta
from typing import Any, NamedTuple

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from edu_pyramid.learning.fluency import Finding, Reason, Status, is_fluent
from edu_pyramid.learning.pairs import Pair, pairs_of
from edu_pyramid.solitaire.cards import TOTALS
from edu_pyramid.store import class_progress, classrooms
from edu_pyramid.store.class_progress import ThenAndNow
from edu_pyramid.store.database import now
from edu_pyramid.store.models import Pupil
from edu_pyramid.web.common import spreadsheets
from edu_pyramid.web.common.loaders import load_classroom
from edu_pyramid.web.report import words

blueprint = Blueprint("progress", __name__, url_prefix="/classes/<classroom_id>/progress")

#: How far back "then" can be, in weeks. Without one it is each child's start.
_WEEKS = (1, 4, 12)


class Row(NamedTuple):
    pupil: Pupil
    found: ThenAndNow

    def statuses(self, pair: Pair) -> tuple[Status, Status]:
        then, latest = (each.get(pair, Finding()).status for each in self.found[:2])
        return then, latest


class Groups(NamedTuple):
    """Each child is in one group. The biggest come first."""

    working_on: list[tuple[Pair, list[str]]]
    on_sheet: list[str]
    fluent: list[str]
    too_early: list[str]


def _progress(classroom_id: str) -> dict[str, Any]:
    classroom = load_classroom(classroom_id)
    total, weeks = request.args.get("total", type=int), request.args.get("weeks", type=int)
    total = total if total and total in TOTALS else 10
    weeks = weeks if weeks in _WEEKS else None
    found = class_progress.of_class(
        classroom.id, total, now() - timedelta(weeks=weeks) if weeks else None
    )
    rows = [Row(pupil, found[pupil.child_id]) for pupil in classrooms.pupils(classroom.id)]
    return {"classroom": classroom, "total": total, "weeks": weeks, "rows": rows}


def groups_of(rows: list[Row], total: int) -> Groups:
    working_on: dict[Pair, list[str]] = defaultdict(list)
    on_sheet, fluent, too_early = [], [], []
    for pupil, found in rows:
        # A pair that is only waiting to be shown without the sheet is not one to teach.
        troubled = {
            pair: each for pair, each in found.now.items() if each.reason is not Reason.SHEET
        }
        if pair := words.hardest_pair(troubled, total):
            working_on[pair].append(pupil.name)
        elif words.hardest_pair(found.now, total):
            on_sheet.append(pupil.name)
        elif is_fluent(total, found.now):
            fluent.append(pupil.name)
        else:
            too_early.append(pupil.name)
    return Groups(
        sorted(working_on.items(), key=lambda group: -len(group[1])), on_sheet, fluent, too_early
    )


@blueprint.get("")
def grid(classroom_id: str) -> ResponseReturnValue:
    progress = _progress(classroom_id)
    groups = groups_of(progress["rows"], progress["total"])
    return render_template(
        "progress/grid.html", **progress, groups=groups, totals=TOTALS, week_choices=_WEEKS
    )


@blueprint.get("/sheets")
def sheets(classroom_id: str) -> ResponseReturnValue:
    return render_template("progress/sheets.html", **_progress(classroom_id))


@blueprint.get("/pairs.csv")
def spreadsheet(classroom_id: str) -> ResponseReturnValue:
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
            *(words.status_name(status) for pair in pairs for status in row.statuses(pair)),
        ]
        for row in progress["rows"]
    ]
    return spreadsheets.download(progress["classroom"].name, [[_("Name"), *head], *rows])
