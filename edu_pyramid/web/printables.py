"""Pages to print: the cheat sheet, a deck, and the rules for real cards."""

from random import Random

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from edu_pyramid.learning.pairs import lows_of
from edu_pyramid.solitaire import cards
from edu_pyramid.solitaire.cards import SUITS, TEENS, TOTALS
from edu_pyramid.solitaire.deal import most_rows

blueprint = Blueprint("printables", __name__)

#: The totals whose rules are printed. Each is played with some of an ordinary pack.
_WITH_RULES = (10, *TEENS)


def _total_among(totals: tuple[int, ...]) -> int:
    total = request.args.get("total", 10, type=int)
    if total not in totals:
        abort(404)
    return total


def _example(total: int) -> tuple[list[list[int]], list[int]]:
    """The rows of a pyramid to draw, and the ranks left over.

    The second and third cards of its bottom row make the total.
    """
    pair = [7, 3] if total == 10 else [9, total - 9]
    ranks = [card.rank for card in cards.deck(total)]
    for rank in pair:
        ranks.remove(rank)
    Random(total).shuffle(ranks)
    rows = most_rows(total)
    upper = [[ranks.pop() for _ in range(length)] for length in range(1, rows)]
    first, *others = (ranks.pop() for _ in range(rows - 2))
    return [*upper, [first, *pair, *others]], ranks


@blueprint.get("/print")
def index() -> ResponseReturnValue:
    return render_template("printables/index.html", rows=_example(10)[0])


@blueprint.get("/print/cheat-sheet")
def cheat_sheet() -> ResponseReturnValue:
    total = _total_among(TOTALS)
    # The 0 stands for the card that goes alone, which a teen does not have.
    lows = lows_of(total) if total in TEENS else (0, *lows_of(total))
    return render_template("printables/cheat_sheet.html", total=total, totals=TOTALS, lows=lows)


@blueprint.get("/print/how-to-play")
def how_to_play() -> ResponseReturnValue:
    total = _total_among(_WITH_RULES)
    rows, stock = _example(total)
    return render_template(
        "printables/how_to_play.html",
        total=total,
        totals=_WITH_RULES,
        ranks=cards.ranks_of(total),
        rows=rows,
        stock=stock,
    )


@blueprint.get("/print/deck")
def deck() -> ResponseReturnValue:
    return render_template("printables/deck.html", ranks=[*range(1, 11)] * len(SUITS))


@blueprint.get("/print/bluff")
def bluff_rules() -> ResponseReturnValue:
    return render_template("printables/bluff.html")
