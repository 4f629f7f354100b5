"""How hard the next game is: its deal's level, and how much help is in sight.

The level aims for a child to clear about three games in four. Help fades pair by pair as the child
succeeds, and comes back after mistakes.
"""

from collections.abc import Sequence

from edu_pyramid.learning.evidence import Played
from edu_pyramid.learning.pairs import pairs_of
from edu_pyramid.learning.path import MAIN_STEP, STEP_NUMBERS, Step
from edu_pyramid.learning.stages import Finding, Findings, Stage

_AIM = 0.75
#: The games over which the share cleared is kept near the aim.
_LOOK_BACK = 8
_LOSSES_TO_GUARD = 2
_CLEARS_TO_PLAN = 3


def _results(history: Sequence[Played]) -> list[bool]:
    return [game.cleared for game in history if game.step and game.cleared is not None]


def is_guarded(history: Sequence[Played]) -> bool:
    """After two losses running, the next game lets no match go by, so it cannot be lost."""
    return _results(history)[-_LOSSES_TO_GUARD:] == [False] * _LOSSES_TO_GUARD


def level_for(step: Step, history: Sequence[Played]) -> str:
    if is_guarded(history):
        return "sure"
    if STEP_NUMBERS[step.key] < STEP_NUMBERS[MAIN_STEP]:
        return step.level
    results = _results(history)[-_LOOK_BACK:]
    short_by = _AIM * len(results) - sum(results)
    if short_by >= 2:
        return "sure"
    # An even deal for twenty takes most of a second to find, and a whole class may want one.
    if short_by > 0 or not results or step.total == 20:
        return "gentle"
    is_on_a_run = results[-_CLEARS_TO_PLAN:] == [True] * _CLEARS_TO_PLAN
    return "tricky" if step.level == "tricky" and is_on_a_run else "even"


def helped_pairs(total: int, findings: Findings) -> tuple[int, ...]:
    """The smaller numbers of the pairs that keep their ten frames, and their line on the sheet."""
    return tuple(pair.low for pair in pairs_of(total) if _needs_help(findings.get(pair, Finding())))


def _needs_help(found: Finding) -> bool:
    return not (found.stage is Stage.BY_HEART or (found.stage.is_worked_out and found.steady))
