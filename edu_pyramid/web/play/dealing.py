"""Which deal a player gets."""

from collections.abc import Mapping
from random import Random
from typing import Any

from flask import abort, request

from edu_pyramid.solitaire.deal import Deal, parse_variant, shuffle
from edu_pyramid.store import limits
from edu_pyramid.store.players import Player


def level_of(body: Mapping[str, Any]) -> str:
    return "shuffled" if body.get("level") == "shuffled" else "chosen"


def deal_as_asked(body: Mapping[str, Any]) -> tuple[Deal, str]:
    return shuffle(parse_variant(body), Random()), "shuffled"


def require_within_rate(player: Player) -> None:
    if not limits.NEW_GAMES.allows(player.child_id or str(request.remote_addr)):
        abort(429)
