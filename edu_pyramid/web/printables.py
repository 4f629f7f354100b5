"""Pages to print: the cheat sheet, a deck, and the rules for real cards."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from edu_pyramid.solitaire.cards import SUITS, TOTALS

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


@blueprint.get("/print/deck")
def deck() -> ResponseReturnValue:
    return render_template("printables/deck.html", ranks=[*range(1, 11)] * len(SUITS))


@blueprint.get("/print/bluff")
def bluff_rules() -> ResponseReturnValue:
    return render_template("printables/bluff.html")
