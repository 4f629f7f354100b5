"""Pages to print: the cheat sheet, the rules for real cards, and a child's certificate."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from edu_pyramid.learning.fluency import Status, is_fluent, pairs_with
from edu_pyramid.solitaire.cards import TOTALS
from edu_pyramid.store import earnings, scores, standing
from edu_pyramid.web.common import dates
from edu_pyramid.web.common.loaders import load_subject

blueprint = Blueprint("printables", __name__)


@blueprint.get("/print")
def index() -> ResponseReturnValue:
    return render_template("printables/index.html")


@blueprint.get("/print/cheat-sheet")
def cheat_sheet() -> ResponseReturnValue:
    total = request.args.get("total", 10, type=int)
    if total not in TOTALS:
        abort(404)
    return render_template("printables/cheat_sheet.html", total=total, totals=TOTALS)


@blueprint.get("/print/how-to-play")
def how_to_play() -> ResponseReturnValue:
    return render_template("printables/how_to_play.html")


@blueprint.get("/print/bluff")
def bluff_rules() -> ResponseReturnValue:
    return render_template("printables/bluff.html")


@blueprint.get("/reports/<subject_id>/certificate")
def certificate(subject_id: str) -> ResponseReturnValue:
    subject = load_subject(subject_id)
    findings = standing.of(subject.player).findings
    knows_a_pair = any(found.status is Status.FLUENT for found in findings.values())
    return render_template(
        "printables/certificate.html",
        subject=subject,
        has_played=bool(scores.game_counts(subject.player).games or knows_a_pair),
        totals=[total for total in TOTALS if is_fluent(total, findings)],
        pairs=pairs_with(Status.FLUENT, findings, 10),
        cleared=sum(kind.cleared for kind in earnings.pyramids_cleared(subject.player)),
        today=dates.today(),
    )
