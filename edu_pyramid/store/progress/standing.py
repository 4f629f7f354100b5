"""Reading as much of a player's history as it takes to say where they stand."""

from collections.abc import Sequence
from datetime import tzinfo

from edu_pyramid.learning.path import REMEMBERED
from edu_pyramid.learning.standing import Standing
from edu_pyramid.store.accounts import access
from edu_pyramid.store.database import now
from edu_pyramid.store.play.kind import to_judge
from edu_pyramid.store.play.players import Player
from edu_pyramid.store.progress import history


def of(
    player: Player, zone: tzinfo, set_step: str | None = None, set_pairs: Sequence[int] = ()
) -> Standing:
    pieces = history.own_evidence(player, REMEMBERED)
    today = now().astimezone(zone).date()
    return Standing(to_judge(pieces, zone), today, set_step, access.is_untimed(player), set_pairs)
