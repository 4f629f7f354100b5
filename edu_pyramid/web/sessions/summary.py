"""What happened in a session."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from flask import render_template
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from flask_babel import pgettext

from edu_pyramid.learning.evidence import tally
from edu_pyramid.learning.needs import most_missed_pair
from edu_pyramid.learning.pairs import Pair
from edu_pyramid.store.classes import classrooms, session_play
from edu_pyramid.store.classes.session_play import Outcome
from edu_pyramid.store.models import Activity, ClassSession, Pupil
from edu_pyramid.web.bluff.in_class import table_cards
from edu_pyramid.web.common import spreadsheets
from edu_pyramid.web.common.loaders import load_class_session, load_classroom
from edu_pyramid.web.reports.figures import Share
from edu_pyramid.web.sessions import blueprint


class Line(NamedTuple):
    pupil: Pupil
    games: int
    cleared: int
    first_tries: Share
    hints: int
    hardest: Pair | None


def _line(pupil: Pupil, outcomes: Sequence[Outcome]) -> Line:
    alone = [each.evidence for each in outcomes if not each.partners]
    tallies = [tally(evidence) for evidence in alone]
    return Line(
        pupil,
        games=len(outcomes),
        cleared=sum(each.cleared for each in outcomes),
        first_tries=Share(
            sum(t.first_tries_right for t in tallies), sum(t.first_tries for t in tallies)
        ),
        hints=sum(each.hints for each in tallies),
        hardest=most_missed_pair(alone),
    )


def _lines(session: ClassSession) -> list[Line]:
    outcomes = session_play.outcomes(session)
    return [
        _line(pupil, outcomes[pupil.child_id]) for pupil in classrooms.pupils(session.classroom_id)
    ]


@blueprint.get("/sessions/<session_id>")
def summary(session_id: str) -> ResponseReturnValue:
    session = load_class_session(session_id)
    if session.activity == Activity.BLUFF:
        classroom = load_classroom(session.classroom_id)
        return render_template(
            "bluff/summary.html", classroom=classroom, tables=table_cards(session), live=session
        )
    lines = _lines(session)
    hardest = Counter(line.hardest for line in lines if line.hardest).most_common(1)
    return render_template(
        "sessions/summary.html",
        classroom=load_classroom(session.classroom_id),
        past=session,
        played=[line for line in lines if line.games],
        absent=[line.pupil.name for line in lines if not line.games],
        tens=session_play.tens_made(session),
        hardest=hardest[0] if hardest else None,
    )


@blueprint.get("/sessions/<session_id>/summary.csv")
def summary_spreadsheet(session_id: str) -> ResponseReturnValue:
    session = load_class_session(session_id)
    head = (
        _("Name"),
        _("Games"),
        pgettext("a count of games", "Cleared"),
        _("Right first time"),
        _("First tries"),
        _("Hints"),
        _("Hardest pair"),
    )
    rows = [
        (pupil.name, games, cleared, *first_tries, hints, hardest and str(hardest))
        for pupil, games, cleared, first_tries, hints, hardest in _lines(session)
    ]
    return spreadsheets.download(load_classroom(session.classroom_id).name, [head, *rows])
