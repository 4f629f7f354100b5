"""The path from a first game to ten by heart. A child's step is worked out from recent play.

What comes after its last step is in `climb.py`.
"""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from edu_pyramid.learning.evidence import COUNTING, Evidence, Played, overall, times_of
from edu_pyramid.learning.pairs import pairs_of
from edu_pyramid.learning.stages import Finding, Findings, Stage, all_by_heart, pairs_at, stage_of
from edu_pyramid.solitaire.cards import TEENS, TOTALS
from edu_pyramid.solitaire.deal import Variant, most_rows


class Step(NamedTuple):
    key: str
    rows: int
    total: int
    #: Its level when someone picks it. On the path, `levels.py` may choose another.
    level: str

    def fits(self, variant: Variant) -> bool:
        """A teen's pyramid is smaller while only some of its facts have been met."""
        is_smaller = self.total in TEENS and variant.rows < self.rows
        return variant.total == self.total and (variant.rows == self.rows or is_smaller)


PATH = (
    Step("five", 3, 5, "sure"),
    *(Step(f"rows{rows}", rows, 10, "sure") for rows in (3, 4, 5)),
    Step("rows6", 6, 10, "gentle"),
    Step("tricky", 6, 10, "tricky"),
)
_OTHER_TOTALS = [
    Step(f"total{total}", most_rows(total), total, "gentle") for total in TOTALS if total != 10
]
STEPS = {step.key: step for step in (*PATH, *_OTHER_TOTALS, Step("shuffled", 6, 10, "shuffled"))}

#: How many of the latest games, rounds and lessons, of each, `position_of` needs.
REMEMBERED = 40

#: The game as the rules give it, with a deal that can be won.
MAIN_STEP = "rows6"
#: The steps on which pairs are met two at a time.
FIRST_STEPS = ("five", "rows3")

#: The last step, whose deals may need a plan.
PLANNING_STEP = "tricky"

#: The other totals are played only from the last step on, so they share its number.
STEP_NUMBERS = {step.key: number for number, step in enumerate(PATH)} | {
    step.key: len(PATH) - 1 for step in _OTHER_TOTALS
}
_FIVE, _START, _FULL, _LAST = (
    STEP_NUMBERS[key] for key in (*FIRST_STEPS, MAIN_STEP, PLANNING_STEP)
)
#: A game is good when 70% of its tries are right the first time, and bad under 45%.
_GOOD, _BAD = 0.7, 0.45
_BAD_GAMES_TO_SHRINK = 3
#: A child who works every pair out goes on after this many games on a step, or after the second
#: number if they were spread over this many days. Reviews keep the pairs coming back.
_LONG_STAY, _SLOW_STAY, _STAY_DAYS = 24, 5, 9
#: Only a head start hangs on a fixed time. A slower child gets there in three good games.
_BRISK_MS = 5000
#: A new child is placed by their first game, or by a second if the first had just one slip.
_PLACING_GAMES = 2
#: A round shows that ten is known with this many right answers, and this share of them right.
_PLACING_ANSWERS, _PLACING_SHARE = 7, 0.85


class Position(NamedTuple):
    #: The step's index in `PATH`.
    number: int
    #: The child has been here for long, and cannot go on yet.
    is_stuck: bool = False


def position_of(
    history: Sequence[Played], findings: Findings, *, untimed: bool = False
) -> Position:
    """How far along the path a child is, going by their latest play, oldest first."""
    number, games = _walk(history, untimed)
    latest = next((game.step for game in reversed(history) if game.step), None)
    if latest is None:
        number = max(number, _number_shown_by(findings))
    if number == _LAST or all_by_heart(10, findings):
        return Position(_LAST)
    knows_five = all(stage_of(pair, findings).is_worked_out for pair in pairs_of(5))
    if (number, latest) == (_START, "five") and not knows_five:
        number, games = _FIVE, [game for game in history if game.step == latest]
    if not _has_stayed_long(games):
        return Position(number)
    if number < _FULL or pairs_at(Stage.NOT_YET, findings, 10):
        return Position(number, is_stuck=True)
    return Position(_LAST)


def is_at_the_end(key: str | None) -> bool:
    """Whether the path chooses a step only for a child who has come to its end."""
    return STEP_NUMBERS.get(key or "") == _LAST


def is_being_placed(number: int, history: Sequence[Played]) -> bool:
    """Whether the next pyramid is to show where a new child belongs, before any lesson."""
    if number != _START or any(piece.evidence.get("taught") for piece in history):
        return False
    finished = [game.evidence for game in history if game.step and game.cleared is not None]
    slips = sum(len(each["mix_ups"]) + overall(each).asked for each in finished)
    return len(finished) < _PLACING_GAMES and slips <= 1


def focus(total: int, findings: Findings) -> tuple[int, ...]:
    """The smaller numbers of the pairs to lean toward; none when all need the same practice."""
    pairs = pairs_of(total)
    shaky = [pair.low for pair in pairs if not findings.get(pair, Finding()).steady]
    unlearned = [pair.low for pair in pairs if not findings.get(pair, Finding()).is_at_goal]
    wanted = shaky or unlearned
    return tuple(wanted) if len(wanted) < len(pairs) else ()


def _walk(history: Sequence[Played], untimed: bool) -> tuple[int, list[Played]]:
    """The step number that the play has led to, and the games played there."""
    number, bad_games = _START, 0
    games: list[Played] = []
    has_begun = was_taught = False
    for played in history:
        before, evidence, at = number, played.evidence, STEP_NUMBERS.get(played.step or "")
        was_taught = was_taught or bool(evidence.get("taught"))
        if _shows_ten_is_known(evidence):
            number = max(number, _FULL)
        elif evidence.get("taught") == COUNTING and not evidence["passed"] and number == _START:
            number = _FIVE
        # A game from an earlier step is a review, or was dealt before the child moved on.
        elif at is not None and (at >= number or not has_begun):
            number = max(number, at) if number > _START else at
            games = [*games, played] if number == before else [played]
            before, has_begun = number, True
            share = _share_right(evidence)
            finished = sum(game.cleared is not None for game in games)
            is_placing = at == _START and not was_taught and finished <= _PLACING_GAMES
            if is_placing and played.cleared is not None and (share or 0) < _BAD:
                number = _FIVE
            elif number == at <= _FULL and share is not None:
                bad_games = bad_games + 1 if share < _BAD else 0
                number = _number_after(
                    number, games[-1:] if is_placing else games, bad_games, untimed
                )
        if number != before:
            games, bad_games = [], 0
    return number, games


def _number_after(number: int, games: Sequence[Played], bad_games: int, untimed: bool) -> int:
    if bad_games == _BAD_GAMES_TO_SHRINK:
        return max(0, number - 1)
    game = games[-1]
    if number == _FULL or not (game.cleared and game.evidence["full_deck"]):
        return number
    # A small pyramid has so few pairs that one good game could be luck.
    recent = [overall(each.evidence) for each in games[-3:]]
    right, missed = (
        sum(each.good for each in recent),
        sum(each.misses for each in recent),
    )
    least = 6 if number == _FIVE or missed else 2
    if (_share_right(game.evidence) or 0) < _GOOD or right < max(least, _GOOD * (right + missed)):
        return number
    is_faultless = number > _FIVE and not missed
    return _FULL if is_faultless and (untimed or _is_brisk(game.evidence)) else number + 1


def _has_stayed_long(games: Sequence[Played]) -> bool:
    return len(games) >= _LONG_STAY or (
        len(games) >= _SLOW_STAY and (games[-1].day - games[0].day).days >= _STAY_DAYS
    )


def _number_shown_by(findings: Findings) -> int:
    """The step number of a child whose games were all picked for them, and not by the path."""
    worked_out = [stage_of(pair, findings).is_worked_out for pair in pairs_of(10)]
    return _FULL if 2 * sum(worked_out) > len(worked_out) else _FIVE


def _share_right(evidence: Evidence) -> float | None:
    """The share of tries that were right. Each wrong one counts, so guessing does not look good."""
    counts = overall(evidence)
    tries = counts.good + counts.asked + len(evidence["mix_ups"]) + counts.overlooked / 2
    return counts.good / tries if tries else None


def _shows_ten_is_known(evidence: Evidence) -> bool:
    if (evidence["kind"], evidence["total"]) != ("round", 10):
        return False
    counts = overall(evidence)
    # After a slip on 8 + 2 the answer has been shown, so 2 + 8 is marked as helped.
    right = counts.right + min(counts.aided, counts.mistakes)
    return right >= max(_PLACING_ANSWERS, _PLACING_SHARE * sum(counts))


def _is_brisk(evidence: Evidence) -> bool:
    times = [each.ms for each in times_of(evidence) if each.number != 10]
    return bool(times) and median(times) <= _BRISK_MS
