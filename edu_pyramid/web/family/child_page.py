"""One child's scores over time."""

from math import ceil

from flask import render_template, request
from flask.typing import ResponseReturnValue

from edu_pyramid.store import scores
from edu_pyramid.store.players import Player
from edu_pyramid.web.family.chart import score_chart
from edu_pyramid.web.loaders import load_own_child

GAMES_PER_PAGE = 30


def show(child_id: str) -> ResponseReturnValue:
    child = load_own_child(child_id)
    player = Player(child_id=child.id)
    tally = scores.tally(player)
    pages = ceil(tally.games / GAMES_PER_PAGE)
    page = max(1, min(request.args.get("page", 1, type=int), pages))
    games = scores.newest(player, GAMES_PER_PAGE, skip=(page - 1) * GAMES_PER_PAGE)
    return render_template(
        "family/child.html",
        child=child,
        tally=tally,
        games=games,
        chart=score_chart(games),
        page=page,
        pages=pages,
    )
