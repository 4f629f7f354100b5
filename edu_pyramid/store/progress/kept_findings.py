"""Each total's findings, judged again only when that total's play has changed.

A child's tablet and their class's pages share these, so the tablet has mostly done the judging.
"""

from collections import defaultdict
from collections.abc import Sequence
from datetime import tzinfo
from typing import Any

from sqlalchemy import func, select

from edu_pyramid.learning import evidence, fluency
from edu_pyramid.learning.evidence import Counts, Played
from edu_pyramid.learning.pairs import pairs_of
from edu_pyramid.learning.stages import Finding, Findings, Reason, Stage
from edu_pyramid.store.database import db
from edu_pyramid.store.play.kinds import PYRAMID, QUICK, Which
from edu_pyramid.store.play.players import Player
from edu_pyramid.store.progress.kept import Results

#: By total: which games and rounds there are, and how far each has got.
Stamps = dict[int, list[Any]]


def stamps(which: Which) -> dict[str | None, Stamps]:
    """By child. A log only grows, so the same pieces at the same length say the same things.

    Read these before the play itself. Then play that arrives in between is judged again later.
    """
    found: dict[str | None, Stamps] = defaultdict(lambda: defaultdict(list))
    for kind in (PYRAMID, QUICK):
        model, [log_length] = kind.model, kind.columns(kind.log_length)
        query = (
            select(model.child_id, model.total, func.aggregate_strings(model.id, " "))
            .add_columns(func.sum(log_length), func.max(kind.when), func.max(model.arrived_at))
            .where(which(model), kind.counted, kind.played_alone)
            .group_by(model.child_id, model.total)
        )
        for child_id, total, ids, *extent in db.session.connection().execute(query):
            found[child_id][total].append((kind.key, sorted(ids.split()), list(map(str, extent))))
    return found


def own_stamps(player: Player) -> Stamps:
    """The ids are found first, from an index. Otherwise SQLite reads the whole class's rows."""
    own = stamps(lambda model: model.id.in_(select(model.id).where(player.sees(model))))
    return own[player.child_id]


class KeptFindings:
    """One player's. Save the `results` after `complete`, to keep what it judged."""

    def __init__(
        self, results: Results, player: Player, stamps: Stamps, zone: tzinfo, *, untimed: bool
    ) -> None:
        self._results, self._player, self._untimed = results, player, untimed
        rules = (evidence.VERSION, fluency.VERSION, str(zone), untimed)
        # As from `fluency.assess`, ten is always there, and comes first.
        self._sources = {total: (rules, stamps.get(total)) for total in (10, *sorted(stamps))}
        self._kept = {
            total: results.find(player, f"findings-{total}", source)
            for total, source in self._sources.items()
        }
        #: The totals that have to be judged again.
        self.changed = {total for total, rows in self._kept.items() if rows is None}

    def complete(self, history: Sequence[Played]) -> Findings:
        """For every total, given the recent play of those that have changed, oldest first."""
        recent = fluency.recent_by_total(history)
        findings: Findings = {}
        for total, rows in self._kept.items():
            if rows is None:
                findings |= self._judge(total, recent.get(total, []))
            else:
                findings.update(zip(pairs_of(total), map(_finding, rows), strict=True))
        return findings

    def _judge(self, total: int, pieces: Sequence[Played]) -> Findings:
        findings = fluency.assess_total(total, pieces, untimed=self._untimed)
        rows = [each._asdict() for each in findings.values()]
        self._results.add(self._player, f"findings-{total}", self._sources[total], rows)
        return findings


def _finding(kept: dict[str, Any]) -> Finding:
    typed: dict[str, Any] = {
        "stage": Stage(kept["stage"]),
        "reason": Reason(kept["reason"]),
        "counts": Counts(*kept["counts"]),
        "take_away": Stage(kept["take_away"]),
    }
    return Finding(**kept | typed)
