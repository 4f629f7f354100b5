"""A pyramid on paper, made for one child's pairs: each card has a box for its partner."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from flask import abort, render_template, request
from flask.typing import ResponseReturnValue

from edu_pyramid.learning import path
from edu_pyramid.learning.current_work import CurrentWork
from edu_pyramid.learning.needs import hardest_pair
from edu_pyramid.learning.pairs import smaller
from edu_pyramid.learning.standing import Standing
from edu_pyramid.solitaire.deal import ROWS, Variant, pyramid_size
from edu_pyramid.solitaire.dealer import make_deal
from edu_pyramid.store import limits
from edu_pyramid.store.classes import work
from edu_pyramid.store.database import db
from edu_pyramid.store.progress import standing
from edu_pyramid.web.common import dates
from edu_pyramid.web.common.loaders import load_subject
from edu_pyramid.web.reports import blueprint

#: With more, a box would be too small for a young child's writing.
_MOST_ROWS = 5


class Card(NamedTuple):
    number: int
    has_frame: bool


class Sheet(NamedTuple):
    total: int
    #: From the top.
    rows: list[list[Card]]


def make_sheet(stands: Standing, random: Random) -> Sheet:
    """It is a row taller than the child's game, since paper has no stock to turn."""
    total, rows = stands.step.total, min(stands.step.rows, _MOST_ROWS)
    lows = sorted(pair.low for pair in stands.pairs)
    hardest = hardest_pair(stands.findings, total)
    wanted = [hardest.low] if hardest else path.focus(total, stands.findings)
    focus = [low for low in wanted if low in lows]
    deal = make_deal(Variant(1, rows, total), "sure", random, focus, lows)
    # A card that goes alone has no partner to write.
    numbers = [card.rank for card in deal.cards if card.rank < total]
    filled = max(each for each in ROWS if pyramid_size(each) <= len(numbers))
    helped = stands.helped_pairs(total)
    cards = (Card(number, smaller(number, total) in helped) for number in numbers)
    lengths = range(1, min(rows + 1, filled, _MOST_ROWS) + 1)
    return Sheet(total, [[next(cards) for _ in range(length)] for length in lengths])


def _on_one_total(stands: Standing) -> Standing:
    """Past ten each game has another total, so the sheet takes the one that most needs practice."""
    focus = CurrentWork(stands).to_practise if stands.is_climbing else None
    if focus is None:
        return stands
    total = focus.pair.total
    has_pyramids = total < 10 or total in stands.climb.totals
    key = stands.climb.step_for(total if has_pyramids else 10).key
    return replace(stands, set_step=key, is_played_again=True)


@blueprint.get("/reports/<subject_id>/practice")
def practice(subject_id: str) -> ResponseReturnValue:
    subject = load_subject(subject_id)
    number = request.args.get("sheet", 1, type=int)
    if not 1 <= number <= limits.PRACTICE_SHEETS:
        abort(404)
    set_work = work.in_force(subject.player)
    stands = _on_one_total(standing.of(subject.player, dates.zone(), set_work.step, set_work.pairs))
    db.session.commit()
    # The same address gives the same sheet all day, so a lost one can be printed again.
    sheet = make_sheet(stands, Random(f"{subject.id} {stands.today} {number}"))
    return render_template(
        "printables/practice.html",
        subject=subject,
        sheet=sheet,
        another=number % limits.PRACTICE_SHEETS + 1,
    )
