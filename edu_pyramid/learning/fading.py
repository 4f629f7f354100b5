"""Help fades pair by pair as the child succeeds, and comes back after mistakes."""

from edu_pyramid.learning.pairs import pairs_of
from edu_pyramid.learning.stages import Finding, Findings, Stage


def helped_pairs(total: int, findings: Findings) -> tuple[int, ...]:
    """The smaller numbers of the pairs that keep their ten frames, and their line on the sheet."""
    return tuple(pair.low for pair in pairs_of(total) if _needs_help(findings.get(pair, Finding())))


def _needs_help(found: Finding) -> bool:
    return not (found.stage is Stage.BY_HEART or (found.stage.is_worked_out and found.steady))
