"""What to work on next: a child's hardest pair, and small groups of children with a like need."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from edu_pyramid.learning.evidence import Counts, Evidence
from edu_pyramid.learning.fluency import Findings, Reason, Status, is_fluent, pairs_with
from edu_pyramid.learning.pairs import Pair, pairs_of

#: One slip says nothing about a pair.
_SLIPS_WORTH_NAMING = 2
#: A mix-up that a child has grown out of should leave the report.
_MIX_UP_MEMORY = 30
_MOST_MIX_UPS = 3
#: Twice in one game may be one slip, tapped again.
_TIMES_IN_ONE_GAME = 3


class MixUp(NamedTuple):
    """Two numbers that were tried together, in either order. The larger stands first."""

    total: int
    first: int
    second: int
    times: int


class Groups(NamedTuple):
    """Children's names. Each child is in one group, and the biggest groups come first."""

    working_on: list[tuple[Pair, list[str]]]
    on_sheet: list[str]
    fluent: list[str]
    too_early: list[str]


def total_in_hand(findings: Findings) -> int:
    """Ten, until it is fluent; then the first other total that is not."""
    totals = dict.fromkeys(pair.total for pair in findings)
    return next((total for total in totals if not is_fluent(total, findings)), 10)


def hardest_pair(findings: Findings, total: int) -> Pair | None:
    """Of the pairs being learned, the one that goes worst."""

    def trouble(pair: Pair) -> tuple[float, float]:
        found = findings[pair]
        return (found.wrong + found.asked + found.overlooked) / found.seen, found.slowness or 0

    return max(pairs_with(Status.LEARNING, findings, total), key=trouble, default=None)


def most_missed_pair(shown: Iterable[Evidence]) -> Pair | None:
    """The pair with the most wrong tries and hints in some play, such as one lesson's."""
    slips: Counter[Pair] = Counter()
    for evidence in shown:
        for pair, row in zip(pairs_of(evidence["total"]), evidence["counts"], strict=True):
            slips[pair] += Counts(*row).wrong + Counts(*row).asked
    return next((pair for pair, n in slips.most_common(1) if n >= _SLIPS_WORTH_NAMING), None)


def groups_of(children: Iterable[tuple[str, Findings]], total: int) -> Groups:
    working_on: dict[Pair, list[str]] = defaultdict(list)
    on_sheet, fluent, too_early = [], [], []
    for name, findings in children:
        # A pair that is only waiting to be shown without the sheet is not one to teach.
        troubled = {
            pair: each for pair, each in findings.items() if each.reason is not Reason.SHEET
        }
        if pair := hardest_pair(troubled, total):
            working_on[pair].append(name)
        elif hardest_pair(findings, total):
            on_sheet.append(name)
        elif is_fluent(total, findings):
            fluent.append(name)
        else:
            too_early.append(name)
    return Groups(
        sorted(working_on.items(), key=lambda group: -len(group[1])), on_sheet, fluent, too_early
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
