"""How long children have played on each day."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date, datetime, time, timedelta, tzinfo

from edu_pyramid.store.play.kind import Piece
from edu_pyramid.store.play.kinds import Which
from edu_pyramid.store.progress import history

#: The milliseconds on each day with any play. Bluff and real cards are not timed, and add none.
Days = dict[date, int]
_MINUTE_MS = 60_000


def by_child(which: Which, first: date, last: date, zone: tzinfo) -> dict[str, Days]:
    start, end = (datetime.combine(day, time.min, zone) for day in (first, last + timedelta(1)))
    pieces = defaultdict(list)
    for piece in history.between(which, start, end):
        pieces[piece.row.child_id].append(piece)
    return defaultdict(dict, {key: days_of(own, first, last, zone) for key, own in pieces.items()})


def days_of(pieces: Iterable[Piece], first: date, last: date, zone: tzinfo) -> Days:
    days: Days = {}
    for piece in pieces:
        for day, ms in piece.practice(zone).items():
            if first <= day <= last:
                days[day] = days.get(day, 0) + ms
    return days


def minutes(ms: int) -> int:
    return (ms + _MINUTE_MS // 2) // _MINUTE_MS


def minutes_in_all(days: Days) -> int:
    return minutes(sum(days.values()))


def minutes_by_day(days: Days, first_weekday: int) -> dict[date, int]:
    """Whole minutes that add up to each week's total, since odd seconds carry to its next day."""
    shown: dict[date, int] = {}
    so_far: Counter[date] = Counter()
    for day, ms in sorted(days.items()):
        week = day - timedelta((day.weekday() - first_weekday) % 7)
        shown[day] = minutes(so_far[week] + ms) - minutes(so_far[week])
        so_far[week] += ms
    return shown
