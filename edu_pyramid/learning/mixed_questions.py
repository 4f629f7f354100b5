"""The day's questions for a child who is past ten: sums, take-aways and gaps, of many totals."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, zip_longest
from random import Random

from edu_pyramid.learning.climb import Climb
from edu_pyramid.learning.evidence import TAKING_AWAY, Played
from edu_pyramid.learning.facts import SMALL_PAIRS, fact_of, leans_on
from edu_pyramid.learning.pairs import Pair, pairs_of
from edu_pyramid.learning.reviews import Question, days_overdue, is_asked_as_take_away
from edu_pyramid.solitaire.cards import TEENS

QUESTIONS = 8
#: No one kind of need may crowd out the others.
_MOST_OF_A_KIND = 2
#: The rest of five to nine is not asked while this many of its pairs are being missed.
_MISSES_TO_PAUSE = 3
_SUM_SHARE = 0.7


def of_the_day(climb: Climb) -> list[Question]:
    """The same day gives the same questions, so that reloading the page changes nothing."""
    random = Random(climb.today.toordinal())
    taking_away = _taking_away(climb, random)
    by_total: dict[int, list[Pair]] = defaultdict(list)
    for pair in list(dict.fromkeys(_by_need(climb, taking_away, random)))[:QUESTIONS]:
        by_total[pair.total].append(pair)
    # The teens come last, as their pyramid follows, and in no order that gives a sum away.
    teens = [total for total in by_total if total in TEENS]
    totals = [*sorted(by_total.keys() - teens), *random.sample(teens, len(teens))]
    has_met_minus = any(topic.low == TAKING_AWAY for topic in climb.met)
    questions = []
    for total in totals:
        for index, pair in enumerate(by_total[total]):
            may_be_minus = has_met_minus or not pair.crosses_ten
            minus = pair in taking_away or (
                may_be_minus and is_asked_as_take_away(climb.found(pair), random)
            )
            # Any earlier question of its total would have shown a sum's answer.
            is_sum = total in TEENS and not (minus or index) and random.random() < _SUM_SHARE
            given = pair.high if is_sum else random.choice(pair)
            questions.append(Question(total, given, minus, is_sum))
    return questions


def _taking_away(climb: Climb, random: Random) -> list[Pair]:
    """The facts to ask as take-aways, since their lesson in that is in hand."""
    totals = [topic.total for topic in climb.in_hand if topic.low == TAKING_AWAY]
    pairs = [pair for pair in climb.facts if pair.total in totals and pair.crosses_ten]
    return random.sample(pairs, min(len(pairs), 2 * _MOST_OF_A_KIND))


def _by_need(climb: Climb, taking_away: list[Pair], random: Random) -> Iterator[Pair]:
    """Every pair that could be asked, the most needed first. One may come more than once."""
    twenty = pairs_of(20) if 20 in climb.totals else ()
    seen = [pair for pair in (*SMALL_PAIRS, *twenty) if climb.found(pair).seen]
    others = [*climb.facts, *seen]
    overdue = _overdue(climb, [*pairs_of(10), *others])

    def is_due(pair: Pair) -> bool:
        return overdue[pair] >= 0 or not climb.found(pair).is_at_goal

    under_failing = [each for pair in climb.failing for each in leans_on(pair)]
    waiting = [pair for pair in climb.waits_for if pair.total <= 10 or pair in climb.facts]
    suspects = [*climb.to_blame, *random.sample(under_failing, len(under_failing))]
    yield from waiting[:_MOST_OF_A_KIND]
    yield from suspects[:_MOST_OF_A_KIND]
    tens = sorted(random.sample(pairs_of(10), 5), key=lambda pair: -overdue[pair])
    # Ten is asked every day, so that forgetting it is soon seen.
    yield from [pair for pair in tens if is_due(pair)][:_MOST_OF_A_KIND] or tens[:1]
    yield from list(filter(None, map(fact_of, climb.in_hand)))[:_MOST_OF_A_KIND]
    yield from taking_away
    if sum(map(climb.is_missed, SMALL_PAIRS)) < _MISSES_TO_PAUSE:
        yield from (pair for pair in SMALL_PAIRS if pair not in seen)
    others = random.sample(others, len(others))
    unsure = [pair for pair in others if climb.found(pair).is_unsure]
    unsure.sort(key=lambda pair: climb.found(pair).counts.right)
    stalest = sorted(set(others) - set(unsure), key=lambda pair: (-overdue[pair], pair))
    yield from filter(None, chain(*zip_longest(unsure, filter(is_due, stalest))))
    yield from (*stalest, *tens)


def _overdue(climb: Climb, pairs: Iterable[Pair]) -> dict[Pair, int]:
    rounds: dict[int, list[Played]] = defaultdict(list)
    for piece in climb.history:
        if piece.evidence["kind"] == "round":
            rounds[piece.evidence["total"]].append(piece)
    return {pair: days_overdue(pair, rounds[pair.total], climb.today) for pair in pairs}
