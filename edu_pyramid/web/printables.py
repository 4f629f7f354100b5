"""Pages to print: the cheat sheet, and the rules for real cards."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from edu_pyramid.solitaire.cards import TOTALS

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
