"""The one judgement: how far each pair has come, and why we say so."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from math import log
from operator import mul
from typing import NamedTuple

from edu_pyramid.learning.evidence import Counts, Played, added_up
from edu_pyramid.learning.pace import Recall, Weighted, recall
from edu_pyramid.learning.pairs import Pair, pairs_of
from edu_pyramid.learning.stages import Finding, Findings, Reason, Stage
from edu_pyramid.learning.take_aways import take_away_stages

#: Raise it whenever the same evidence would give different findings. Kept ones are then rebuilt.
VERSION = 1
#: How many of the latest games, and of the latest rounds, are read for each total.
RECENT = 12
#: A full game leaves the first share of their weight to earlier games, and the second to earlier
#: rounds. A round does the same the other way about. A short one leaves more.
_FADE_OWN, _FADE_OTHER, _FULL = 0.8, 0.93, 12
#: Play also fades with each day between it and the newest, up to a point.
_FADE_DAILY, _MOST_DAYS = 0.98, 60
#: Tries at a pair before anything is said of it, and misses before it is called trouble.
_ENOUGH_TRIES, _ENOUGH_MISSES = 3, 3
#: Where over a quarter of all tries are wrong, a few right ones could be luck.
_ENOUGH_IF_GUESSING = 8
#: A pair is not yet worked out while more than these shares of its tries, or of the bare ones,
#: are missed.
_MOST_MISSED, _MOST_MISSED_BARE = 0.32, 0.4
#: By heart needs this many right answers to bare numerals, with no more than this share missed,
#: and at least this chance that their times are those of remembering.
_ENOUGH_BARE, _MOST_SLIPS, _SURE = 4, 0.2, 0.55
#: Under this chance of remembering, the report says that the child seems to count.
_COUNTS = 0.5
#: The log odds of counting, for each wrong answer and each right one: counters slip more often.
_WRONG_ODDS, _RIGHT_ODDS = 0.7 * log(0.12 / 0.04), 0.7 * log(0.88 / 0.96)
#: Some counters never slip, so being right says little.
_LEAST_ODDS = -0.1
#: The share of a pair's matches that may be passed by, beyond the child's habit, while it is by
#: heart and while it is worked out; and the most passing of all pairs that is taken as habit.
_PASSED_BY_HEART, _PASSED_WORKED_OUT, _HABIT = 0.18, 0.3, 0.12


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
    weighted = _weighted(pieces)
    records = {pair: _Record(pair, pieces, weighted) for pair in pairs_of(total)}
    habits = _Habits(
        _habit_of_passing(list(records.values()), weighted), _guesses(weighted), untimed
    )
    slips = {pair: each.odds_of_counting for pair, each in records.items() if each.sets_pace}
    recalls = {} if untimed else recall(total, weighted, slips)
    take_aways = take_away_stages(pieces, untimed=untimed)
    return {
        pair: record.finding(recalls.get(pair), habits, take_aways.get(pair.low, Stage.UNKNOWN))
        for pair, record in records.items()
    }


def _weighted(pieces: Sequence[Played]) -> Weighted:
    weights, weighted = {"game": 1.0, "round": 1.0}, []
    for piece in pieces:
        evidence = piece.evidence
        days = min(abs((pieces[0].day - piece.day).days), _MOST_DAYS)
        weighted.append((weights[evidence["kind"]] * _FADE_DAILY**days, evidence))
        size = min(1, sum(map(sum, evidence["counts"])) / _FULL)
        for kind in weights:
            weights[kind] *= (_FADE_OWN if kind == evidence["kind"] else _FADE_OTHER) ** size
    return weighted


def _share(part: float, rest: float) -> float:
    return part / (part + rest) if part else 0


class _Habits(NamedTuple):
    """What the child does with every pair alike."""

    passing: float
    guessing: bool
    untimed: bool


class _Record:
    """One pair's meetings. `faded` holds them weighted toward the newest."""

    def __init__(self, pair: Pair, pieces: Sequence[Played], weighted: Weighted) -> None:
        self.pieces = pieces
        self.rows = [piece.evidence["counts"][pair.low - 1] for piece in pieces]
        columns, weights = list(zip(*self.rows, strict=True)), [each[0] for each in weighted]
        self.counts = Counts(*map(sum, columns))
        self.faded = faded = Counts(*[sum(map(mul, weights, column)) for column in columns])
        self.missed = _share(faded.mistakes + faded.asked, faded.good)
        self.missed_bare = _share(faded.wrong + faded.asked, faded.right)
        self.passed = _share(faded.overlooked, faded.good + faded.mistakes + faded.asked)
        self.odds_of_counting = max(
            _LEAST_ODDS, faded.wrong * _WRONG_ODDS + faded.right * _RIGHT_ODDS
        )
        self.sets_pace = self.missed_bare <= _MOST_MISSED

    def finding(self, recalled: Recall | None, habits: _Habits, take_away: Stage) -> Finding:
        slowness = recalled and round(recalled.slowness, 1)
        chance = 1 if habits.untimed else recalled.chance if recalled else 0
        stage, reason = self._judge(chance, habits)
        return Finding(
            stage, reason, self.counts, slowness, self._is_steady(), take_away, habits.untimed
        )

    def _judge(self, chance: float, habits: _Habits) -> tuple[Stage, Reason]:
        counts, faded = self.counts, self.faded
        fault = Reason.ASKS if faded.asked > faded.mistakes else Reason.MISTAKES
        passed = self.passed - habits.passing if self._passing_counts() else 0
        is_failing = self.missed > _MOST_MISSED or self.missed_bare > _MOST_MISSED_BARE
        if is_failing and not self._works_with_help(passed):
            if counts.mistakes + counts.asked >= _ENOUGH_MISSES:
                return Stage.NOT_YET, fault
            if self.missed > _MOST_MISSED:
                return Stage.UNKNOWN, Reason.TOO_LITTLE
        if passed > _PASSED_WORKED_OUT:
            return Stage.NOT_YET, Reason.OVERLOOKED
        if counts.good < (_ENOUGH_IF_GUESSING if habits.guessing else _ENOUGH_TRIES):
            return Stage.UNKNOWN, Reason.TOO_LITTLE
        if self.missed_bare > _MOST_SLIPS:
            is_plain = counts.wrong + counts.asked >= _ENOUGH_MISSES
            return Stage.WORKS_IT_OUT, fault if is_plain else Reason.UNCONFIRMED
        if passed and self.passed - min(habits.passing, _HABIT) > _PASSED_BY_HEART:
            return Stage.WORKS_IT_OUT, Reason.OVERLOOKED
        if counts.right < _ENOUGH_BARE:
            return Stage.WORKS_IT_OUT, Reason.UNCONFIRMED
        if chance < _COUNTS:
            return Stage.WORKS_IT_OUT, Reason.SLOW
        if chance < _SURE or len(self._days_right()) < 2:
            return Stage.WORKS_IT_OUT, Reason.UNCONFIRMED
        return Stage.BY_HEART, Reason.BY_HEART

    def _works_with_help(self, passed: float) -> bool:
        """Whether the pair goes well with help in sight, however the bare questions went."""
        faded = self.faded
        missed = _share(faded.wrong_aided + faded.asked, faded.aided)
        return faded.aided >= _ENOUGH_TRIES and missed <= _MOST_SLIPS and passed <= _HABIT

    def _passing_counts(self) -> bool:
        """Whether passed matches count against the pair.

        A match may be passed on purpose, so they count only until its questions have gone well.
        """
        asked = added_up(
            row
            for row, piece in zip(self.rows, self.pieces, strict=True)
            if piece.evidence["kind"] == "round"
        )
        went_well = asked.good >= max(_ENOUGH_TRIES - 1, 2 * asked.mistakes)
        return not went_well and sum(1 for row in self.rows if row[-1]) >= _ENOUGH_MISSES

    def _days_right(self) -> set[date]:
        return {piece.day for row, piece in zip(self.rows, self.pieces, strict=True) if row[0]}

    def _is_steady(self) -> bool:
        """Whether three in four went well, in the latest play that holds enough tries."""
        good = bad = 0
        for row in self.rows:
            counts = Counts(*row)
            good, bad = good + counts.good, bad + counts.mistakes + counts.asked
            if good + bad >= _ENOUGH_TRIES:
                return good >= 3 * bad
        return False


def _habit_of_passing(records: Sequence[_Record], weighted: Weighted) -> float:
    """The share of matches that the child passes by out of habit.

    Passing lone tens, or a little of every pair alike, is a way of playing and shows no gap.
    """
    taken, passed, *_none = added_up(each.get("lone", (0, 0)) for _weight, each in weighted)
    usual = sorted(record.passed for record in records)[(len(records) - 1) // 2]
    return min(usual, max(_HABIT, _share(passed, taken)))


def _guesses(weighted: Weighted) -> bool:
    wrong = sum(weight * len(each["mix_ups"]) for weight, each in weighted)
    good = sum(weight * (row[0] + row[1]) for weight, each in weighted for row in each["counts"])
    return wrong > good / 3
