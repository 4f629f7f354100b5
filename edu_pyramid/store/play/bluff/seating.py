"""Opening a table, taking its seats, and dealing."""

import secrets
from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple, Self

from sqlalchemy import delete, select, update

from edu_pyramid.bluff import opening
from edu_pyramid.bluff.house import FEWEST_PLAYERS, FRIENDLY, HouseRules
from edu_pyramid.bluff.robots import Strength
from edu_pyramid.store import codes
from edu_pyramid.store.accounts.children import AVATARS
from edu_pyramid.store.database import db, lock, now, upsert
from edu_pyramid.store.models import BluffResult, BluffTable, Child, Pupil, Seat

_CODE_LENGTH = 6


class Sitter(NamedTuple):
    """Who sits in a seat. A child may be a pupil too, and an adult has their device recorded."""

    child_id: str | None = None
    pupil_id: str | None = None
    adult_id: str | None = None
    device: str | None = None
    robot: str | None = None

    @classmethod
    def of(cls, seat: Seat) -> Self:
        return cls(*(getattr(seat, name) for name in cls._fields))

    @property
    def key(self) -> dict[str, str]:
        """What tells them from the others at a table. Robots have nothing, as they are alike."""
        known_by = {"child_id": self.child_id, "adult_id": self.adult_id, "device": self.device}
        return next(({name: value} for name, value in known_by.items() if value), {})

    def seat_among(self, seats: Sequence[Seat]) -> Seat | None:
        key = self.key.items()
        return next((s for s in seats if any(getattr(s, name) == own for name, own in key)), None)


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


def sit(table: BluffTable, sitter: Sitter, avatar: str | None = None) -> bool:
    """False where the table is full or has started. Sitting down twice gives one seat."""
    if not _hold_lobby(table):
        return False
    seats = seats_at(table)
    if sitter.seat_among(seats):
        return True
    if len(seats) >= HouseRules(**table.house).most_players:
        return False
    taken = {seat.avatar for seat in seats}
    avatar = avatar or secrets.choice([each for each in AVATARS if each not in taken])
    number = seats[-1].number + 1 if seats else 0
    db.session.add(Seat(table_id=table.id, number=number, avatar=avatar, **sitter._asdict()))
    return True


def take_over(seat: Seat, sitter: Sitter, avatar: str) -> None:
    """Give a seat to another player, with its cards and its pebbles."""
    for name, value in sitter._asdict().items():
        setattr(seat, name, value)
    seat.avatar, seat.seen_at, seat.away, seat.played = avatar, now(), False, False


def remove(table: BluffTable, seat_id: str) -> None:
    if _hold_lobby(table):
        db.session.execute(delete(Seat).filter_by(table_id=table.id, id=seat_id))


def start(table: BluffTable, strength: Strength = Strength.EASY) -> None:
    """Deal the cards, after robots have filled any seats that the game still needs."""
    if not _hold_lobby(table):
        return
    for _empty in range(FEWEST_PLAYERS - len(seats_at(table))):
        sit(table, Sitter(robot=strength))
    seats = seats_at(table)
    for number, seat in enumerate(seats):
        seat.number, seat.seen_at = number, now()
    shuffle = opening.shuffle if _needs_guiding(table, seats) else HouseRules(**table.house).shuffle
    table.cards = " ".join(shuffle(secrets.SystemRandom()))


def _needs_guiding(table: BluffTable, seats: Sequence[Seat]) -> bool:
    """A first friendly game against two robots. In a class, a latecomer may take a robot's seat."""
    is_alone = [bool(seat.robot) for seat in seats] == [False, True, True]
    if table.session_id or HouseRules(**table.house) != FRIENDLY or not is_alone:
        return False
    player = Sitter.of(seats[0])
    chose = select(Seat.id).filter_by(**player.key, played=True)
    finished = select(BluffResult.id).filter_by(child_id=player.child_id)
    return not (db.session.scalar(chose.limit(1)) or db.session.scalar(finished.limit(1)))


def _next_id(table: BluffTable) -> str:
    """The next table's id, made from the secret so that all who play again find the same one."""
    return sha256(f"after {table.secret}".encode()).hexdigest()[: len(table.id)]


def play_again(table: BluffTable) -> BluffTable:
    """The next game of the same seats that is not over. The lock lets only one of them deal it."""
    while table.over:
        lock(BluffTable, table.id)
        table = db.session.get(BluffTable, _next_id(table)) or _deal_again(table)
    return table


def is_playing_again(table: BluffTable) -> bool:
    """Whether someone from this finished table has begun another game that is still going on."""
    later = db.session.get(BluffTable, _next_id(table)) if table.over else None
    return later is not None and (not later.over or is_playing_again(later))


def _deal_again(table: BluffTable) -> BluffTable:
    house = HouseRules(**table.house)
    again = open_table(house, id=_next_id(table), adult_id=table.adult_id, device=table.device)
    for seat in seats_at(table):
        sit(again, Sitter.of(seat), seat.avatar)
    start(again)
    return again


def of_session(session_id: str) -> list[BluffTable]:
    tables = select(BluffTable).filter_by(session_id=session_id)
    return list(db.session.scalars(tables.order_by(BluffTable.created_at)))


def names_at(seats: Sequence[Seat]) -> list[str | None]:
    """The name of the child in each seat, as their class knows them if they came through one."""
    known: dict[str | None, str] = {}
    for model, ids in ((Child, [s.child_id for s in seats]), (Pupil, [s.pupil_id for s in seats])):
        if any(ids):
            found = db.session.execute(select(model.id, model.name).where(model.id.in_(ids)))
            known.update((row.id, row.name) for row in found)
    return [known.get(seat.pupil_id or seat.child_id) for seat in seats]


def latest_for(sitter: Sitter, session_id: str | None = None) -> BluffTable | None:
    sat_at = select(Seat.table_id).filter_by(**sitter.key)
    tables = select(BluffTable).filter_by(session_id=session_id).where(BluffTable.id.in_(sat_at))
    return db.session.scalar(tables.order_by(BluffTable.created_at.desc()).limit(1))


def latest_of_host(adult_id: str) -> BluffTable | None:
    tables = select(BluffTable).filter_by(adult_id=adult_id)
    return db.session.scalar(tables.order_by(BluffTable.created_at.desc()).limit(1))
