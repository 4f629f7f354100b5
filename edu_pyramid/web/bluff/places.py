"""Who may be at a table, and what each seat is called."""

from typing import Any, NamedTuple

from flask import abort
from flask_babel import gettext as _
from sqlalchemy import select

from edu_pyramid.bluff.house import HouseRules
from edu_pyramid.store import class_sessions
from edu_pyramid.store.bluff import seating
from edu_pyramid.store.database import db
from edu_pyramid.store.models import BluffTable, Child, Pupil, Seat
from edu_pyramid.web.common import visitor
from edu_pyramid.web.common.avatars import AVATAR_NAMES


class Place(NamedTuple):
    """A visitor's place at a table: a seat, the host's, or both."""

    table: BluffTable
    seats: list[Seat]
    own: Seat | None
    is_host: bool


def whose() -> dict[str, Any]:
    """The visitor, as a seat records them."""
    current = visitor.current()
    if current.pupil:
        return {"child_id": current.pupil.child_id, "pupil_id": current.pupil.id}
    if current.sign_in and current.sign_in.child_id:
        return {"child_id": current.sign_in.child_id}
    return {"adult_id": current.adult.id} if current.adult else {"device": current.device}


def place_at(table: BluffTable) -> Place:
    seats, asker = seating.seats_at(table), whose()
    own = next((seat for seat in seats if seating.is_of(seat, asker)), None)
    adult_id = asker.get("adult_id")
    if table.session_id:
        is_host = bool(adult_id and class_sessions.find_for_teacher(adult_id, table.session_id))
    elif table.device:
        is_host = own is not None and table.device == visitor.current().device
    else:
        is_host = adult_id is not None and table.adult_id == adult_id
    return Place(table, seats, own, is_host)


def load_place(table_id: str, *, host_only: bool = False) -> Place:
    place = place_at(db.session.get(BluffTable, table_id) or abort(404))
    if not (place.is_host or (place.own and not host_only)):
        abort(404)
    return place


def names_of(seats: list[Seat]) -> list[str]:
    """Children go by their first names, and everyone else by their animal."""
    known: dict[str | None, str] = {}
    for model, ids in ((Child, [s.child_id for s in seats]), (Pupil, [s.pupil_id for s in seats])):
        if any(ids):
            found = db.session.execute(select(model.id, model.name).where(model.id.in_(ids)))
            known.update((row.id, row.name) for row in found)
    return [known.get(seat.pupil_id or seat.child_id) or _animal_name(seat) for seat in seats]


def _animal_name(seat: Seat) -> str:
    animal = str(AVATAR_NAMES[seat.avatar])
    return _("Robot %(animal)s", animal=animal) if seat.robot else animal


def lobby_of(place: Place) -> dict[str, Any]:
    """What the lobby's templates need."""
    return {
        "place": place,
        "names": names_of(place.seats),
        "house": HouseRules(**place.table.house),
    }
