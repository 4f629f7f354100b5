"""Reading as much of a player's history as it takes to say where they stand."""

from collections.abc import Sequence
from datetime import tzinfo

from edu_pyramid.learning.path import REMEMBERED
from edu_pyramid.learning.standing import Standing
from edu_pyramid.store.accounts import access
from edu_pyramid.store.database import now
from edu_pyramid.store.play.kind import to_judge
from edu_pyramid.store.play.players import Player
from edu_pyramid.store.progress import history, kept, kept_findings
from edu_pyramid.store.progress.kept_findings import KeptFindings


def of(
    player: Player, zone: tzinfo, set_step: str | None = None, set_pairs: Sequence[int] = ()
) -> Standing:
    """Only a total with new play is judged again. Commit after it, to keep that."""
    stamps = kept_findings.own_stamps(player)
    played = to_judge(history.own_evidence(player, REMEMBERED), zone)
    untimed, results = access.is_untimed(player), kept.Results(player)
    findings = KeptFindings(results, player, stamps, zone, untimed=untimed).complete(played)
    results.save()
    return Standing(played, now().astimezone(zone).date(), set_step, untimed, set_pairs, findings)
