"""Which pairs a child knows by heart, and why we say so."""

from collections.abc import Sequence
from enum import StrEnum
from math import exp, hypot, log
from operator import mul
from typing import NamedTuple

from edu_pyramid.learning.evidence import Counts, Evidence
from edu_pyramid.learning.pace import slowness
from edu_pyramid.learning.pairs import Pair, pairs_of

#: How many of the latest games and rounds are read, for each total.
RECENT = 12
#: A full game leaves this share of their weight to those before it; a short one leaves more.
_FADE, _FULL_GAME = 0.75, 10
#: Meetings with a pair before anything is said of it.
_ENOUGH_SEEN = 4
#: Fluency needs this many unaided right answers, from more than one game or round.
_ENOUGH_RIGHT = 5
#: The share, or the slowness, at which each doubt counts as 1.
_WRONG, _ASKED, _WITH_SHEET, _OVERLOOKED, _SLOW = 0.23, 0.35, 0.6, 0.18, log(1.4)
#: A little under 1, since calling a pair fluent too soon is the worse mistake.
_ENOUGH_DOUBT = 0.93
#: The most overlooking that is put down to habit.
_HABIT = 0.1


class Status(StrEnum):
    UNKNOWN = "unknown"
    LEARNING = "learning"
    FLUENT = "fluent"


class Reason(StrEnum):
    TOO_LITTLE = "too_little"
    MISTAKES = "mistakes"
    OVERLOOKED = "overlooked"
    SLOW = "slow"
    ASKS = "asks"
    SHEET = "sheet"
    BY_HEART = "by_heart"


class Finding(NamedTuple):
    """The counts are plain ones, over the latest `RECENT` games and rounds."""

    status: Status = Status.UNKNOWN
    reason: Reason = Reason.TOO_LITTLE
    #: Right at the first try, with no help.
    right: int = 0
    #: Right at the first try, with the pair in sight on the sheet.
    with_sheet: int = 0
    #: Taken after a hint, or after opening the sheet to look.
    asked: int = 0
    wrong: int = 0
    overlooked: int = 0
    #: Time taken as a multiple of the child's own pace, where it was measured.
    slowness: float | None = None
    #: The last few meetings went well, with the sheet or without.
    steady: bool = False

    @property
    def seen(self) -> int:
        return self.right + self.with_sheet + self.asked + self.wrong + self.overlooked


Findings = dict[Pair, Finding]


def assess(history: Sequence[Evidence]) -> Findings:
    """From evidence oldest first: the pairs of ten, then those of any other total played."""
    newest_first: dict[int, list[Evidence]] = {10: []}
    for piece in reversed(history):
        if len(pieces := newest_first.setdefault(piece["total"], [])) < RECENT:
            pieces.append(piece)
    findings: Findings = {}
    for total in sorted(newest_first, key=lambda total: (total != 10, total)):
        findings |= _assess_total(total, newest_first[total])
    return findings


def pairs_with(status: Status, findings: Findings, total: int) -> list[Pair]:
    return [
        pair for pair, found in findings.items() if (pair.total, found.status) == (total, status)
    ]


def is_fluent(total: int, findings: Findings) -> bool:
    return all(findings.get(pair, Finding()).status is Status.FLUENT for pair in pairs_of(total))


def _assess_total(total: int, pieces: list[Evidence]) -> Findings:
    pairs = pairs_of(total)
    if not pieces:
        return dict.fromkeys(pairs, Finding())
    weights = [1.0]
    for piece in pieces[:-1]:
        meetings = sum(map(sum, piece["counts"]))
        weights.append(weights[-1] * _FADE ** min(1, meetings / _FULL_GAME))
    rows = {pair: [piece["counts"][pair.low - 1] for piece in pieces] for pair in pairs}
    doubts = {pair: _doubts(weights, rows[pair]) for pair in pairs}
    _allow_for_carelessness(doubts)
    wrong = {pair: doubts[pair][Reason.MISTAKES] * _WRONG for pair in pairs}
    slow = slowness(total, list(zip(weights, pieces, strict=True)), wrong)
    return {pair: _judge(rows[pair], doubts[pair], slow.get(pair)) for pair in pairs}


def _doubts(weights: list[float], rows: list[list[int]]) -> dict[Reason, float]:
    """Each doubt about a pair, on one scale."""
    right, with_sheet, asked, wrong, overlooked = (
        sum(map(mul, weights, column)) for column in zip(*rows, strict=True)
    )
    tries = right + with_sheet + asked + wrong or 1
    return {
        Reason.MISTAKES: wrong / tries / _WRONG,
        Reason.ASKS: asked / tries / _ASKED,
        Reason.OVERLOOKED: overlooked / (tries + overlooked) / _OVERLOOKED,
        Reason.SHEET: (with_sheet / tries / _WITH_SHEET) ** 2,
    }


def _allow_for_carelessness(doubts: dict[Pair, dict[Reason, float]]) -> None:
    """Some overlooking of every pair alike is a habit of play, and no gap in knowledge."""
    rates = sorted(each[Reason.OVERLOOKED] for each in doubts.values())
    habit = min(rates[(len(rates) - 1) // 2], _HABIT / _OVERLOOKED)
    for each in doubts.values():
        each[Reason.OVERLOOKED] = max(0, each[Reason.OVERLOOKED] - habit)


def _judge(rows: list[list[int]], doubts: dict[Reason, float], slow: float | None) -> Finding:
    counts = Counts(*map(sum, zip(*rows, strict=True)))
    doubts = doubts | {Reason.SLOW: max(0, slow or 0) / _SLOW}
    if sum(counts) < _ENOUGH_SEEN:
        status, reason = Status.UNKNOWN, Reason.TOO_LITTLE
    elif hypot(*doubts.values()) >= _ENOUGH_DOUBT:
        status, reason = Status.LEARNING, max(doubts, key=doubts.__getitem__)
    elif counts.right >= _ENOUGH_RIGHT and counts.right > max(row[0] for row in rows):
        status, reason = Status.FLUENT, Reason.BY_HEART
    elif counts.with_sheet:
        status, reason = Status.LEARNING, Reason.SHEET
    else:
        status, reason = Status.UNKNOWN, Reason.TOO_LITTLE
    times = None if slow is None else round(exp(slow), 1)
    return Finding(status, reason, *counts, slowness=times, steady=_is_steady(rows))


def _is_steady(rows: list[list[int]]) -> bool:
    """In the latest games that hold enough tries, three in four went well."""
    good = bad = 0.0
    for right, with_sheet, asked, wrong, overlooked in rows:
        good += right + with_sheet
        bad += asked + wrong + overlooked / 2
        if good + bad >= _ENOUGH_SEEN:
            return good >= 3 * bad
    return False
