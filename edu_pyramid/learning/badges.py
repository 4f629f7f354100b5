"""How far a pair's badge has grown."""

from edu_pyramid.learning.fluency import Finding, Status


def badge_level(finding: Finding) -> int:
    """0 not made yet, 1 made, 2 steady, 3 known by heart. The store keeps the highest ever."""
    if finding.status is Status.FLUENT:
        return 3
    if finding.steady:
        return 2
    return 1 if finding.right + finding.with_sheet + finding.asked else 0
