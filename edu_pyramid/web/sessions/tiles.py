"""The board's tiles: how each child is getting on, with those who need help first."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from flask import get_template_attribute
from flask_babel import get_locale

from edu_pyramid.learning.pairs import Pair
from edu_pyramid.store.classes import absences, classrooms, presences, session_play, turns
from edu_pyramid.store.classes.session_play import Latest
from edu_pyramid.store.database import now
from edu_pyramid.store.models import ClassSession, Presence, Pupil
from edu_pyramid.web.sessions import blueprint


class State(StrEnum):
    """In the order that the board shows them."""

    HAND = "hand"
    STUCK = "stuck"
    OFFLINE = "offline"
    CALLED = "called"
    PLAYING = "playing"
    WAITING = "waiting"
    PLAYED = "played"
    FINISHED = "finished"
    ABSENT = "absent"


class Tile(NamedTuple):
    pupil_id: str
    name: str
    avatar: str
    state: State
    cards_left: int | None = None
    #: The key of the kind of play that they are at, and how many of those they have finished.
    kind: str | None = None
    done: int = 0
    pair: Pair | None = None
    #: The name of the partner on whose tablet they play.
    partner: str | None = None


def tiles_of(session: ClassSession, in_class: Sequence[Pupil]) -> list[Tile]:
    present, latest = presences.on_board(session), session_play.latest(session)
    in_order = turns.in_order(in_class, present) if session.stations else in_class
    pupils = {pupil.id: pupil for pupil in in_order}
    tiles = []
    for pupil in pupils.values():
        presence = present.get(pupil.id)
        holder = pupils.get((presence and presence.plays_with) or "", pupil)
        tile = _tile(session, pupil, present.get(holder.id), latest.get(holder.child_id))
        tiles.append(tile._replace(partner=None if holder is pupil else holder.name))
    if waiting := {tile.pupil_id for tile in tiles if tile.state in (State.WAITING, State.CALLED)}:
        away = waiting & absences.on(session.classroom_id, classrooms.today(session.classroom_id))
        tiles = [t._replace(state=State.ABSENT) if t.pupil_id in away else t for t in tiles]
    order = list(State)
    return sorted(tiles, key=lambda tile: order.index(tile.state))


@blueprint.app_template_filter()
def count_by_state(tiles: Sequence[Tile]) -> list[tuple[State, int]]:
    return list(Counter(tile.state for tile in tiles).items())


@blueprint.app_template_filter()
def drawn_tile(tile: Tile, session_id: str, for_substitute: bool) -> str:
    """A tile's HTML. It is cached, since most tiles are as they were at the last poll."""
    # A raised hand has a form, whose token is one device's own.
    draw = _draw.__wrapped__ if tile.state is State.HAND else _draw
    return draw(tile, session_id, for_substitute, str(get_locale()))


@lru_cache(maxsize=1024)
def _draw(tile: Tile, session_id: str, for_substitute: bool, _locale: str) -> str:
    html: str = get_template_attribute("sessions/tile.html", "draw")(
        tile, session_id, for_substitute
    )
    return html


def _tile(
    session: ClassSession, pupil: Pupil, presence: Presence | None, play: Latest | None
) -> Tile:
    finished = play.finished if play else 0
    tile = Tile(
        pupil.id,
        pupil.name,
        pupil.avatar,
        State.WAITING,
        play.cards_left if play else None,
        play.kind.key if play else None,
        play.done if play else 0,
    )
    done = session.games is not None and finished >= session.games
    if presence is None or presence.seen_at is None:
        if presence and turns.is_calling(presence.called_at):
            return tile._replace(state=State.CALLED)
        # A partner's copy of a game is made only when the game ends.
        has_played = (play and play.has_tried) or (presence and presence.turns and session.partners)
        return tile._replace(state=State.PLAYED) if has_played else tile
    last_event = play.arrived_at if play else session.started_at
    is_resting = bool(play and play.is_resting)
    idle = presence.idle and presence.seen_at > last_event
    trouble = play.trouble(idle) if play else None
    tile = tile._replace(pair=trouble.pair if trouble else None)
    if presence.hand_raised:
        return tile._replace(state=State.HAND)
    if (done and not session.stations) or (idle and is_resting):
        return tile._replace(state=State.FINISHED)
    if now() - max(presence.seen_at, last_event) > presences.OFFLINE_AFTER:
        return tile._replace(state=State.OFFLINE)
    return tile._replace(state=State.STUCK if trouble or idle else State.PLAYING)
