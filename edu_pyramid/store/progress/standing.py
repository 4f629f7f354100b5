"""Reading as much of a player's history as it takes to say where they stand."""

from collections.abc import Sequence
from datetime import tzinfo
from functools import partial
from typing import Any

from edu_pyramid.learning import fluency
from edu_pyramid.learning.evidence import Counts, Played
from edu_pyramid.learning.pairs import pairs_of
from edu_pyramid.learning.path import REMEMBERED
from edu_pyramid.learning.stages import Finding, Findings, Reason, Stage
from edu_pyramid.learning.standing import Standing
from edu_pyramid.store.accounts import access
from edu_pyramid.store.database import now
from edu_pyramid.store.play.kind import to_judge
from edu_pyramid.store.play.players import Player
from edu_pyramid.store.progress import history, kept


def of(
    player: Player, zone: tzinfo, set_step: str | None = None, set_pairs: Sequence[int] = ()
) -> Standing:
    """Only a total with new play is judged again. Commit after it, to keep that."""
    played = to_judge(history.own_evidence(player, REMEMBERED), zone)
    untimed, results = access.is_untimed(player), kept.Results(player)
    findings: Findings = {}
    for total, pieces in fluency.recent_by_total(played).items():
        source = (
            fluency.VERSION,
            untimed,
            [(each.day.toordinal(), each.evidence) for each in pieces],
        )
        rows = results.get(f"findings-{total}", source, partial(_judge, total, pieces, untimed))
        findings.update(zip(pairs_of(total), map(_finding, rows), strict=True))
    results.save()
    return Standing(played, now().astimezone(zone).date(), set_step, untimed, set_pairs, findings)


def _judge(total: int, pieces: Sequence[Played], untimed: bool) -> list[Any]:
    return [
        each._asdict() for each in fluency.assess_total(total, pieces, untimed=untimed).values()
    ]


def _finding(kept: dict[str, Any]) -> Finding:
    return Finding(**kept)._replace(
        stage=Stage(kept["stage"]),
        reason=Reason(kept["reason"]),
        counts=Counts(*kept["counts"]),
        take_away=Stage(kept["take_away"]),
    )
