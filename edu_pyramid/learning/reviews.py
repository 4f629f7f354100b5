"""The few bare questions that open a day's play."""

from collections.abc import Sequence
from datetime import date
from random import Random
from typing import NamedTuple

from edu_pyramid.learning.evidence import Counts, Played
from edu_pyramid.learning.pairs import Pair, row_of
from edu_pyramid.learning.stages import Finding, Findings, Stage

MOST_QUESTIONS, FEWEST_QUESTIONS = 6, 3
#: A pair that is not worked out yet gets a miss, so a day has no more of those than this.
_MOST_HARD = 1
#: Days until a pair is asked again, by the number of days running on which it has held.
WAITS = (1, 1, 2, 4, 7, 14, 28)


class Question(NamedTuple):
    total: int
    given: int
    #: Asked as "10 − 7".
    minus: bool = False
    #: Asked as "8 + 5", where `given` is the 8 and the answer is the total.
    sum: bool = False


def days_overdue(pair: Pair, history: Sequence[Played], today: date) -> int:
    """Days since the pair was due to be asked, or below 0 if it is not due yet.

    A wrong answer starts its waits again from the shortest.
    """
    held: set[date] = set()
    for piece in history:
        evidence = piece.evidence
        if (evidence["kind"], evidence["total"]) == ("round", pair.total):
            counts = Counts(*evidence["counts"][row_of(pair.low, pair.total)])
            take_aways = [right for low, right, _ms in evidence["take_aways"] if low == pair.low]
            if counts.mistakes:
                held = set()
            elif counts.right or any(take_aways):
                held.add(piece.day)
    if not held:
        return 0
    return (today - max(held)).days - WAITS[min(len(held), len(WAITS) - 1)]


def opening_questions(
    pairs: Sequence[Pair], history: Sequence[Played], findings: Findings, today: date
) -> list[Question]:
    """`pairs` are those in hand. Any other total's pairs that are by heart come up for review.

    The same day gives the same questions, so that reloading the page changes nothing.
    """
    random = Random(today.toordinal())
    found = {pair: findings.get(pair, Finding()) for pair in pairs}
    overdue = {
        pair: days_overdue(pair, history, today)
        for pair, each in (findings | found).items()
        if pair in found or each.stage.is_worked_out
    }
    unsure = [pair for pair in pairs if found[pair].is_unsure]
    unsure.sort(key=lambda pair: found[pair].counts.right)
    hard = [pair for pair in pairs if found[pair].stage is Stage.NOT_YET]
    due = [pair for pair, days in overdue.items() if days >= 0 and pair not in (*unsure, *hard)]
    due.sort(key=lambda pair: (pair.total != 10, -overdue[pair]))
    # A second change of rule in so few questions would confuse.
    totals = list(dict.fromkeys(pair.total for pair in (*pairs, *due)))[:2]
    due = [pair for pair in due if pair.total in totals]
    hard = random.sample(hard, min(len(hard), _MOST_HARD))
    chosen = [*due[:2], *unsure, *hard, *due[2:], *unsure][:MOST_QUESTIONS]
    resting = sorted(
        (pair for pair in pairs if pair not in chosen), key=lambda pair: -overdue[pair]
    )
    chosen += resting[: max(0, FEWEST_QUESTIONS - len(chosen))]
    return _in_order(chosen, totals, findings, random)


def _in_order(
    chosen: Sequence[Pair], totals: Sequence[int], findings: Findings, random: Random
) -> list[Question]:
    """The total in hand comes last, as its pyramid follows. No pair is asked twice running."""
    questions: list[Question] = []
    for pair in sorted(chosen, key=lambda pair: -totals.index(pair.total)):
        if questions and questions[-1].total == pair.total and questions[-1].given in pair:
            continue
        found = findings.get(pair, Finding())
        fresh = [n for n in pair if Question(pair.total, n) not in questions] or [pair.low]
        minus = is_asked_as_take_away(found, random)
        questions.append(Question(pair.total, random.choice(fresh), minus))
    return questions


def is_asked_as_take_away(found: Finding, random: Random) -> bool:
    """Taking away is asked once the adding is known, and the more often until it is known too."""
    share = 0.3 if found.take_away is Stage.BY_HEART else 0.7
    return found.is_at_goal and random.random() < share
