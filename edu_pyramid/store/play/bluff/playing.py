"""Storing a table's events in one order, whoever sends them, and letting its robots play."""

import secrets
from collections.abc import Sequence
from datetime import timedelta
from functools import lru_cache

from sqlalchemy import select, update

from edu_pyramid.bluff import opening, rules
from edu_pyramid.bluff.events import Event
from edu_pyramid.bluff.house import HouseRules
from edu_pyramid.bluff.robots import Strength, robot_event
from edu_pyramid.bluff.rules import Game, OutOfTurnError, Phase
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import BluffTable, Seat
from edu_pyramid.store.play.bluff import results

#: Long enough for a child to see what a robot is answering.
ROBOT_PAUSE = timedelta(seconds=1.5)
_SAVE_SEEN_EVERY = timedelta(seconds=6)
_GONE_AFTER = timedelta(seconds=20)
#: How long a player who is still there may keep the others waiting.
_PATIENCE = timedelta(minutes=2)


def game_at(table: BluffTable, seats: Sequence[Seat]) -> Game:
    return _replayed(table.id, table.event_count, len(seats))[0]


@lru_cache(maxsize=256)
def _replayed(table_id: str, count: int, players: int) -> tuple[Game, tuple[Event, ...]]:
    """Stored events never change, so every seat's polls can share one replay."""
    stored = select(BluffTable.house, BluffTable.cards, BluffTable.events).filter_by(id=table_id)
    house, cards, events = db.session.execute(stored).one()
    game = rules.replay(HouseRules(**house), (cards or "").split(), players, events[:count])
    return game, tuple(events[:count])


def _store(table: BluffTable, seats: Sequence[Seat], wanted: Sequence[Event]) -> bool:
    """Append the events to the table's. Returns False if another request stored some first."""
    game, stored = _replayed(table.id, table.event_count, len(seats))
    events = list(stored)
    for event in wanted:
        events.append(game.with_refill(event, secrets.SystemRandom()))
        game = game.after(events[-1])
    changes = {"events": events, "event_count": len(events), "over": game.phase is Phase.OVER}
    unchanged = update(BluffTable).filter_by(id=table.id, event_count=len(stored))
    done = unchanged.values(**changes, changed_at=now()).returning(BluffTable.id)
    if db.session.scalar(done, execution_options={"synchronize_session": "fetch"}) is None:
        db.session.refresh(table)
        return False
    if game.phase is Phase.OVER:
        results.record(table, game, seats, [is_stood_in_for(seat) for seat in seats])
    return True


def act(table: BluffTable, seats: Sequence[Seat], turn: int, event: Event) -> None:
    """Store a player's action, retrying while others who act in the same turn store theirs."""
    # This may be the move that ends the game, and it is the player's own.
    seat = seats[event["seat"]]
    while game_at(table, seats).turn == turn:
        seat.away, seat.seen_at = False, now()
        if _store(table, seats, [event]):
            seat.played = seat.played or event["kind"] != "ready"
            return
    raise OutOfTurnError


def is_stood_in_for(seat: Seat) -> bool:
    return not seat.robot and (seat.away or now() - seat.seen_at > _GONE_AFTER)


def stand_ins(table: BluffTable, seats: Sequence[Seat]) -> list[bool]:
    """For each seat, whether a robot is playing for its player now."""
    game = game_at(table, seats)
    # Cards that are seen only once wait for a silent device, as they do for a slow player.
    is_only_look = not (game.flipped or game.house.open_hands)
    return [
        not table.over
        and (seat.away if is_only_look and seat.number in game.waiting else is_stood_in_for(seat))
        for seat in seats
    ]


def is_guided(table: BluffTable) -> bool:
    return opening.is_dealt((table.cards or "").split())


def guidance(table: BluffTable, game: Game, seat: int) -> Event | None:
    return opening.scripted_event(game, seat) if is_guided(table) else None


def save_last_seen(seat: Seat, seats: Sequence[Seat]) -> None:
    if now() - seat.seen_at < _SAVE_SEEN_EVERY:
        return
    # Where everyone fell silent, the server or the Wi-Fi was away, and the others get their time.
    all_silent = all(now() - each.seen_at > _GONE_AFTER for each in seats if not each.robot)
    for each in seats if all_silent else [seat]:
        each.seen_at = now()


def hold(table: BluffTable) -> None:
    """Restart the wait for a slow player, since nobody can act while the class is paused."""
    if now() - table.changed_at > _SAVE_SEEN_EVERY:
        table.changed_at = now()


def let_robots_play(table: BluffTable, seats: Sequence[Seat]) -> None:
    """Polls drive the robots, so no thread holds a table. With nobody there, it rests."""
    game, waited = game_at(table, seats), now() - table.changed_at
    away = stand_ins(table, seats)
    present = {seat.number for seat in seats if not (seat.robot or away[seat.number])}
    if waited > _PATIENCE and present - game.waiting:
        for number in present & game.waiting:
            seats[number].away = True
        present -= game.waiting
    due = game.phase in (Phase.LOOK, Phase.CLAIM) or waited >= ROBOT_PAUSE
    if present and due and (robots := sorted(game.waiting - present)):
        events: list[Event] = []
        for number in robots:
            # Each robot hears the claim before its own, so that they do not all name one player.
            game = game.after(events[-1]) if events else game
            strength = Strength(seats[number].robot or Strength.EASY)
            scripted = guidance(table, game, number)
            events.append(scripted or robot_event(game, number, strength, table.secret))
        _store(table, seats, events)
