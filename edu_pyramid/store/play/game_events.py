"""Storing a game's events exactly once.

This runs for every tap in a school, so its statements are built once and skip the ORM, which
took more time than all the rest.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import bindparam, select, update

from edu_pyramid.solitaire.events import Event, copied_moves, is_try
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Child, Game, Sitting, deal_of
from edu_pyramid.store.play import waiting
from edu_pyramid.store.play.games import ConflictError, copy_for_companion, derived_fields
from edu_pyramid.store.play.players import Player

#: A longer pause ends a sitting.
BREAK = timedelta(hours=1)


class Log(NamedTuple):
    """A game, as far as adding to it needs."""

    id: str
    token: str
    child_id: str | None
    guest_key: str | None
    classroom_id: str | None
    partners: bool
    companion_id: str | None
    cards: str
    piles: int
    rows: int
    total: int
    frames: list[int]
    events: list[Event]
    tries: int
    score: int
    over: bool
    par: int | None
    started_at: datetime
    played_at: datetime
    earlier_sittings: list[Sitting] | None


_GAMES = Game.metadata.tables["games"]
_THIS_GAME = _GAMES.c.id == bindparam("game_id")
_READ = select(*(_GAMES.c[name] for name in Log._fields)).where(_THIS_GAME)
_WRITE = update(_GAMES).where(_THIS_GAME, _GAMES.c.event_count == bindparam("checked"))


def log_of(game_id: str) -> Log | None:
    row = db.session.connection().execute(_READ, {"game_id": game_id}).first()
    return Log._make(row) if row else None


def append(log: Log, start: int, batch: Sequence[Event], played_at: datetime) -> Log:
    """Store the batch's new events, or none of them. Those stored already count once."""
    while new := _unstored(log.events, start, batch):
        events = [*log.events, *new]
        derived = derived_fields(deal_of(log), events, log.frames)
        changes = {"events": events, "arrived_at": now(), **derived, **_dates(log, new, played_at)}
        unchanged = {"game_id": log.id, "checked": len(log.events)}
        if db.session.connection().execute(_WRITE, changes | unchanged).rowcount:
            _remember_sheet(log, new)
            if derived["tries"] and log.classroom_id and not log.tries:
                _set_aside_earlier_copies(log)
            if derived["over"] and log.companion_id:
                copy_for_companion(log.id)
            return log._replace(events=events, score=derived["score"], over=derived["over"])
        # Another request got there first: check the batch against what that one stored.
        if (latest := log_of(log.id)) is None:
            raise ConflictError("the game has been deleted")
        log = latest
    return log


def _dates(log: Log, new: Sequence[Event], played_at: datetime) -> dict[str, Any]:
    """Practice stays on the day that it was done, however late the game is opened again."""
    if not any(map(is_try, new)):
        return {}
    if not any(map(is_try, log.events)):
        return {"played_at": played_at}
    dates: dict[str, Any] = {"played_at": max(played_at, log.played_at)}
    if played_at - log.played_at > BREAK:
        earlier = log.earlier_sittings or []
        ms = sum(event["ms"] for event in log.events) - sum(each["ms"] for each in earlier)
        dates["earlier_sittings"] = [*earlier, Sitting(played_at=log.played_at.isoformat(), ms=ms)]
    return dates


def _unstored(stored: Sequence[Event], start: int, batch: Sequence[Event]) -> Sequence[Event]:
    if start > len(stored):
        raise ConflictError(f"the next event is {len(stored)}, so {start} leaves a gap")
    for index, (known, sent) in enumerate(zip(stored[start:], batch, strict=False), start):
        if known != sent:
            raise ConflictError(f"event {index} differs from the one that is stored")
    return batch[len(stored) - start :]


def _set_aside_earlier_copies(log: Log) -> None:
    """A game that was carried over from another session now goes on here, and only here."""
    if copied_moves(log.events):
        earlier = waiting.copies_of(log.cards, log.partners) & (Game.id != log.id)
        waiting.set_aside(Player(log.child_id, classroom_id=log.classroom_id), earlier)


def _remember_sheet(log: Log, new: Sequence[Event]) -> None:
    # With no time taken, the page opened the sheet and the child did not.
    choices = [event["sheet"] for event in new if "sheet" in event and event["ms"]]
    if choices and log.child_id:
        db.session.execute(
            update(Child).where(Child.id == log.child_id).values(sheet_open=choices[-1])
        )


def add_to(game: Game, events: Sequence[Event], played_at: datetime) -> None:
    """Store a game's events from its first, and bring the object up to date."""
    if log := log_of(game.id):
        append(log, 0, events, played_at)
        db.session.refresh(game)
