"""The child's own page: a badge for each pair, and the pyramids that they have cleared."""

from itertools import groupby

from flask import render_template
from flask.typing import ResponseReturnValue

from edu_pyramid.store.database import db
from edu_pyramid.store.progress import badges, standing
from edu_pyramid.web.activities import blueprint
from edu_pyramid.web.common import daily_amount, visitor

#: Past this many of one kind, the page draws one pyramid and a number.
_MOST_DRAWN = 30


@blueprint.get("/mine")
def mine() -> ResponseReturnValue:
    player = visitor.current().player
    earned = badges.grow_badges(player, standing.of(player).findings)
    db.session.commit()
    ten_first = sorted(earned.items(), key=lambda badge: (badge[0].total != 10, badge[0].total))
    by_total = groupby(ten_first, key=lambda badge: badge[0].total)
    return render_template(
        "activities/mine.html",
        child=visitor.current().face,
        badges_by_total=[(total, list(group)) for total, group in by_total],
        pyramids=badges.pyramids_cleared(player),
        done_for_today=daily_amount.is_used_up(),
        most_drawn=_MOST_DRAWN,
    )
