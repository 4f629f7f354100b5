"""The one judgement: how far each pair has come, and why we say so.

A stage is earned by one test, and kept by an easier one. So a bad day moves nothing, while a pair
that is really forgotten soon falls.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate
from operator import sub
from typing import NamedTuple

from edu_pyramid.learning.evidence import Counts, Played, added_up
from edu_pyramid.learning.pace import Pace, Timings
from edu_pyramid.learning.pairs import Pair, pairs_of, row_of
from edu_pyramid.learning.stages import Finding, Findings, Reason, Stage
from edu_pyramid.learning.take_aways import take_away_stages

#: Raise it whenever the same evidence would give different findings. Kept ones are then rebuilt.
VERSION = 2
#: How many of the latest games, and of the latest rounds, are read for each total.
RECENT = 24
#: How many of a pair's latest tries are read for its times, its mistakes, and for forgetting.
_LONG_RUN, _TRIES, _LATELY = 24, 12, 6

#: Right tries before a pair is worked out, and misses before it is called trouble.
_ENOUGH = 3
#: A child who often misses other pairs too may be guessing, so each miss needs this many right.
_ENOUGH_IF_GUESSING = 5
#: Right answers from bare numerals before a pair is by heart.
_ENOUGH_BARE = 4
#: Passing this share of every pair's matches is a way of playing.
_HABIT = 0.12


class _Test(NamedTuple):
    """The most that each measure may be."""

    #: The share of tries that are missed, or of matches that are passed by, while worked out.
    missed: float
    #: The same share while by heart.
    slips: float
    #: The usual time while by heart, as a multiple of the child's pace.
    slowness: float
    #: The usual time of the very latest tries while by heart, as a multiple of that before them.
    slowing: float


#: The reasons that speak only of time.
_SLOW = (Reason.SLOW, Reason.SLOW_OR_HAND, Reason.SLOWER_THAN_OTHERS, Reason.SHORT_COUNT)

_TO_EARN = _Test(missed=0.26, slips=0.2, slowness=1.2, slowing=1.3)
_TO_KEEP = _Test(missed=0.45, slips=0.34, slowness=1.45, slowing=1.5)


def assess(history: Sequence[Played], *, untimed: bool = False) -> Findings:
    """From play oldest first: the pairs of ten, then those of any other total played.

    `untimed` is for a child whose times show how they move, and not how they think.
    """
    findings: Findings = {}
    for total, pieces in recent_by_total(history).items():
        findings |= assess_total(total, pieces, untimed=untimed)
    return findings


def recent_by_total(history: Sequence[Played]) -> dict[int, list[Played]]:
    """The games and rounds that are read, newest first. Ten comes first."""
    by_total: dict[int, list[Played]] = {10: []}
    read: dict[tuple[int, str], int] = defaultdict(int)
    for piece in reversed(history):
        total, kind = piece.evidence["total"], piece.evidence["kind"]
        read[total, kind] += 1
        if kind != "lesson" and read[total, kind] <= RECENT:
            by_total.setdefault(total, []).append(piece)
    return dict(sorted(by_total.items(), key=lambda item: (item[0] != 10, item[0])))


def assess_total(total: int, pieces: Sequence[Played], *, untimed: bool = False) -> Findings:
    """From one total's recent games and rounds, newest first."""
    if not pieces:
        return dict.fromkeys(pairs_of(total), Finding())
    judge = _Judge(total, pieces, untimed)
    pace = judge.pace_at(0)
    take_aways = take_away_stages(pieces, None if untimed else pace.longest_answer_ms)
    findings = {}
    for pair in pairs_of(total):
        record, slowness = judge.records[pair.low], None if untimed else pace.slowness(pair.low)
        findings[pair] = Finding(
            *judge.verdict(pair),
            counts=record.since(0),
            slowness=slowness and round(slowness, 1),
            steady=record.is_steady(),
            take_away=take_aways.get(pair.low, Stage.UNKNOWN),
            untimed=untimed,
        )
    return findings


def _share(part: float, rest: float) -> float:
    return part / (part + rest) if part else 0


def _missed(counts: Counts) -> float:
    return _share(counts.misses, counts.good)


def _missed_bare(counts: Counts) -> float:
    return _share(counts.wrong + counts.asked, counts.right)


def _passed(counts: Counts) -> float:
    return _share(counts.overlooked, counts.good + counts.misses)


class _Record:
    """One pair's meetings. A `start` is the index of the newest piece to look at."""

    def __init__(self, pair: Pair, pieces: Sequence[Played]) -> None:
        self._pieces = pieces
        index = row_of(pair.low, pair.total)
        self._rows = [piece.evidence["counts"][index] for piece in pieces]
        columns = (accumulate(column, initial=0) for column in zip(*self._rows, strict=True))
        self._sums = list(zip(*columns, strict=True))
        self._tries = [sum(sums[:-1]) for sums in self._sums]
        self._bare_tries = [sums[0] + sums[2] + sums[3] for sums in self._sums]

    def since(self, start: int, end: int = -1) -> Counts:
        return Counts(*map(sub, self._sums[end], self._sums[start]))

    def end_of(self, start: int, tries: int, *, bare: bool = False) -> int:
        """The index past the fewest pieces that hold that many tries."""
        sums = self._bare_tries if bare else self._tries
        return min(bisect_left(sums, sums[start] + tries), len(self._rows))

    def latest(self, start: int, tries: int = _TRIES, *, bare: bool = False) -> Counts:
        return self.since(start, self.end_of(start, tries, bare=bare))

    def is_right_on_two_days(self, start: int) -> bool:
        pieces = zip(self._rows[start:], self._pieces[start:], strict=True)
        days = (piece.day for row, piece in pieces if row[0])
        first = next(days, None)
        return any(day != first for day in days)

    def is_steady(self) -> bool:
        """Whether three in four went well, in the latest play that holds enough tries."""
        counts = self.latest(0, _ENOUGH)
        return counts.good + counts.misses >= _ENOUGH and _missed(counts) <= 0.25

    def is_passed_for_a_reason(self) -> bool:
        """A match may be passed on purpose, so passes count only until its questions go well."""
        pieces = zip(self._rows, self._pieces, strict=True)
        asked = added_up(row for row, piece in pieces if piece.evidence["kind"] == "round")
        went_well = asked.good >= max(_ENOUGH - 1, 2 * asked.mistakes)
        return went_well or sum(1 for row in self._rows if row[-1]) < _ENOUGH


class _Judge:
    def __init__(self, total: int, pieces: Sequence[Played], untimed: bool) -> None:
        self.untimed = untimed
        self.records = {pair.low: _Record(pair, pieces) for pair in pairs_of(total)}
        self.timings = Timings(total, pieces)
        self._paces: dict[int, Pace] = {}
        self._guessing: dict[int, bool] = {}
        #: The index of the newest piece of each day, newest first.
        self.days = [i for i, each in enumerate(pieces) if not i or each.day != pieces[i - 1].day]
        latest = [record.latest(0) for record in self.records.values()]
        # Passing lone tens, or a little of every pair alike, is a way of playing and shows no gap.
        taken, passed, *_none = added_up(each.evidence.get("lone", (0, 0)) for each in pieces)
        usual = sorted(map(_passed, latest))[(len(latest) - 1) // 2]
        self.habit = min(usual, max(_HABIT, _share(passed, taken)))
        self.overlooked = {
            low for low, each in self.records.items() if not each.is_passed_for_a_reason()
        }

    def is_guessing_at(self, start: int) -> bool:
        if start not in self._guessing:
            counts = added_up(each.latest(start, _LONG_RUN) for each in self.records.values())
            self._guessing[start] = _share(counts.mistakes, counts.good) > _TO_EARN.slips
        return self._guessing[start]

    def pace_at(self, start: int) -> Pace:
        if start not in self._paces:
            # A right guess is quick too, so a pair that is often missed is not timed.
            ends = {
                low: record.end_of(start, _LONG_RUN, bare=True)
                for low, record in self.records.items()
                if _missed_bare(record.latest(start, bare=True)) <= _TO_KEEP.slips
            }
            self._paces[start] = Pace(self.timings, start, ends)
        return self._paces[start]

    def verdict(self, pair: Pair) -> tuple[Stage, Reason]:
        stage, reason = self._stage(pair.low)
        is_only_slow = stage is Stage.WORKS_IT_OUT and reason in _SLOW
        if pair.crosses_ten and is_only_slow and self._makes_ten(pair.low):
            return stage, Reason.MAKES_TEN
        return stage, reason

    def _makes_ten(self, low: int) -> bool:
        """Like a stage, it is earned by one test and kept by an easier one."""
        return self.pace_at(0).may_be_making_ten(low, _TO_KEEP.slowness) and any(
            self.records[low].since(start).right >= _ENOUGH_BARE
            and self.pace_at(start).may_be_making_ten(low, _TO_EARN.slowness)
            for start in self.days
        )

    def _stage(self, low: int) -> tuple[Stage, Reason]:
        """The highest stage that was earned on some day, and that the easier test still allows."""
        earned, reason = self._test(low, 0, _TO_EARN)
        if earned is Stage.BY_HEART:
            return earned, reason
        kept, kept_reason = self._test(low, 0, _TO_KEEP)
        stage: Stage = earned
        for start in self.days[1:]:
            if not kept.is_above(stage):
                break
            then = min(kept, self._test(low, start, _TO_EARN)[0], key=Stage.rank)
            stage = max(stage, then, key=Stage.rank)
        return stage, kept_reason if stage is kept is not earned else reason

    def _test(self, low: int, start: int, most: _Test) -> tuple[Stage, Reason]:
        record = self.records[low]
        latest, bare = record.latest(start), record.latest(start, bare=True)
        long_run = record.latest(start, _LONG_RUN)
        fault = Reason.ASKS if latest.asked > latest.mistakes else Reason.MISTAKES
        passing = _passed(long_run) if low in self.overlooked else 0
        goes_well_with_help = (
            latest.aided >= _ENOUGH
            and _share(long_run.wrong_aided + long_run.asked, long_run.aided) <= most.slips
            and passing - self.habit <= _HABIT
        )
        missed = max(_missed(latest), _missed_bare(latest))
        # A guesser has lucky runs, so earlier misses are forgiven only after a nearly clean one.
        if latest.misses > 1:
            missed = max(missed, _missed(long_run))
        if missed > most.missed and not goes_well_with_help:
            if latest.misses >= _ENOUGH:
                return Stage.NOT_YET, fault
            if _missed(latest) > most.missed:
                return Stage.UNKNOWN, Reason.TOO_LITTLE
        if passing - self.habit > _TO_EARN.missed:
            return Stage.NOT_YET, Reason.OVERLOOKED
        if latest.good < _ENOUGH:
            return Stage.UNKNOWN, Reason.TOO_LITTLE
        if most is _TO_EARN and self.is_guessing_at(start):
            misses = 0 if goes_well_with_help and not latest.wrong_aided else latest.mistakes
            if latest.good < _ENOUGH_IF_GUESSING * (1 + misses):
                is_plain = latest.mistakes >= _ENOUGH
                return (Stage.NOT_YET, fault) if is_plain else (Stage.UNKNOWN, Reason.TOO_LITTLE)
        if _missed_bare(bare) > most.slips:
            is_plain = bare.wrong + bare.asked >= _ENOUGH
            return Stage.WORKS_IT_OUT, fault if is_plain else Reason.SLIPPED
        if passing - min(self.habit, _HABIT) > _TO_EARN.slips:
            return Stage.WORKS_IT_OUT, Reason.OVERLOOKED
        doubt = self._doubt(low, start, most)
        return (Stage.WORKS_IT_OUT, doubt) if doubt else (Stage.BY_HEART, Reason.BY_HEART)

    def _doubt(self, low: int, start: int, most: _Test) -> Reason | None:
        """Why a pair that is nearly always right is not by heart."""
        record = self.records[low]
        if record.since(start).right < _ENOUGH_BARE:
            return Reason.UNCONFIRMED
        pace = None if self.untimed else self.pace_at(start)
        if pace and (doubt := pace.doubt(low, most.slowness)):
            return doubt
        end = record.end_of(start, _LATELY, bare=True)
        lately = record.since(start, end)
        misses = lately.wrong + lately.asked
        if misses >= _ENOUGH or (pace and pace.slowing(low, end, misses) > most.slowing):
            return Reason.LATELY
        return None if record.is_right_on_two_days(start) else Reason.ONE_DAY
