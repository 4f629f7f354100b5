"""What a player has earned, as their pages are told of it. static/journey draws it."""

from typing import Any

from edu_pyramid.learning.path import PATH
from edu_pyramid.learning.stages import all_by_heart
from edu_pyramid.learning.standing import Standing
from edu_pyramid.solitaire.cards import TOTALS
from edu_pyramid.store.database import db
from edu_pyramid.store.progress import badges, finds
from edu_pyramid.web.common import dates
from edu_pyramid.web.common.whats_next import Next


def earned(decision: Next, plan: Standing) -> dict[str, Any]:
    """Every page of play asks between games, so no badge is missed. It commits."""
    found = finds.of(decision.player, dates.zone())
    levels = badges.grow_badges(decision.player, plan.findings)
    db.session.commit()
    ten_first = sorted(levels, key=lambda pair: (pair.total != 10, pair.total, pair.low))
    is_bare = not (plan.helped_pairs(10) or decision.settings.frames_pinned)
    return {
        "day": plan.today.isoformat(),
        "collection": found.now._asdict() | {"hasClearedToday": found.has_cleared_today},
        "yesterday": found.yesterday._asdict(),
        "spots": found.spots,
        "badges": [pair._asdict() | {"level": levels[pair]} for pair in ten_first],
        "reached": PATH[plan.place.number]._asdict() | {"number": plan.place.number},
        "hasBareCards": is_bare,
        "byHeart": [total for total in TOTALS if all_by_heart(total, plan.findings)],
    }
