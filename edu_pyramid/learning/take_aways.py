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
#: Taking away may take this many times as long as the slowest remembered addition.
_LAG = 1.5


def take_away_stages(pieces: Sequence[Played], adding_ms: float | None) -> dict[int, Stage]:
    """By each pair's smaller number, from one total's play, newest first.

    `adding_ms` is the longest that remembering an addition takes, or None to judge no time.
    """
    asked = defaultdict(list)
    for piece in pieces:
        for low, is_right, ms in reversed(piece.evidence.get("take_aways", [])):
            asked[low].append((is_right, ms, piece.day))
    quick_ms = _LAG * adding_ms if adding_ms else inf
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
