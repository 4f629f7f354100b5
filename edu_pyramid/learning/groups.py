"""A few small groups that one teacher could run, by the kind of help that the children need."""

from collections import Counter
from collections.abc import Mapping, Sequence
from enum import StrEnum
from math import ceil
from typing import NamedTuple

from edu_pyramid.learning.needs import urgency
from edu_pyramid.learning.pairs import Pair, easiest_first, pairs_of
from edu_pyramid.learning.stages import Finding, Findings, Stage, all_by_heart, pairs_at, stage_of
from edu_pyramid.learning.sums import ACROSS_TEN

MOST_GROUPS = 4
SMALLEST_GROUP, LARGEST_GROUP = 2, 6
#: A child who cannot count a frame yet plays this total, and so shows nothing of a larger one.
FIRST_TOTAL = 5
#: Five minutes is too short for more.
_MOST_PAIRS = 2
#: The facts that are added by making ten, with 9 first. A double is remembered whole.
_BY_MAKING_TEN = [pair for pair in ACROSS_TEN if pair.low != pair.high]
#: For children who have met none of them yet.
_FIRST_BY_MAKING_TEN = [Pair(4, 9), Pair(5, 9)]


class Need(StrEnum):
    """The most pressing comes first."""

    SEEING_PARTS = "seeing_parts"
    GETTING_RIGHT = "getting_right"
    REMEMBERING = "remembering"
    MAKING_TEN = "making_ten"
    GOING_FURTHER = "going_further"


class Suggestion(NamedTuple):
    need: Need
    #: By whatever the caller knows them by.
    children: list[str]
    pairs: list[Pair]


class Grouping(NamedTuple):
    groups: list[Suggestion]
    #: The children in no group, by their need. Under None are those whose play says too little.
    others: dict[Need | None, list[str]]


def is_on_first_total(findings: Findings, total: int) -> bool:
    """Whether the child has begun with the smallest pyramids, and works out nothing of `total`."""
    has_begun = any(found.seen for pair, found in findings.items() if pair.total == FIRST_TOTAL)
    return has_begun and not any(stage_of(p, findings).is_worked_out for p in pairs_of(total))


def need_of(findings: Findings, total: int) -> Need | None:
    """None where it is too early to tell."""
    missed = pairs_at(Stage.NOT_YET, findings, total)
    if 2 * len(missed) > len(pairs_of(total)) or is_on_first_total(findings, total):
        return Need.SEEING_PARTS
    if missed:
        return Need.GETTING_RIGHT
    if _is_making_ten(findings):
        return Need.MAKING_TEN
    if all_by_heart(total, findings):
        return Need.GOING_FURTHER
    return Need.REMEMBERING if _troubled(findings, total) else None


def commonest_need(children: Sequence[Findings], total: int) -> Need:
    """For children whom a teacher chose. A tie, or knowing nothing, gives the more pressing."""
    counts = Counter(need_of(findings, total) for findings in children)
    return max(Need, key=lambda need: counts[need])


def pairs_for(need: Need, children: Sequence[Findings], total: int) -> list[Pair]:
    """The pairs to work on together, with the one to begin with first."""
    easiest = easiest_first(total)
    if need is Need.GOING_FURTHER:
        return easiest[-_MOST_PAIRS:]
    if need is Need.MAKING_TEN:
        return _pairs_for_making_ten(children)
    missed = Counter(pair for each in children for pair in pairs_at(Stage.NOT_YET, each, total))
    troubled = Counter(pair for each in children for pair in _troubled(each, total))
    wanted = missed if missed and need is not Need.REMEMBERING else troubled
    ranked = [pair for pair in easiest if wanted[pair]]
    # Children who miss most pairs start from the easiest, and not from the worst.
    if need is not Need.SEEING_PARTS:
        ranked.sort(key=lambda pair: -wanted[pair])
    return (ranked or easiest)[:_MOST_PAIRS]


def suggest(children: Mapping[str, Findings], total: int, kept: int = 0) -> Grouping:
    """Groups for these children, which with the `kept` ones make at most `MOST_GROUPS`."""
    alike: dict[Need | None, list[str]] = {need: [] for need in (*Need, None)}
    for child in sorted(children, key=lambda child: urgency(children[child], total)):
        alike[need_of(children[child], total)].append(child)
    groups = []
    for need, count in _groups_for_each(alike, max(0, MOST_GROUPS - kept)).items():
        places = count * LARGEST_GROUP
        placed, alike[need] = alike[need][:places], alike[need][places:]
        # Where a need has several groups, those who want the same pairs sit together.
        placed.sort(key=lambda child: pairs_for(need, [children[child]], total))
        for number in range(count):
            part = placed[number * len(placed) // count : (number + 1) * len(placed) // count]
            pairs = pairs_for(need, [children[child] for child in part], total)
            groups.append(Suggestion(need, [child for child in children if child in part], pairs))
    others = {need: [c for c in children if c in left] for need, left in alike.items() if left}
    return Grouping(groups, others)


def _groups_for_each(alike: Mapping[Need | None, Sequence[str]], room: int) -> dict[Need, int]:
    """Every need gets one group before any gets a second."""
    shared = [need for need in Need if len(alike[need]) >= SMALLEST_GROUP]
    claims = [
        need
        for number in range(room)
        for need in shared
        if number < ceil(len(alike[need]) / LARGEST_GROUP)
    ]
    return Counter(claims[:room])


def _is_making_ten(findings: Findings) -> bool:
    """Whether the child has begun those facts, and has not reached the goal on them all."""
    found = [findings.get(pair, Finding()) for pair in _BY_MAKING_TEN]
    return any(each.seen for each in found) and not all(each.is_at_goal for each in found)


def _pairs_for_making_ten(children: Sequence[Findings]) -> list[Pair]:
    """Those that most of the children miss, then those still counted, then those just met."""

    def wanted(pair: Pair) -> tuple[int, ...]:
        met = [each[pair] for each in children if each.get(pair, Finding()).seen]
        return (
            sum(found.stage is Stage.NOT_YET for found in met),
            sum(found.is_trouble for found in met),
            sum(not found.is_at_goal for found in met),
        )

    ranked = sorted((p for p in _BY_MAKING_TEN if any(wanted(p))), key=wanted, reverse=True)
    return (ranked or _FIRST_BY_MAKING_TEN)[:_MOST_PAIRS]


def _troubled(findings: Findings, total: int) -> list[Pair]:
    return [pair for pair in pairs_of(total) if pair in findings and findings[pair].is_trouble]
