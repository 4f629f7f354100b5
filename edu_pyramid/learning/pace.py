"""Whether a child's times are those of remembering a pair, or of working it out.

An answer's time is the hand's time plus thinking time. Plain taps measure the hand in questions,
and lone tens measure it on the table. Times are held as logarithms of seconds, so that a
difference between two is a ratio.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import exp, inf, log

from edu_pyramid.learning.evidence import Played
from edu_pyramid.learning.pairs import pairs_of, smaller
from edu_pyramid.learning.stages import Reason
from edu_pyramid.solitaire.cards import TEENS

#: The slowest share of any times is left out, since any child looks away now and then.
_LEFT_OUT = 0.25
#: Remembering takes at most this many times a plain tap, and this many seconds more.
_TAPS, _THINKING = 1.3, 0.4
#: On the table there is a second card to find, so it takes at most this many times a lone ten.
_LONE_TENS = 1.65
#: A teen's deck has no lone card. One would take this many plain taps, as it must be searched for.
_TAPS_A_LONE_TEN = 1.5
#: Making ten takes two more steps than remembering, and at most this many seconds for them.
_MAKING_TEN = 2.2
#: Where the hand has not been measured, it is taken to need this many seconds.
_USUAL_TAP, _SLOW_TAP, _SLOW_LONE_TEN = 1.3, 1.7, 3.5
#: Pairs whose times are within this ratio of the quickest set the child's own pace.
_ALIKE = log(1.35)
#: Small differences between answers as quick as this show nothing.
_BRISK = log(1.25)
#: So few counts are made about as fast as a pair is remembered. This multiple of the hand's time
#: leaves no room even for those.
_SHORT_COUNT, _INSTANT = 2, 1.15

#: Among the very latest tries, a miss counts as an answer this much slower than usual.
_MISS = log(3)

#: A quicker answer than the first says nothing more, and a quicker tap than the second was luck.
_QUICKEST_MS, _QUICKEST_TAP_MS = 200, 350
#: For the hand, in place of a pair's smaller number.
_HAND = 0


class _Times:
    """The answers for one pair or for the hand, newest first, each with the index of its piece."""

    def __init__(self) -> None:
        self.pieces: list[int] = []
        self.ms: list[float] = []

    def add(self, piece: int, ms: float) -> None:
        self.pieces.append(piece)
        self.ms.append(ms if ms > _QUICKEST_MS else _QUICKEST_MS)

    def between(self, start: int, end: float = inf) -> list[float]:
        chosen = self.ms[bisect_left(self.pieces, start) : bisect_left(self.pieces, end)]
        return [log(ms / 1000) for ms in chosen]


def _usual(times: list[float]) -> float:
    kept = sorted(times)[: len(times) - round(len(times) * _LEFT_OUT)]
    return sum(kept) / len(kept)


def _tap_like(lone_ten: float | None) -> float:
    """A guess at a plain tap. A lone ten has to be searched for, so it takes a little longer."""
    return max(_USUAL_TAP, 0.85 * lone_ten) if lone_ten else _SLOW_TAP


class Timings:
    """The right answers from bare numerals in one total's play, which is given newest first."""

    def __init__(self, total: int, pieces: Sequence[Played]) -> None:
        self.total = total
        self.questions: dict[int, _Times] = defaultdict(_Times)
        self.table: dict[int, _Times] = defaultdict(_Times)
        lows = [smaller(number, total) for number in range(total + 1)]
        for index, piece in enumerate(pieces):
            for ms in piece.evidence.get("taps", ()):
                if ms >= _QUICKEST_TAP_MS:
                    self.questions[_HAND].add(index, ms)
            for number, ms, aided, cards in piece.evidence["times"]:
                if cards and not aided:
                    # More cards take longer to search, so each time is scaled to a table of six.
                    self.table[lows[number]].add(index, ms * 11 / (cards + 5))
                elif not aided:
                    self.questions[lows[number]].add(index, ms)


class _Setting:
    """Questions or the table, as they stood after some piece of play."""

    def __init__(
        self, timed: dict[int, _Times], start: int, ends: Mapping[int, int], longest: float
    ) -> None:
        """`longest` is the most seconds that remembering takes with this child's hand."""
        self.timed, self.longest = timed, log(longest)
        latest = {low: times for low in ends if (times := timed[low].between(start, ends[low]))}
        self.count = {low: len(times) for low, times in latest.items()}
        self.usual = {low: _usual(times) for low, times in latest.items()}
        quickest = min(self.usual.values(), default=0)
        alike = {low: n for low, n in self.count.items() if self.usual[low] <= quickest + _ALIKE}
        own = sum(self.usual[low] * n for low, n in alike.items()) / (sum(alike.values()) or 1)
        #: The time that remembering takes this child.
        self.pace = min(max(own, _BRISK), self.longest)


def _multiple(low: int, marks: Mapping[_Setting, float]) -> float | None:
    """A pair's usual time as a multiple of a mark in each setting. None if it was timed in none."""
    lags, count = 0.0, 0
    for setting, mark in marks.items():
        if low in setting.usual:
            lags += setting.count[low] * (setting.usual[low] - mark)
            count += setting.count[low]
    return exp(lags / count) if count else None


class Pace:
    """A child's speeds as they stood after the piece with the index `start`.

    `ends` names the pairs to time, each with the index of the first piece that is too old for it.
    """

    def __init__(self, timings: Timings, start: int, ends: Mapping[int, int]) -> None:
        self._total, self._start = timings.total, start
        taps, lone_tens = (
            each[_HAND].between(start) for each in (timings.questions, timings.table)
        )
        lone_ten = exp(_usual(lone_tens)) if lone_tens else None
        tap = exp(_usual(taps)) if taps else _tap_like(lone_ten)
        if taps and timings.total in TEENS:
            lone_ten = _TAPS_A_LONE_TEN * tap
        questions = _Setting(timings.questions, start, ends, _TAPS * tap + _THINKING)
        table = _Setting(timings.table, start, ends, _LONE_TENS * (lone_ten or _SLOW_LONE_TEN))
        #: The longest that a remembered answer to a question takes.
        self.longest_answer_ms = 1000 * exp(questions.longest)
        self._paces = {each: each.pace for each in (questions, table)}
        measured = {questions: tap if taps else None, table: lone_ten}
        self._hands = {each: log(hand) for each, hand in measured.items() if hand}

    def slowness(self, low: int) -> float | None:
        """A pair's usual time, as a multiple of the time that remembering takes this child."""
        return _multiple(low, self._paces)

    def doubt(self, low: int, most: float) -> Reason | None:
        """Why a pair's times are not those of remembering, if `most` times the pace is allowed."""
        if (slowness := self.slowness(low)) is None:
            return Reason.UNCONFIRMED
        if slowness > most:
            if (_multiple(low, {each: each.longest for each in self._paces}) or inf) <= most:
                return Reason.SLOWER_THAN_OTHERS
            return Reason.SLOW if self._hands else Reason.SLOW_OR_HAND
        # A child who counts every longer pair is believed only where there is no time to count.
        if low <= _SHORT_COUNT and self._counts_the_longer_pairs(most):
            is_instant = (_multiple(low, self._hands) or inf) <= _INSTANT * most
            return None if is_instant else Reason.SHORT_COUNT
        return None

    def may_be_making_ten(self, low: int, most: float) -> bool:
        """Whether a pair's times are within `most` times those of making ten."""
        marks = {each: log(exp(each.longest) + _MAKING_TEN) for each in self._paces}
        return (_multiple(low, marks) or inf) <= most

    def slowing(self, low: int, end: int, misses: int) -> float:
        """The usual time since the piece `end`, as a multiple of the usual time before it."""
        lags = [_MISS] * misses
        for setting, pace in self._paces.items():
            times = setting.timed[low]
            before = times.between(end)
            mark = max(pace, _usual(before)) if before else pace
            lags += [min(time - mark, _MISS) for time in times.between(self._start, end)]
        return exp(_usual(lags)) if lags else 1

    def _counts_the_longer_pairs(self, most: float) -> bool:
        longer = (pair.low for pair in pairs_of(self._total) if pair.low > _SHORT_COUNT)
        return min(filter(None, map(self.slowness, longer)), default=0) > most
