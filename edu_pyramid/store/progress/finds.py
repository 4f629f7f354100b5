"""A child's finds, which follow from the pyramids that they have cleared, and where they stand."""

from collections.abc import Mapping
from datetime import date, datetime, time, tzinfo
from typing import NamedTuple

from sqlalchemy import ColumnElement, func, select

from edu_pyramid.errors import InputError, quoted
from edu_pyramid.learning.finds import FINDS, MOST_FINDS, VERSION, Collection, collect
from edu_pyramid.store.database import db, lock, now
from edu_pyramid.store.models import Child, Game
from edu_pyramid.store.play.games import COUNTED
from edu_pyramid.store.play.players import Player
from edu_pyramid.store.progress import kept

#: By a find's number: per cent across its place, and per cent down.
Spots = dict[str, list[int]]
_NUMBERS = {str(number) for number in range(FINDS)}
_MOST = 1_000_000


class Finds(NamedTuple):
    now: Collection
    #: As the day began.
    yesterday: Collection
    has_cleared_today: bool
    spots: Spots


def of(player: Player, zone: tzinfo) -> Finds:
    """Commit after it: the most that a child has ever had is kept."""
    child = db.session.get(Child, player.child_id) if player.child_id else None
    view, marks = "home" if player.sees_home else "class", (child and child.most_found) or {}
    [head_start] = marks.get(f"{view}_head_start", [0])
    before, latest, has_cleared_today = _collected(player, zone, head_start)
    most = keep(child, view, latest) if child else latest
    before = Collection(
        *(k - (new - old) for k, new, old in zip(most, latest, before, strict=True))
    )
    return Finds(most, before, has_cleared_today, (child and child.spots) or {})


def make_up_to(child: Child, zone: tzinfo, finds: int) -> None:
    """Give an imported child a head start, if their games bring fewer finds than their file says.

    Without it, their next clears would win only what they had already.
    """
    [head_start] = (child.most_found or {}).get("home_head_start", [0])
    player, owed = Player(child.id), min(finds, MOST_FINDS)
    while (short := owed - _collected(player, zone, head_start)[1].finds) > 0:
        head_start += short
        child.most_found = (child.most_found or {}) | {"home_head_start": [head_start]}


def marks_in_class(child: Child) -> dict[str, list[int]]:
    """The `most_found` of a child who keeps only their class's play."""
    marks = {key: value for key, value in (child.most_found or {}).items() if "class" in key}
    return marks | {key.replace("class", "home"): value for key, value in marks.items()}


def bring_home(in_class: Child, at_home: Child) -> None:
    """Give a family's child what they had found as a pupil."""
    marks = dict(at_home.most_found or {})
    for key, counts in marks_in_class(in_class).items():
        marks[key] = list(map(max, counts, marks.get(key, counts)))
    at_home.most_found = marks
    at_home.spots = (in_class.spots or {}) | (at_home.spots or {})


def _collected(
    player: Player, zone: tzinfo, head_start: int
) -> tuple[Collection, Collection, bool]:
    """What the clears brought by the start of today and by now, and whether any was today."""
    today = datetime.combine(now().astimezone(zone).date(), time.min, zone)
    won = player.sees(Game), COUNTED, Game.score == 0
    earlier, run = Game.played_at < today, db.session.connection().execute

    def days(when: ColumnElement[bool]) -> list[date]:
        cleared = select(Game.played_at).where(*won, when).order_by(Game.played_at)
        return [played_at.astimezone(zone).date() for played_at in run(cleared).scalars()]

    count, last = run(select(func.count(), func.max(Game.played_at)).where(*won, earlier)).one()
    results, source = kept.Results(player), (VERSION, str(zone), count, str(last), head_start)
    if counts := results.find(player, "finds", source):
        before = Collection(*counts)
    else:
        before = collect(days(earlier), Collection(finds=head_start))
        results.add(player, "finds", source, list(before))
    todays = days(~earlier)
    results.save()
    return before, collect(todays, before), bool(todays)


def keep(child: Child, view: str, collection: Collection) -> Collection:
    """A new time zone can join two days into one. What was earned stays earned all the same."""
    marks = child.most_found or {}
    most = Collection(*map(max, collection, marks.get(view, collection)))
    if list(most) != marks.get(view, [0, 0, 0]):
        child.most_found = marks | {view: list(most)}
    return most


def arrange(child_id: str, spots: Spots) -> None:
    lock(Child, child_id)
    if child := db.session.get(Child, child_id, populate_existing=True):
        child.spots = (child.spots or {}) | spots


def _are_counts(value: object, length: int, most: int) -> bool:
    return (
        isinstance(value, list)
        and len(value) == length
        and all(type(each) is int and 0 <= each <= most for each in value)
    )


def parse_spots(spots: object) -> Spots:
    if not isinstance(spots, Mapping):
        raise InputError(f'"spots" must be an object, not {quoted(spots)}')
    for number, spot in spots.items():
        if number not in _NUMBERS:
            raise InputError(f"there is no find {quoted(number)}")
        if not _are_counts(spot, 2, 100):
            raise InputError(f"a spot is two whole numbers from 0 to 100, not {quoted(spot)}")
    return dict(spots)


def parse_counts(counts: object) -> Collection:
    if not (isinstance(counts, list) and _are_counts(counts, len(Collection._fields), _MOST)):
        raise InputError(f'"found" must be three whole numbers, not {quoted(counts)}')
    return Collection(*counts)
