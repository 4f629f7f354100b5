"""What an outbox sends whole: rounds, lessons and where finds stand. Each takes a player pass."""

from typing import Any

from flask import request
from flask.typing import ResponseReturnValue

from edu_pyramid.learning.rounds import parse_answers
from edu_pyramid.store import limits
from edu_pyramid.store.database import db
from edu_pyramid.store.play import kinds, late_play
from edu_pyramid.store.play.rounds import AnsweredKind
from edu_pyramid.store.progress import finds
from edu_pyramid.web.activities import blueprint
from edu_pyramid.web.common import json_body
from edu_pyramid.web.common.rates import count_play, require_within
from edu_pyramid.web.play import heartbeat, passes
from edu_pyramid.web.setup.security import checks_its_own_token


@blueprint.post("/api/rounds")
@checks_its_own_token
def save_round() -> ResponseReturnValue:
    receipt = _save(kinds.QUICK)
    db.session.commit()
    return receipt


@blueprint.post("/api/lessons")
@checks_its_own_token
def save_lesson() -> ResponseReturnValue:
    receipt = _save(kinds.LESSON)
    db.session.commit()
    return receipt


def _save(kind: AnsweredKind) -> dict[str, Any]:
    player, given_at, ended_at = passes.redeem(request.headers.get("X-Player-Pass", ""))
    body = json_body.read_object()
    piece_id, played_at = json_body.page_made_id(body), json_body.moment(body, given_at)
    if ended_at and played_at > ended_at:
        answers = parse_answers(body.get("answers"), body.get("total"))
        durations = [answer["ms"] for answer in answers]
        earlier = answers[: late_play.count_made_by(ended_at, durations, given_at, played_at)]
        body, played_at = (
            body | {"answers": earlier or passes.refuse_late_play(), "over": False},
            ended_at,
        )
    saved = kind.save(player, piece_id, body | {"over": body.get("over") is True}, played_at)
    require_within(limits.ROUND_SAVES, player.child_id)
    if saved.is_new:
        count_play(player.child_id, player.guest_key)
    return {"count": saved.answer_count, **heartbeat.riding_on(body)}


@blueprint.post("/api/spots")
@checks_its_own_token
def arrange_finds() -> ResponseReturnValue:
    """A guest's spots are not stored, since their device keeps them."""
    player_pass = passes.redeem(request.headers.get("X-Player-Pass", ""))
    player, body = player_pass.player, json_body.read_object()
    player_pass.require_good_at(json_body.moment(body, player_pass.given_at))
    spots = finds.parse_spots(body.get("spots"))
    require_within(limits.ROUND_SAVES, player.child_id)
    if player.child_id:
        finds.arrange(player.child_id, spots)
    db.session.commit()
    return {"count": len(spots)}
