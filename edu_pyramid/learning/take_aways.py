"""Questions like 10 − 7, which are judged apart from adding."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from math import inf
from statistics import median

from edu_pyramid.learning.evidence import Played
from edu_pyramid.learning.stages import Stage

#: A pair's latest questions that are read, and the right or wrong ones that settle a stage.
_READ, _ENOUGH = 8, 3
#: Remembering takes no longer than this, or than this multiple of the child's quickest additions.
_QUICK_MS, _LAG = 3000, 1.4
_SLOWEST_MS = 7000


def take_away_stages(pieces: Sequence[Played], *, untimed: bool = False) -> dict[int, Stage]:
    """By each pair's smaller number, from one total's play, newest first."""
    asked = defaultdict(list)
    for piece in pieces:
        for low, is_right, ms in reversed(piece.evidence.get("take_aways", [])):
            asked[low].append((is_right, ms, piece.day))
    if not asked:
        return {}
    rounds = (piece.evidence for piece in pieces if piece.evidence["kind"] == "round")
    adding = sorted(
        ms for each in rounds for _number, ms, aided, _cards in each["times"] if not aided
    )
    own_pace = _LAG * adding[len(adding) // 3] if adding else 0
    quick_ms = inf if untimed else min(max(_QUICK_MS, own_pace), _SLOWEST_MS)
    return {low: _stage(each[:_READ], quick_ms) for low, each in asked.items()}


def _stage(asked: Sequence[tuple[int, int, date]], quick_ms: float) -> Stage:
    right = [(ms, day) for is_right, ms, day in asked if is_right]
    wrong = len(asked) - len(right)
    if 2 * wrong > len(right):
        return Stage.NOT_YET if wrong >= _ENOUGH else Stage.UNKNOWN
    if len(right) < _ENOUGH:
        return Stage.UNKNOWN
    is_quick = median(ms for ms, _day in right) <= quick_ms
    on_two_days = len({day for _ms, day in right}) > 1
    is_sure = 4 * wrong <= len(right)
    return Stage.BY_HEART if is_quick and is_sure and on_two_days else Stage.WORKS_IT_OUT
