"""Which pairs a child has met, and which lesson is due."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from edu_pyramid.learning.evidence import COUNTING, TAKING_AWAY, THREE_NUMBERS, Played
from edu_pyramid.learning.pairs import (
    Pair,
    easiest_first,
    lows_of,
    pair_with,
    pairs_of,
    smaller_total,
)
from edu_pyramid.learning.path import FIRST_STEPS, Step
from edu_pyramid.learning.stages import Findings, Stage, stage_of
from edu_pyramid.solitaire.cards import TEENS

_NEW_AT_A_TIME = 2
#: A pair that is not worked out yet is taught again after this many days.
_TEACH_AGAIN_DAYS = 2
#: A pair has three kinds of lesson. Once it has had all three within this many days, it rests.
WAYS, _REST_DAYS = 3, 21


class Topic(NamedTuple):
    total: int
    #: The pair's smaller number, or else `COUNTING`, `THREE_NUMBERS` or `TAKING_AWAY`.
    low: int


def lows_taught(total: int) -> tuple[int, ...]:
    """The `low` of each lesson that a total has."""
    return (COUNTING, *lows_of(total), *((THREE_NUMBERS, TAKING_AWAY) if total in TEENS else ()))


def by_topic(history: Sequence[Played]) -> dict[Topic, list[Played]]:
    taught: dict[Topic, list[Played]] = {}
    for piece in history:
        if "taught" in piece.evidence:
            topic = Topic(piece.evidence["total"], piece.evidence["taught"])
            taught.setdefault(topic, []).append(piece)
    return taught


def is_met(pair: Pair, history: Sequence[Played], findings: Findings) -> bool:
    is_taught = Topic(pair.total, pair.low) in by_topic(history)
    return is_taught or stage_of(pair, findings).is_worked_out


def open_pairs(total: int, history: Sequence[Played], findings: Findings) -> list[Pair]:
    """The pairs that a first step's pyramids may use. Two more open once these are worked out."""
    taught, pairs = by_topic(history), easiest_first(total)
    opened: list[Pair] = []
    for start in range(0, len(pairs), _NEW_AT_A_TIME):
        group = pairs[start : start + _NEW_AT_A_TIME]
        is_ready = all(stage_of(pair, findings).is_worked_out for pair in opened)
        if not (is_ready or any(Topic(total, pair.low) in taught for pair in group)):
            break
        opened += group
    return opened


def lesson_due(
    step: Step, history: Sequence[Played], findings: Findings, today: date
) -> Topic | None:
    taught, total = by_topic(history), step.total
    if step.key in FIRST_STEPS:
        counting = taught.get(Topic(10, COUNTING), [])
        if counting:
            is_wanted = not counting[-1].evidence["passed"] and counting[-1].day != today
        else:
            is_wanted = total == 5 and not taught
        if is_wanted and not _is_resting(counting, today):
            return Topic(10, COUNTING)
        pairs = open_pairs(total, history, findings)
        for pair in pairs:
            if not is_met(pair, history, findings):
                return Topic(total, pair.low)
    else:
        pairs = easiest_first(total)
        if total in TEENS and not any(piece.evidence["total"] in TEENS for piece in history):
            return Topic(total, total - 10)
        # A new total begins with a lesson, which shows the new rule.
        if total != 10 and not _has_begun(total, history):
            return Topic(total, pairs_of(total)[1].low)
    not_yet = [pair for pair in pairs if stage_of(pair, findings) is Stage.NOT_YET]
    return to_teach_again(not_yet, taught, findings, today)


def _has_begun(total: int, history: Sequence[Played]) -> bool:
    """The lesson in ten and some more does not yet show how a teen's pairs are made."""
    own = (piece.evidence for piece in history if piece.evidence["total"] == total)
    return any(total not in TEENS or each.get("taught") != total - 10 for each in own)


def lesson_among(
    pairs: Sequence[Pair], history: Sequence[Played], findings: Findings, today: date
) -> Topic | None:
    """For pairs that a teacher has set. Each is taught until it is by heart."""
    unlearned = [pair for pair in pairs if stage_of(pair, findings) is not Stage.BY_HEART]
    return to_teach_again(unlearned, by_topic(history), findings, today)


def _is_resting(lessons: Sequence[Played], today: date) -> bool:
    return sum((today - lesson.day).days < _REST_DAYS for lesson in lessons) >= WAYS


def _topic_for(
    pair: Pair, taught: dict[Topic, list[Played]], findings: Findings, today: date
) -> Topic | None:
    """The pair's own lesson. While that rests, the smaller pair inside it: 2 + 3 for 7 + 3."""
    topic = Topic(pair.total, pair.low)
    if not _is_resting(taught.get(topic, ()), today):
        return topic
    if (total := smaller_total(pair.total)) is None:
        return None
    # Across ten, the pair inside is the one that fills the ten: 8 + 2 for 8 + 5.
    inside = pair_with(pair.high if pair.crosses_ten else pair.low % total or 1, total)
    is_known = stage_of(inside, findings) is Stage.BY_HEART
    return None if is_known else _topic_for(inside, taught, findings, today)


def to_teach_again(
    pairs: Sequence[Pair], taught: dict[Topic, list[Played]], findings: Findings, today: date
) -> Topic | None:
    """At most one in a day: the pair that has waited longest."""
    if any(each[-1].day == today for topic, each in taught.items() if topic.low != COUNTING):
        return None
    topics = filter(None, (_topic_for(pair, taught, findings, today) for pair in pairs))
    return longest_rested(topics, taught, today)


def longest_rested(
    topics: Iterable[Topic], taught: dict[Topic, list[Played]], today: date
) -> Topic | None:
    days = {topic: taught[topic][-1].day if topic in taught else date.min for topic in topics}
    rested = [topic for topic, day in days.items() if (today - day).days >= _TEACH_AGAIN_DAYS]
    return min(rested, key=days.__getitem__, default=None)
