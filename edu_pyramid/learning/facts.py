"""What comes after ten: the order of its lessons, and the smaller pairs that each leans on."""

from edu_pyramid.learning.evidence import TAKING_AWAY, THREE_NUMBERS
from edu_pyramid.learning.lessons import Topic
from edu_pyramid.learning.pairs import Pair, pair_with, pairs_of
from edu_pyramid.solitaire.cards import TEENS, TOTALS

SMALL_TOTALS = tuple(total for total in TOTALS if total < 10)
SMALL_PAIRS = tuple(pair for total in SMALL_TOTALS for pair in pairs_of(total))
#: 10 + 1 to 10 + 8. One lesson serves for them all.
TEN_AND_MORE = tuple(Pair(total - 10, 10) for total in TEENS)


def _adding_to(high: int, *lows: int) -> list[Topic]:
    return [Topic(high + low, low) for low in lows]


TEENS_LESSON, TWENTY_LESSON = Topic(13, 3), Topic(20, 2)
ORDER = (
    TEENS_LESSON,
    Topic(14, THREE_NUMBERS),
    # 9 + 2 is as quickly counted, so it would not show what making ten is for.
    *_adding_to(9, 4, 2, 3, 5, 6, 7, 8),
    *(Topic(2 * number, number) for number in (6, 7, 8, 9)),
    *_adding_to(8, 3, 4, 5, 6, 7),
    *_adding_to(7, 4, 5, 6),
    *_adding_to(6, 5),
    *(Topic(total, TAKING_AWAY) for total in range(11, 18)),
    TWENTY_LESSON,
)


def fact_of(topic: Topic) -> Pair | None:
    """The fact across ten that a lesson teaches, if it teaches one."""
    pair = Pair(topic.low, topic.total - topic.low)
    return pair if pair.crosses_ten else None


def leans_on(pair: Pair) -> tuple[Pair, ...]:
    """8 + 5 needs 8 + 2 to fill the ten, 2 + 3 to split the five, and 10 + 3 to finish.

    A double is remembered whole, and a split of a number under five is seen at a glance.
    """
    if not pair.crosses_ten:
        return ()
    gap, teen = 10 - pair.high, Pair(pair.total - 10, 10)
    if pair.low == pair.high:
        return (teen,)
    split = [pair_with(gap, pair.low)] if pair.low in SMALL_TOTALS else []
    return (Pair(gap, pair.high), *split, teen)


def needed_for(topic: Topic) -> tuple[Pair, ...]:
    """The pairs that must be worked out before a lesson."""
    if topic.low == TAKING_AWAY:
        return pairs_of(topic.total)
    return leans_on(fact) if (fact := fact_of(topic)) else pairs_of(10)
