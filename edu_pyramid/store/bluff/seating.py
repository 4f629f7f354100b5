"""Opening a table, taking its seats, and dealing."""

import secrets
from collections.abc import Sequence
from math import ceil
from typing import Any

from sqlalchemy import delete, select, update

from edu_pyramid.bluff.house import FEWEST_PLAYERS, HouseRules
from edu_pyramid.bluff.robots import Strength
from edu_pyramid.store import codes
from edu_pyramid.store.children import AVATARS
from edu_pyramid.store.database import db, now, upsert
from edu_pyramid.store.models import BluffTable, Pupil, Seat

_CODE_LENGTH = 6
_CLASS_TABLE_SIZE = 4


def open_table(house: HouseRules, **opener: str | None) -> BluffTable:
    while True:
        insert = upsert(BluffTable).values(
            code=codes.new_secret(_CODE_LENGTH), house=house._asdict(), **opener
        )
        table: BluffTable | None = db.session.scalar(
            insert.on_conflict_do_nothing().returning(BluffTable)
        )
        if table:
            return table


def with_code(code: str) -> BluffTable | None:
    return db.session.scalar(select(BluffTable).filter_by(code=codes.tidy(code), session_id=None))


def seats_at(table: BluffTable) -> list[Seat]:
    return list(db.session.scalars(select(Seat).filter_by(table_id=table.id).order_by(Seat.number)))


def _hold_lobby(table: BluffTable) -> bool:
    """Lock the table's row, so that seats change one at a time. False once it has started."""
    waiting = update(BluffTable).filter_by(id=table.id, cards=None).values(changed_at=now())
    return db.session.scalar(waiting.returning(BluffTable.id)) is not None


def sit(table: BluffTable, avatar: str | None = None, **whose: Any) -> bool:
    """False where the table is full or has started. Sitting down twice gives one seat."""
    if not _hold_lobby(table):
        return False
    seats = seats_at(table)
    if "robot" not in whose and any(is_of(seat, whose) for seat in seats):
        return True
    if len(seats) >= HouseRules(**table.house).most_players:
        return False
    taken = {seat.avatar for seat in seats}
    avatar = avatar or secrets.choice([each for each in AVATARS if each not in taken])
    number = seats[-1].number + 1 if seats else 0
    db.session.add(Seat(table_id=table.id, number=number, avatar=avatar, **whose))
    return True


def is_of(seat: Seat, whose: dict[str, Any]) -> bool:
    """The first of `whose` names the player: a child, an adult or a device."""
    name, value = next(iter(whose.items()))
    return bool(getattr(seat, name) == value)


def remove(table: BluffTable, seat_id: str) -> None:
    if _hold_lobby(table):
        db.session.execute(delete(Seat).filter_by(table_id=table.id, id=seat_id))


def start(table: BluffTable, strength: Strength = Strength.EASY) -> None:
    """Robots fill the seats that the game still needs."""
    if not _hold_lobby(table):
        return
    for _empty in range(FEWEST_PLAYERS - len(seats_at(table))):
        sit(table, robot=strength)
    for number, seat in enumerate(seats_at(table)):
        seat.number, seat.seen_at = number, now()
    table.cards = " ".join(HouseRules(**table.house).shuffle(secrets.SystemRandom()))


def split_class(session_id: str, pupils: Sequence[Pupil], house: HouseRules) -> None:
    """Tables as even as they can be, with different neighbours each time."""
    mixed = secrets.SystemRandom().sample(pupils, len(pupils))
    count = 1 if len(mixed) <= _CLASS_TABLE_SIZE + 1 else ceil(len(mixed) / _CLASS_TABLE_SIZE)
    for first in range(count):
        table = open_table(house, session_id=session_id)
        for pupil in mixed[first::count]:
            sit(table, pupil.avatar, child_id=pupil.child_id, pupil_id=pupil.id)
        start(table)


def of_session(session_id: str) -> list[BluffTable]:
    tables = select(BluffTable).filter_by(session_id=session_id)
    return list(db.session.scalars(tables.order_by(BluffTable.created_at)))


def latest_for(whose: dict[str, Any], session_id: str | None = None) -> BluffTable | None:
    name, value = next(iter(whose.items()))
    tables = (
        select(BluffTable)
        .filter_by(session_id=session_id)
        .join(Seat)
        .where(getattr(Seat, name) == value)
    )
    return db.session.scalar(tables.order_by(BluffTable.created_at.desc()).limit(1))


def latest_of_host(adult_id: str) -> BluffTable | None:
    tables = select(BluffTable).filter_by(adult_id=adult_id)
    return db.session.scalar(tables.order_by(BluffTable.created_at.desc()).limit(1))
