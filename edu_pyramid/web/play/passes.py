"""A player pass: the page's right to start games for the child who was given it.

A tablet changes hands with games unsent. The pass goes with each of them, so that it reaches
the right child under anyone's sign-in. It reads nothing.
"""

from flask import abort, current_app
from itsdangerous import BadData, URLSafeTimedSerializer

from edu_pyramid.store import limits, players
from edu_pyramid.store.players import Player


def _signer() -> URLSafeTimedSerializer:
    return URLSafeTimedSerializer(current_app.config["SECRET_KEY"], salt="player-pass")


def issue(player: Player) -> str:
    return _signer().dumps(list(player))


def redeem(text: str) -> Player:
    try:
        player = Player(*_signer().loads(text, max_age=int(limits.OUTBOX_LIFE.total_seconds())))
    except BadData:
        abort(403, "this player pass is not valid here")
    if not players.exists(player):
        abort(410, "this player has been deleted")
    return player
