"""The child's own page: a badge for each pair, and the pyramids that they have cleared."""

from itertools import groupby

from flask import redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from edu_pyramid.store.database import db
from edu_pyramid.store.progress import badges, standing
from edu_pyramid.web.activities import blueprint
from edu_pyramid.web.common import dates, shells, visitor, whats_next

#: Past this many of one kind, the page draws one pyramid and a number.
_MOST_DRAWN = 30


@blueprint.get("/mine")
def mine() -> ResponseReturnValue:
    whats_next.require(None)
    return render_template("activities/mine.html")


@blueprint.get("/done")
def done() -> ResponseReturnValue:
    whats_next.stop_if_done_for_today(whats_next.require(None))
    return redirect(url_for("activities.table"))


@blueprint.get("/api/next")
def who_is_here() -> ResponseReturnValue:
    """For a page that needs nothing of its own."""
    return shells.answer(whats_next.decide(None))


@blueprint.get("/api/next/mine")
def earned() -> ResponseReturnValue:
    decision = whats_next.decide(None)
    player = decision.player
    levels = badges.grow_badges(player, standing.of(player, dates.zone()).findings)
    db.session.commit()
    ten_first = sorted(levels.items(), key=lambda badge: (badge[0].total != 10, badge[0].total))
    by_total = groupby(ten_first, key=lambda badge: badge[0].total)
    html = render_template(
        "activities/earned.html",
        child=visitor.current().face,
        badges_by_total=[(total, list(group)) for total, group in by_total],
        pyramids=badges.pyramids_cleared(player),
        done_for_today=decision.is_done_for_today,
        most_drawn=_MOST_DRAWN,
    )
    return shells.answer(decision) | {"html": html}
