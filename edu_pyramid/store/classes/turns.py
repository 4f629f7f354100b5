"""A pupil's turn at a tablet, from the call to its end. `turn_taking.py` holds the rules.

A turn begins when a child signs in or opens a page during a session. It ends when they hand the
tablet on, when it is overdue, or with the session. Only turns at stations move the class's queue.
"""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, timedelta

from sqlalchemy import select

from edu_pyramid import turn_taking
from edu_pyramid.store.accounts import sign_ins
from edu_pyramid.store.classes import absences, classrooms, presences
from edu_pyramid.store.database import db, lock, now
from edu_pyramid.store.models import ClassSession, Presence, Pupil
from edu_pyramid.store.play import kinds

#: A tablet repeats its call every few seconds, but not while the child taps their pictures.
_CALL_LIFE = timedelta(seconds=90)
#: The page ends a timed turn after a move. This much later the server does, whatever the page is.
OVERTIME = timedelta(seconds=45)
#: A turn with no time ends when its tablet has been silent for this long.
_SILENCE = timedelta(minutes=3)
_MS = timedelta(milliseconds=1)


def arrive(session: ClassSession, pupil: Pupil, device: str) -> Presence:
    """A pupil is at a tablet. Their turn begins, or goes on if they have only changed tablets."""
    presence = presences.of_pupil(session, pupil)
    if presence.device != device or presence.plays_with not in (None, pupil.id):
        lock(ClassSession, session.id)
        everyone = presences.of_session(session).values()
        _end(session, (each for each in everyone if each.device == device and each is not presence))
        presence.device, presence.plays_with = device, None
    if presence.turn_began_at is None:
        presence.turn_began_at = now()
        absences.has_come(pupil.id, classrooms.today(session.classroom_id))
    if session.turn_minutes and presence.turn_ends_at is None:
        length = turn_taking.length(timedelta(minutes=session.turn_minutes), pupil.owed_ms * _MS)
        presence.turn_ends_at = (session.paused_at or now()) + length
    if presence.idle or presences.should_save_last_seen(presence.seen_at):
        presence.seen_at, presence.idle = now(), False
    return presence


def time_left(session: ClassSession, presence: Presence) -> timedelta | None:
    """None for a turn that is not timed."""
    return presence.turn_ends_at - (session.paused_at or now()) if presence.turn_ends_at else None


def pair_up(session: ClassSession, pupil: Pupil, partner: Pupil, device: str) -> bool:
    """Give a pupil a partner, or return False if someone else chose that partner first.

    A pupil who plays alone has `plays_with` set to their own id.
    """
    lock(ClassSession, session.id)
    theirs = presences.of_pupil(session, partner)
    db.session.refresh(theirs)
    if theirs.plays_with:
        return False
    theirs.plays_with, theirs.device = pupil.id, device
    theirs.turn_began_at = theirs.turn_began_at or now()
    presences.of_pupil(session, pupil).plays_with = pupil.id
    return True


def leave(session: ClassSession, pupil_id: str) -> None:
    """End a pupil's turn, and that of any partner at their tablet."""
    everyone = presences.of_session(session).values()
    _end(session, (each for each in everyone if pupil_id in (each.pupil_id, each.plays_with)))


def end_all(session: ClassSession) -> None:
    """Everyone must stop. A timed turn that is cut short is made up later."""
    everyone = presences.of_session(session)
    lefts = {
        key: time_left(session, everyone[each.plays_with or key]) for key, each in everyone.items()
    }
    for key, presence in everyone.items():
        if (left := lefts[key]) and left > timedelta() and session.turn_minutes:
            cut = turn_taking.cut_short(timedelta(minutes=session.turn_minutes), left)
            pupil = db.session.get_one(Pupil, key)
            pupil.owed_ms = cut.owed // _MS
            pupil.last_turn_at = pupil.last_turn_at if cut.keeps_place else presence.turn_began_at
            free(presence)
    _end(session, everyone.values())


def _end(session: ClassSession, ending: Iterable[Presence]) -> None:
    for presence in list(ending):
        if presence.turn_began_at:
            presence.turns += 1
            if session.stations:
                pupil = db.session.get_one(Pupil, presence.pupil_id)
                pupil.last_turn_at = presence.turn_began_at
                pupil.owed_ms = 0 if session.turn_minutes else pupil.owed_ms
        free(presence)


def free(presence: Presence) -> None:
    """End a call, or a turn without counting it. The child keeps their place in the queue."""
    presence.device = presence.plays_with = presence.seen_at = presence.waiting_since = None
    presence.called_at = presence.turn_began_at = presence.turn_ends_at = None
    presence.hand_raised = presence.idle = False


def end_overdue(session: ClassSession) -> None:
    """Take back the tablets whose turns should be over, wherever their children have wandered."""
    for presence in presences.of_session(session).values():
        # Only a tablet's owner has a time and sends signs of life, and a partner goes with them.
        if presence.turn_began_at and presence.plays_with in (None, presence.pupil_id):
            left, heard = time_left(session, presence), presence.seen_at or presence.turn_began_at
            silence = (session.paused_at or now()) - heard
            if silence > _SILENCE if left is None else left < -OVERTIME:
                leave(session, presence.pupil_id)
                sign_ins.sign_out_pupils(Pupil.id == presence.pupil_id)


def waiting(session: ClassSession) -> list[Pupil]:
    """The class's queue: those who are present and are not having a turn.

    A check calls each child once.
    """
    absent = absences.on(session.classroom_id, classrooms.today(session.classroom_id))
    everyone, in_class = presences.of_session(session), classrooms.pupils(session.classroom_id)
    is_check = session.activity == kinds.QUICK.key
    ready = []
    for pupil in in_class:
        presence = everyone.get(pupil.id)
        is_busy_or_done = presence and (presence.turn_began_at or (is_check and presence.turns))
        if pupil.id not in absent and not is_busy_or_done:
            ready.append(pupil)
    return in_order(ready, everyone)


def in_order(pupils: Sequence[Pupil], present: Mapping[str, Presence]) -> list[Pupil]:
    """As they stand in the queue. The calls and the board both follow this."""
    missed = {key: presence.passed_over_at for key, presence in present.items()}
    waits = [
        turn_taking.Waiting(each.id, each.last_turn_at, missed.get(each.id)) for each in pupils
    ]
    by_id = {pupil.id: pupil for pupil in pupils}
    return [by_id[key] for key in turn_taking.queue(waits, now())]


def call(session: ClassSession, device: str) -> Pupil | None:
    """The child whom a free tablet calls now. Commit after it."""
    lock(ClassSession, session.id)
    end_overdue(session)
    everyone = presences.of_session(session).values()
    # Whoever was at this tablet has been signed out of it.
    _end(session, (each for each in everyone if each.device == device and each.turn_began_at))
    calls = [each for each in everyone if each.device and not each.turn_began_at]
    mine = next((each for each in calls if each.device == device), None)
    elsewhere = {each.pupil_id for each in calls if each is not mine and is_calling(each.called_at)}
    pupils = {pupil.id: pupil for pupil in waiting(session)}
    called = turn_taking.call(list(pupils), elsewhere, mine.pupil_id if mine else None)
    if mine and mine.pupil_id != called:
        free(mine)
    if called is None:
        return None
    presence = presences.of_pupil(session, pupils[called])
    if presence.device != device or presences.should_save_last_seen(presence.called_at):
        presence.device, presence.called_at = device, now()
    return pupils[called]


def is_calling(called_at: datetime | None) -> bool:
    return called_at is not None and now() - called_at < _CALL_LIFE


def pass_over(session: ClassSession, device: str, pupil_id: str | None) -> None:
    """Skip a child who was called and is not here. Their id stops a double tap skipping two."""
    called = select(Presence).filter_by(session_id=session.id, device=device, turn_began_at=None)
    for presence in db.session.scalars(called).all():
        if pupil_id in (None, presence.pupil_id):
            presence.passed_over_at = now()
            free(presence)


def put_off(session: ClassSession, delay: timedelta) -> None:
    """A pause counts neither toward a turn nor as silence, since tablets fall asleep in it."""
    for presence in presences.of_session(session).values():
        presence.turn_ends_at = presence.turn_ends_at and presence.turn_ends_at + delay
        if session.stations and presence.seen_at and not presence.turn_ends_at:
            presence.seen_at = min(presence.seen_at + delay, now())
