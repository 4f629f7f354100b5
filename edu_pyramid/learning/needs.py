"""What to work on next: a child's hardest pair, their mix-ups, and who needs a teacher most."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from edu_pyramid.learning.evidence import Counts, Evidence
from edu_pyramid.learning.pairs import Pair, easiest_first, pairs_of
from edu_pyramid.learning.stages import Finding, Findings, Stage

#: One slip says nothing about a pair.
_SLIPS_WORTH_NAMING = 2
#: A mix-up that a child has grown out of should leave the report.
_MIX_UP_MEMORY = 30
_MOST_MIX_UPS = 3
_ALLOWANCE = 8
#: Twice in one game may be one slip, tapped again.
_TIMES_IN_ONE_GAME = 3


class MixUp(NamedTuple):
    """Two numbers that were tried together, in either order. The larger stands first."""

    total: int
    first: int
    second: int
    times: int


def hardest_pair(findings: Findings, total: int) -> Pair | None:
    """Of the pairs that give trouble, the one that goes worst."""

    def trouble(pair: Pair) -> tuple[bool, float, float]:
        found = findings[pair]
        # A few more meetings are supposed, so that a rare pair's one slip does not come first.
        missed = found.counts.misses / (found.seen + _ALLOWANCE)
        return found.stage is Stage.NOT_YET, missed, found.slowness or 0

    troubled = (
        pair for pair, found in findings.items() if pair.total == total and found.is_trouble
    )
    return max(troubled, key=trouble, default=None)


def pair_to_practise(findings: Findings, total: int) -> Pair | None:
    """The hardest pair, or else the easiest that has not reached its goal."""
    left = (pair for pair in easiest_first(total) if not findings.get(pair, Finding()).is_at_goal)
    return hardest_pair(findings, total) or next(left, None)


def most_missed_pair(shown: Iterable[Evidence]) -> Pair | None:
    """The pair with the most wrong tries and hints in some play, such as one lesson's."""
    slips: Counter[Pair] = Counter()
    for evidence in shown:
        for pair, row in zip(pairs_of(evidence["total"]), evidence["counts"], strict=True):
            slips[pair] += Counts(*row).misses
    return next((pair for pair, n in slips.most_common(1) if n >= _SLIPS_WORTH_NAMING), None)


def urgency(findings: Findings, total: int) -> tuple[int, ...]:
    """Sorts those who need a teacher most first, and those who know it all last."""
    found = [findings.get(pair, Finding()) for pair in pairs_of(total)]
    further = [each for pair, each in findings.items() if pair.total > total]
    return (
        -sum(each.stage is Stage.NOT_YET for each in found),
        -sum(each.stage is Stage.NOT_YET for each in further),
        -sum(each.is_trouble for each in found),
        sum(each.stage is Stage.BY_HEART for each in found),
        sum(each.is_at_goal for each in further),
    )


def recurring_mix_ups(shown: Sequence[Evidence]) -> list[MixUp]:
    """The wrong tries that keep coming back in recent play, commonest first."""
    times: Counter[tuple[int, int, int]] = Counter()
    pieces_with: Counter[tuple[int, int, int]] = Counter()
    for evidence in shown[-_MIX_UP_MEMORY:]:
        tried = [(evidence["total"], max(both), min(both)) for both in evidence["mix_ups"]]
        times.update(tried)
        pieces_with.update(set(tried))
    return [
        MixUp(*key, count)
        for key, count in times.most_common()
        if pieces_with[key] > 1 or count >= _TIMES_IN_ONE_GAME
    ][:_MOST_MIX_UPS]
