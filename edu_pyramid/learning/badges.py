"""How far a pair's badge has grown."""

from edu_pyramid.learning.stages import Finding, Stage


def badge_level(finding: Finding) -> int:
    """0 not made yet, 1 made, 2 works it out, 3 by heart. The store keeps the highest ever."""
    made = 1 if finding.counts.good + finding.counts.asked else 0
    return {Stage.WORKS_IT_OUT: 2, Stage.BY_HEART: 3}.get(finding.stage, made)
