"""The path from a first game to past ten. A child's place is worked out from recent play."""

from collections.abc import Sequence
from typing import NamedTuple

from edu_pyramid.learning.evidence import Evidence, overall
from edu_pyramid.learning.fluency import Finding, Findings, Status, is_fluent
from edu_pyramid.learning.pairs import pairs_of
from edu_pyramid.solitaire.deal import most_rows


class Step(NamedTuple):
    key: str
    rows: int
    total: int
    level: str


class Played(NamedTuple):
    #: The step's key where the path chose this game; None for a free choice or a round.
    step: str | None
    cleared: bool
    evidence: Evidence


_PATH = (
    *(Step(f"rows{rows}", rows, 10, "sure") for rows in (3, 4, 5)),
    Step("rows6", 6, 10, "gentle"),
    Step("tricky", 6, 10, "tricky"),
    *(Step(f"total{total}", most_rows(total), total, "gentle") for total in (5, 6, 7, 8, 9, 20)),
)
STEPS = {step.key: step for step in (*_PATH, Step("shuffled", 6, 10, "shuffled"))}

#: How many of the latest games and rounds `next_step` needs.
REMEMBERED = 40

#: The game as the rules give it, with a deal that can be won.
MAIN_STEP = "rows6"

_PLACES = {step.key: place for place, step in enumerate(_PATH)}
_FULL, _TRICKY = _PLACES[MAIN_STEP], _PLACES["tricky"]
#: A game is good when 70% of its pairs are found at the first try, and bad under 40%.
_GOOD, _BAD = 0.7, 0.4
_BAD_GAMES_TO_SHRINK = 3
#: Tricky deals take planning as well as knowledge, so playing enough of them is a way on too.
_TRICKY_CLEARS, _TRICKY_GAMES = 2, 4
#: Games of other totals between reviews of ten, while it is fluent and once it has slipped.
_REVIEW_AFTER, _REVIEW_SLIPPED_AFTER = 4, 1
#: Only a head start hangs on a fixed time. A slower child gets there in three good games.
_BRISK_MS = 4000


def next_step(history: Sequence[Played], findings: Findings) -> Step:
    """`history` is the latest `REMEMBERED` games and rounds, oldest first."""
    place, games = _place(history)
    if is_fluent(10, findings):
        place = max(place, _TRICKY)
    if place == _TRICKY:
        clears = sum(game.cleared for game in games)
        place += clears >= _TRICKY_CLEARS or len(games) >= _TRICKY_GAMES
    if not any(game.step for game in history):
        place = max(place, _place_shown_by(findings))
    while _TRICKY < place < len(_PATH) - 1 and is_fluent(_PATH[place].total, findings):
        place += 1
    return _PATH[_FULL if place > _TRICKY and _is_review_due(history, findings) else place]


def focus(total: int, findings: Findings) -> tuple[int, ...]:
    """The smaller numbers of the pairs to lean toward; none when all need the same practice."""
    statuses = {pair.low: findings.get(pair, Finding()).status for pair in pairs_of(total)}
    wanted = [low for low, status in statuses.items() if status is not Status.FLUENT]
    if len(wanted) == len(statuses):
        wanted = [pair.low for pair in pairs_of(total) if not findings.get(pair, Finding()).steady]
    return tuple(wanted) if len(wanted) < len(statuses) else ()


def _place(history: Sequence[Played]) -> tuple[int, list[Played]]:
    """The place that the games have led to, and the tricky games played there."""
    place, bad_games, tricky_games = 0, 0, []
    for played in history:
        at = _PLACES.get(played.step or "")
        if played.evidence["kind"] == "round" and _shows_mastery(played.evidence, least=8):
            place = max(place, _FULL)
        # A game from behind the place is a review, or was dealt before the child moved on.
        if at is None or at < place:
            continue
        place, share = at, _share_found(played.evidence)
        if place == _TRICKY:
            tricky_games.append(played)
        if place > _FULL or share is None:
            continue
        bad_games = bad_games + 1 if share < _BAD else 0
        if bad_games == _BAD_GAMES_TO_SHRINK:
            place, bad_games = max(0, place - 1), 0
        elif place < _FULL and played.cleared and share >= _GOOD:
            place = _FULL if _shows_mastery(played.evidence, least=2) else place + 1
    return place, tricky_games


def _place_shown_by(findings: Findings) -> int:
    """For a child whose free games have pushed all the path's out of the history."""
    if is_fluent(10, findings) and is_fluent(_PATH[_TRICKY + 1].total, findings):
        return _TRICKY + 1
    steady = [findings.get(pair, Finding()).steady for pair in pairs_of(10)]
    return _FULL if 2 * sum(steady) > len(steady) else 0


def _share_found(evidence: Evidence) -> float | None:
    counts = overall(evidence)
    return (counts.right + counts.with_sheet) / sum(counts) if any(counts) else None


def _shows_mastery(evidence: Evidence, least: int) -> bool:
    """Brisk and all but faultless, at ten. The sheet may be open, as it starts so."""
    counts = overall(evidence)
    return (
        evidence["total"] == 10
        and counts.right + counts.with_sheet >= max(least, 0.9 * sum(counts))
        and 0 < evidence["answer_ms"] <= _BRISK_MS
    )


def _is_review_due(history: Sequence[Played], findings: Findings) -> bool:
    wait = _REVIEW_AFTER if is_fluent(10, findings) else _REVIEW_SLIPPED_AFTER
    latest = [game.evidence["total"] for game in history if game.step in _PLACES][-wait:]
    return len(latest) == wait and 10 not in latest
