"""A child's report, its spreadsheet, its certificate, and any of its games replayed."""

from math import ceil
from typing import Any

from flask import abort, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from edu_pyramid.learning import sums
from edu_pyramid.learning.pairs import pairs_of
from edu_pyramid.learning.stages import Finding, Stage, all_by_heart, pairs_at
from edu_pyramid.solitaire.cards import TOTALS
from edu_pyramid.store.database import db
from edu_pyramid.store.play import games, kinds
from edu_pyramid.store.progress import badges, standing
from edu_pyramid.web.common import dates, downloads
from edu_pyramid.web.common.activity_list import entry_for_set
from edu_pyramid.web.common.dates import Range
from edu_pyramid.web.common.loaders import Subject, load_subject
from edu_pyramid.web.progress.report import Report, report_on
from edu_pyramid.web.reports import advice, blueprint, climb_words, lines, progress_words, words
from edu_pyramid.web.reports.play_rows import rows_of
from edu_pyramid.web.reports.scores import score_chart

_FOR_TEMPLATES = {
    "words": words,
    "progress_words": progress_words,
    "climb_words": climb_words,
    "advice": advice,
    "sums": sums,
    "pairs_of": pairs_of,
    "NOT_SEEN": Finding(),
}
blueprint.record_once(lambda setup: setup.app.jinja_env.globals.update(_FOR_TEMPLATES))

GAMES_PER_PAGE = 40


def _report_on(subject: Subject) -> Report:
    return report_on(subject.player, request.args.get("range", Range.ALL, Range))


@blueprint.get("/reports/<subject_id>")
def show(subject_id: str) -> ResponseReturnValue:
    subject = load_subject(subject_id)
    report = _report_on(subject)
    pages = ceil(len(report.listed) / GAMES_PER_PAGE)
    page = max(1, min(request.args.get("page", 1, type=int), pages))
    end = len(report.listed) - (page - 1) * GAMES_PER_PAGE
    shown = report.listed[max(0, end - GAMES_PER_PAGE) : end]
    entries = [entry_for_set(each, report.zone) for each in shown]
    return render_template(
        "reports/report.html",
        subject=subject,
        report=report,
        entries=entries,
        chart=score_chart(report),
        line=lines.line_of(report),
        page=page,
        pages=pages,
    )


@blueprint.get("/reports/<subject_id>/games.csv")
def spreadsheet(subject_id: str) -> ResponseReturnValue:
    subject = load_subject(subject_id)
    downloads.require_password()
    name = " ".join([subject.name, _("Games")])
    return downloads.spreadsheet(name, rows_of(subject.name, _report_on(subject)))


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
    db.session.commit()
    return render_template(
        "reports/certificate.html",
        subject=subject,
        has_played=any(kinds.count(subject.player.sees).values()),
        known_totals=[total for total in TOTALS if all_by_heart(total, findings)],
        pairs=pairs_at(Stage.BY_HEART, findings, 10),
        cleared=badges.pyramids_cleared(subject.player),
        today=dates.today(),
    )
