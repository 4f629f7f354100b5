"""What happened in a session."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple
from zoneinfo import ZoneInfo

from flask import render_template
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from flask_babel import pgettext

from edu_pyramid.learning.evidence import tally
from edu_pyramid.learning.needs import most_missed_pair
from edu_pyramid.learning.pairs import Pair
from edu_pyramid.store.classes import absences, classrooms, presences, session_play
from edu_pyramid.store.models import ClassSession, Pupil
from edu_pyramid.store.play import kinds
from edu_pyramid.store.play.kind import Piece
from edu_pyramid.store.progress import history
from edu_pyramid.web.bluff.in_class import table_cards
from edu_pyramid.web.common import downloads
from edu_pyramid.web.common.loaders import class_label, load_class_session, load_classroom
from edu_pyramid.web.reports.figures import Share
from edu_pyramid.web.sessions import blueprint


class Line(NamedTuple):
    pupil: Pupil
    games: int
    won: int
    first_tries: Share
    hints: int
    hardest: Pair | None


def _line(pupil: Pupil, pieces: Sequence[Piece]) -> Line:
    alone = [each.evidence for each in pieces if each.evidence and each.alone]
    tallies = [tally(evidence) for evidence in alone]
    return Line(
        pupil,
        games=len(pieces),
        won=sum(each.won for each in pieces),
        first_tries=Share(
            sum(t.first_tries_right for t in tallies), sum(t.first_tries for t in tallies)
        ),
        hints=sum(each.evidence["hints"] for each in pieces if each.evidence),
        hardest=most_missed_pair(alone),
    )


def _lines(session: ClassSession) -> list[Line]:
    by_child = defaultdict(list)
    for piece in history.whole(kinds.having(session_id=session.id)):
        by_child[piece.row.child_id].append(piece)
    return [_line(pupil, by_child[pupil.child_id]) for pupil in presences.roll(session)]


@blueprint.get("/sessions/<session_id>")
def summary(session_id: str) -> ResponseReturnValue:
    session = load_class_session(session_id)
    lines = _lines(session)
    day = session.started_at.astimezone(ZoneInfo(classrooms.time_zone(session.classroom_id))).date()
    away = absences.on(session.classroom_id, day)
    hardest = Counter(line.hardest for line in lines if line.hardest).most_common(1)
    return render_template(
        "sessions/summary.html",
        classroom=load_classroom(session.classroom_id),
        past=session,
        played=[line for line in lines if line.games],
        absent=[line.pupil.name for line in lines if not line.games and line.pupil.id in away],
        idle=[line.pupil.name for line in lines if not line.games and line.pupil.id not in away],
        tens=session_play.tens_made(session),
        hardest=hardest[0] if hardest else None,
        tables=table_cards(session),
    )


@blueprint.get("/sessions/<session_id>/summary.csv")
def summary_spreadsheet(session_id: str) -> ResponseReturnValue:
    session = load_class_session(session_id)
    head = (
        _("Name"),
        _("Games"),
        _("Won")
        if session.activity == kinds.BLUFF.key
        else pgettext("a count of games", "Cleared"),
        _("Right first time"),
        _("First tries"),
        _("Hints"),
        _("Hardest pair"),
    )
    rows = [
        (pupil.name, games, won, *first_tries, hints, hardest and str(hardest))
        for pupil, games, won, first_tries, hints, hardest in _lines(session)
    ]
    name = " ".join([class_label(load_classroom(session.classroom_id)), _("Session")])
    return downloads.spreadsheet(name, [head, *rows], session.started_at)
