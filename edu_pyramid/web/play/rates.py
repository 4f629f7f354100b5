"""Holding a player to a rate."""

from flask import abort, request

from edu_pyramid.store.players import Player
from edu_pyramid.store.throttles import Rate


def require_within(rate: Rate, player: Player) -> None:
    """This writes, so commit before any slow work. Guests count by their address."""
    if not rate.allows(player.child_id or str(request.remote_addr)):
        abort(429)
