"""Who may be at a table, and what each seat is called."""

from typing import Any, NamedTuple

from flask import abort
from flask_babel import gettext as _

from edu_pyramid.bluff.house import HouseRules
from edu_pyramid.store.classes import class_sessions
from edu_pyramid.store.database import db
from edu_pyramid.store.models import BluffTable, Seat
from edu_pyramid.store.play.bluff import seating
from edu_pyramid.store.play.bluff.seating import Sitter
from edu_pyramid.web.bluff.forms import name_of, rules_of
from edu_pyramid.web.common import visitor
from edu_pyramid.web.forms.avatars import AVATAR_NAMES

_ROBOT_NAMES = ("Bip", "Zum", "Tik", "Dot", "Lux", "Pim", "Rok", "Nix")


class Role(NamedTuple):
    """A visitor's role at a table: a seat, the host's, or both."""

    table: BluffTable
    seats: list[Seat]
    own: Seat | None
    is_host: bool


def current_sitter() -> Sitter:
    current = visitor.current()
    if current.child:
        return Sitter(current.child.id, current.pupil.id if current.pupil else None)
    return Sitter(adult_id=current.adult.id if current.adult else None, device=current.device)


def role_at(table: BluffTable) -> Role:
    seats, sitter = seating.seats_at(table), current_sitter()
    own, adult_id = sitter.seat_among(seats), sitter.adult_id
    if table.session_id:
        is_host = bool(adult_id and class_sessions.find_for_teacher(adult_id, table.session_id))
    elif table.adult_id:
        # The device that opened a table stays its host in a child's hands.
        who = visitor.current()
        is_family = who.family_account is not None and who.family_account.id == table.adult_id
        is_host = is_family and bool(adult_id or (who.child and who.device == table.device))
    else:
        is_host = own is not None and table.device == visitor.current().device
    return Role(table, seats, own, is_host)


def load_role(table_id: str, *, host_only: bool = False) -> Role:
    role = role_at(db.session.get(BluffTable, table_id) or abort(404))
    if not (role.is_host or (role.own and not host_only)):
        abort(404)
    return role


def names_of(seats: list[Seat]) -> list[str]:
    """Children go by their first names, robots by their own, and everyone else by their animal."""
    robots = (_("Robot %(name)s", name=name) for name in _ROBOT_NAMES)
    return [
        next(robots) if seat.robot else name or str(AVATAR_NAMES[seat.avatar])
        for name, seat in zip(seating.names_at(seats), seats, strict=True)
    ]


def lobby_of(role: Role) -> dict[str, Any]:
    """What the lobby's templates need."""
    house = HouseRules(**role.table.house)
    return {
        "role": role,
        "names": names_of(role.seats),
        "house": house,
        "game": name_of(house),
        "rules": rules_of(house),
    }
