"""Where a child stands: their latest play, and what the learning model makes of them."""

from collections.abc import Sequence
from typing import NamedTuple

from edu_pyramid.learning import fluency, path
from edu_pyramid.learning.path import Played
from edu_pyramid.store.play.players import Player
from edu_pyramid.store.progress import history


class Standing(NamedTuple):
    history: Sequence[Played]
    findings: fluency.Findings

    @property
    def next_step(self) -> path.Step:
        return path.next_step(self.history, self.findings)


def of(player: Player) -> Standing:
    pieces = history.evidence(player.sees, latest=path.REMEMBERED)
    played = [Played(each.step, each.won, each.evidence) for each in pieces if each.evidence]
    findings = fluency.assess([each.evidence for each in played])
    # However many games the child has chosen freely since, the path's last one holds their place.
    place = [each for each in played[: -path.REMEMBERED] if each.step][-1:]
    return Standing([*place, *played[-path.REMEMBERED :]], findings)
