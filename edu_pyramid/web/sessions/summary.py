"""What happened in a session."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from flask import render_template
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from flask_babel import pgettext

from edu_pyramid.learning.evidence import tally
from edu_pyramid.learning.needs import most_missed_pair
from edu_pyramid.learning.pairs import Pair
from edu_pyramid.store.classes import presences, session_play
from edu_pyramid.store.models import ClassSession, Pupil
from edu_pyramid.store.play import kinds, question_sets
from edu_pyramid.store.play.kind import Piece
from edu_pyramid.store.progress import history
from edu_pyramid.web.bluff.in_class import table_cards
from edu_pyramid.web.common import downloads
from edu_pyramid.web.common.activity_list import ACTIVITIES
from edu_pyramid.web.common.loaders import class_label, load_class_session, load_classroom
from edu_pyramid.web.sessions import blueprint


class Line(NamedTuple):
    pupil: Pupil
    name: str
    was_absent: bool
    #: How many pieces of each kind were played, and how many of them were cleared or won.
    played: Counter[str]
    won: Counter[str]
    first_tries: int
    first_tries_right: int
    hints: int
    hardest: Pair | None


class Column(NamedTuple):
    """The page and the spreadsheet are both made from one list of these."""

    heading: str
    #: One for each line.
    cells: Sequence[int | str | None]


def _line(on_roll: presences.OnRoll, pieces: Sequence[Piece]) -> Line:
    alone = [each.evidence for each in pieces if each.evidence and each.alone]
    tallies = [tally(evidence) for evidence in alone]
    return Line(
        *on_roll,
        played=Counter(first.kind for first, *_rest in question_sets.gathered(pieces)),
        won=Counter(each.kind for each in pieces if each.won),
        first_tries=sum(each.first_tries for each in tallies),
        first_tries_right=sum(each.first_tries_right for each in tallies),
        hints=sum(each.evidence["hints"] for each in pieces if each.evidence),
        hardest=most_missed_pair(alone),
    )


def _columns(session: ClassSession, lines: Sequence[Line]) -> list[Column]:
    """Each kind that was played has its own count. With no play, the session's own kind stands."""
    played = {key for line in lines for key in line.played} or {session.activity}
    won = {kinds.PYRAMID.key: pgettext("a count of games", "Cleared"), kinds.BLUFF.key: _("Won")}
    columns = []
    for key in (kind.key for kind in kinds.KINDS if kind.key in played):
        columns.append(Column(str(ACTIVITIES[key].heading), [line.played[key] for line in lines]))
        if key in won:
            columns.append(Column(won[key], [line.won[key] for line in lines]))
    if played == {kinds.BLUFF.key}:
        return columns
    columns.append(Column(_("Right first time"), [line.first_tries_right for line in lines]))
    columns.append(Column(_("First tries"), [line.first_tries for line in lines]))
    if kinds.PYRAMID.key in played:
        columns.append(Column(_("Hints"), [line.hints for line in lines]))
    hardest = [str(line.hardest) if line.hardest else None for line in lines]
    return [*columns, Column(_("Hardest pair"), hardest)]


def _lines(session: ClassSession) -> list[Line]:
    by_child = defaultdict(list)
    for piece in history.whole(session_play.begun_during(session)):
        by_child[piece.row.child_id].append(piece)
    return [_line(each, by_child[each.pupil.child_id]) for each in presences.roll(session)]


@blueprint.get("/sessions/<session_id>")
def summary(session_id: str) -> ResponseReturnValue:
    session = load_class_session(session_id)
    lines = _lines(session)
    played = [line for line in lines if line.played]
    hardest = Counter(line.hardest for line in lines if line.hardest).most_common(1)
    return render_template(
        "sessions/summary.html",
        classroom=load_classroom(session.classroom_id),
        past=session,
        played=played,
        columns=_columns(session, played),
        absent=[line.name for line in lines if not line.played and line.was_absent],
        idle=[line.name for line in lines if not (line.played or line.was_absent)],
        tens=session_play.tens_made(session),
        hardest=hardest[0] if hardest else None,
        tables=table_cards(session),
    )


@blueprint.get("/sessions/<session_id>/summary.csv")
def summary_spreadsheet(session_id: str) -> ResponseReturnValue:
    session = load_class_session(session_id)
    lines = _lines(session)
    columns = [Column(_("Name"), [line.name for line in lines]), *_columns(session, lines)]
    rows = zip(*([column.heading, *column.cells] for column in columns), strict=True)
    name = " ".join([class_label(load_classroom(session.classroom_id)), _("Session")])
    return downloads.spreadsheet(name, rows, session.started_at)
