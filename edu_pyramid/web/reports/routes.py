"""A child's report, its spreadsheet, its certificate, and any of its games replayed."""

from collections.abc import Iterator
from math import ceil
from typing import Any

from flask import abort, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from edu_pyramid.learning.evidence import tally
from edu_pyramid.learning.pairs import pairs_of
from edu_pyramid.learning.stages import Finding, Stage, all_by_heart, pairs_at
from edu_pyramid.learning.timeline import STUCK_WEEKS
from edu_pyramid.solitaire.cards import TOTALS
from edu_pyramid.store.accounts import access
from edu_pyramid.store.play import games, kinds
from edu_pyramid.store.progress import badges, history, standing
from edu_pyramid.web.common import dates, downloads
from edu_pyramid.web.common.activity_list import entry_for
from edu_pyramid.web.common.dates import Range
from edu_pyramid.web.common.loaders import Subject, load_subject
from edu_pyramid.web.reports import advice, blueprint, lines, words
from edu_pyramid.web.reports.report import Report
from edu_pyramid.web.reports.scores import score_chart

_FOR_TEMPLATES = {"words": words, "advice": advice, "pairs_of": pairs_of, "NOT_SEEN": Finding()}
blueprint.record_once(lambda setup: setup.app.jinja_env.globals.update(_FOR_TEMPLATES))

GAMES_PER_PAGE = 40


def _report_on(subject: Subject) -> Report:
    chosen = request.args.get("range", Range.ALL, Range)
    today, zone, sees = dates.today(), dates.zone(), subject.player.sees
    if chosen is Range.ALL:
        pieces = history.whole(sees)
    else:
        # Finding a stuck pair needs the weeks before, and a column may begin before the period.
        first = min(dates.period_of(chosen, today, today).first, today - STUCK_WEEKS * dates.WEEK)
        pieces = history.since(sees, dates.midnight(dates.week_of(first).first, zone))
    return Report(pieces, chosen, today, zone, untimed=access.is_untimed(subject.player))


@blueprint.get("/reports/<subject_id>")
def show(subject_id: str) -> ResponseReturnValue:
    subject = load_subject(subject_id)
    report = _report_on(subject)
    pages = ceil(len(report.played) / GAMES_PER_PAGE)
    page = max(1, min(request.args.get("page", 1, type=int), pages))
    end = len(report.played) - (page - 1) * GAMES_PER_PAGE
    shown = report.played[max(0, end - GAMES_PER_PAGE) : end]
    entries = [entry_for(game, report.zone) for game in shown]
    return render_template(
        "reports/report.html",
        subject=subject,
        report=report,
        entries=entries,
        chart=score_chart(report),
        seconds=lines.seconds(report),
        right=lines.right(report),
        milestones=lines.milestones(report),
        page=page,
        pages=pages,
    )


@blueprint.get("/reports/<subject_id>/games.csv")
def spreadsheet(subject_id: str) -> ResponseReturnValue:
    subject = load_subject(subject_id)
    name = " ".join([subject.name, _("Games")])
    return downloads.spreadsheet(name, _rows(subject, _report_on(subject)))


def _rows(subject: Subject, report: Report) -> Iterator[list[object]]:
    yield [
        *(_("Name"), _("Date"), _("Time"), _("Game"), _("Piles"), _("Cards left")),
        *(
            _("Usual score"),
            _("Par"),
            _("First tries"),
            _("Right first time"),
            _("Hints"),
            _("Notes"),
        ),
    ]
    for piece in report.played:
        entry = entry_for(piece, report.zone)
        about = entry.about
        yield [
            *(subject.name, entry.day, entry.time and entry.time.replace(microsecond=0)),
            *(about.name, about.piles, about.score, about.usual, about.par),
            *(tally(piece.evidence) if piece.evidence else [None] * 3),
            ", ".join(entry.notes),
        ]


@blueprint.get("/reports/<subject_id>/games/<game_id>")
def replay(subject_id: str, game_id: str) -> ResponseReturnValue:
    subject = load_subject(subject_id)
    game = games.find(subject.player, game_id) or abort(404)
    setup = {**game.deal.to_json(), "frames": game.frames, "events": game.events}
    where: dict[str, Any] = {
        "range": request.args.get("range", type=Range),
        "page": request.args.get("page", type=int),
    }
    back = url_for("reports.show", subject_id=subject.id, _anchor="all-play", **where)
    return render_template("reports/replay.html", setup=setup, back=back, game=game)


@blueprint.get("/reports/<subject_id>/certificate")
def certificate(subject_id: str) -> ResponseReturnValue:
    subject = load_subject(subject_id)
    findings = standing.of(subject.player, dates.zone()).findings
    return render_template(
        "reports/certificate.html",
        subject=subject,
        has_played=any(kinds.count(subject.player.sees).values()),
        totals=[total for total in TOTALS if all_by_heart(total, findings)],
        pairs=pairs_at(Stage.BY_HEART, findings, 10),
        cleared=sum(kind.cleared for kind in badges.pyramids_cleared(subject.player)),
        today=dates.today(),
    )
