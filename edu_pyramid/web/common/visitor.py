"""Who is asking: a guest, a child, or an adult. The cookie holds only tokens.

A device that has been let in before is *known*, so that a flood of wrong tries from other devices
does not lock it out. That mark outlasts signing out, and opens nothing by itself.
"""

import hashlib
import secrets
from dataclasses import dataclass
from functools import cached_property

from flask import abort, g, session

from edu_pyramid.access import Access
from edu_pyramid.store.accounts import access, children, sign_ins
from edu_pyramid.store.classes import class_sessions, classrooms, joining
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Adult, Child, Classroom, ClassSession, Pupil, SignIn
from edu_pyramid.store.play.players import Player

#: In the cookie: the code of the device's class. A new code makes every device forget the class.
_CLASS_CODE = "class_code"
#: In the cookie: someone at a class's tablet has chosen to play as a guest.
AS_GUEST = "as_guest"
#: In the cookie: what was left of a child's daily amount when their device was signed out.
AMOUNT_LEFT = "amount_left"
#: In the cookie: the code of a substitute's pass. It goes when a child or an adult signs in.
SUBSTITUTE = "substitute"
#: In the cookie: the key by which the device's tries are counted.
_KNOWN_KEY = "known"
#: In the cookie: a mark for each account whose password was given here, newest first.
_KNOWN_TO = "known_to"
#: A staff room's computer has many users, and a cookie has little room.
_MOST_ACCOUNTS = 20
_KEPT_ON_SIGNING_OUT = (_KNOWN_KEY, _KNOWN_TO)


@dataclass(frozen=True)
class Visitor:
    sign_in: SignIn | None = None

    @cached_property
    def account(self) -> Adult | None:
        """The adult whose device this is, whoever holds it now."""
        adult_id = self.sign_in and self.sign_in.adult_id
        return db.session.get(Adult, adult_id) if adult_id else None

    @property
    def adult(self) -> Adult | None:
        """The adult, unless a child has had the device since they gave their password or PIN."""
        return None if self.sign_in is None or self.sign_in.handed_over else self.account

    @property
    def family_account(self) -> Adult | None:
        """The account, unless its device was lent to a pupil from outside the family."""
        return None if self.sign_in is None or self.sign_in.lent_to_class else self.account

    @cached_property
    def family(self) -> list[Child]:
        """The children whom this device shows, and to whom it can be given."""
        return children.of_parent(self.family_account.id) if self.family_account else []

    @property
    def gave_password(self) -> bool:
        """The adult has the device, and by more than their PIN."""
        return bool(self.adult and self.sign_in and not self.sign_in.by_pin)

    @cached_property
    def pupil(self) -> Pupil | None:
        pupil_id = self.sign_in and self.sign_in.pupil_id
        return db.session.get(Pupil, pupil_id) if pupil_id else None

    @cached_property
    def remembered_class(self) -> Classroom | None:
        return joining.class_by_code(session[_CLASS_CODE]) if _CLASS_CODE in session else None

    @property
    def is_at_class_tablet(self) -> bool:
        """The device was given a class's code, and no family's child or adult has it now."""
        return bool(self.pupil or (_CLASS_CODE in session and not (self.child or self.adult)))

    @property
    def has_chosen_guest(self) -> bool:
        return bool(session.get(AS_GUEST))

    @cached_property
    def class_session(self) -> ClassSession | None:
        """The live session that this device follows."""
        if self.pupil:
            return class_sessions.live(self.pupil.classroom_id)
        classroom = self.remembered_class if self.is_at_class_tablet else None
        return class_sessions.live(classroom.id) if classroom else None

    @property
    def face(self) -> Pupil | Child | None:
        """The name and avatar of the child who is playing. A class has its own for them."""
        return self.pupil or self.child

    @cached_property
    def class_zone(self) -> str | None:
        """The time zone of the class, while its pupil has the device."""
        pupil = None if self.adult else self.pupil
        return classrooms.time_zone(pupil.classroom_id) if pupil else None

    @cached_property
    def child(self) -> Child | None:
        child_id = self.pupil.child_id if self.pupil else self.sign_in and self.sign_in.child_id
        return db.session.get(Child, child_id) if child_id else None

    @property
    def wants_sound(self) -> bool:
        child = self.child
        return child.sound if child else True

    @property
    def access(self) -> Access:
        return access.of(self.child, self.pupil)

    @property
    def device(self) -> str:
        """A key for this browser. It outlasts signing in, so that a guest's games can be kept."""
        if "device" not in session:
            session.permanent = True
            session["device"] = secrets.token_urlsafe(16)
        return str(session["device"])

    @property
    def known_key(self) -> str | None:
        """What a device that has been let in before is counted by. None for any other."""
        # A cookie from before devices were marked has only its sign-in or its class to show.
        was_let_in = self.sign_in is not None or _CLASS_CODE in session
        return known_device_key() or (self.device if was_let_in else None)

    @property
    def guest(self) -> Player:
        return Player(guest_key=self.device)

    @property
    def player(self) -> Player:
        if self.pupil:
            return class_sessions.player_in(self.class_session, self.pupil)
        if self.sign_in and self.sign_in.child_id:
            return Player(child_id=self.sign_in.child_id)
        return self.guest


def token() -> str:
    """The cookie's token for its sign-in, or empty."""
    return str(session.get("token", ""))


def current() -> Visitor:
    if "visitor" not in g:
        # Should the database fail here, the error page is drawn for a guest.
        g.visitor = Visitor()
        if token():
            g.visitor = Visitor(sign_ins.find(token()))
    found: Visitor = g.visitor
    return found


def current_in_session() -> Visitor:
    """A start or an absence signs pupils out, and may have done so since this request began."""
    who = current()
    if who.pupil and who.class_session and sign_ins.pupil_now(token()) is None:
        db.session.expire(who.sign_in)
        del g.visitor
    return current()


def keep_signed_in() -> None:
    sign_in = current().sign_in
    if sign_in and sign_ins.renew(sign_in):
        session.modified = True


def sign_in(new: SignIn) -> None:
    """Sign this device in, under a new token, ending the sign-in that it had."""
    if (old := current().sign_in) and (new.handed_over or new.by_pin):
        new.first_hash = old.tries_key
    _end_sign_in()
    session.permanent = True
    session["token"] = sign_ins.add(new)
    remember_device()
    stop_playing_as_guest()
    session.pop(SUBSTITUTE, None)
    if not new.handed_over:
        session.pop(AMOUNT_LEFT, None)
    g.visitor = Visitor(new)


def remember_class(classroom: Classroom) -> None:
    session.permanent = True
    session[_CLASS_CODE] = classroom.code
    remember_device()


def stop_playing_as_guest() -> None:
    session.pop(AS_GUEST, None)


def give_to(child_id: str) -> None:
    """Give a family's device to one of its children."""
    device = current().sign_in
    if device is None or all(child.id != child_id for child in current().family):
        abort(404)
    device.child_id, device.pupil_id, device.handed_over = child_id, None, True
    g.visitor = Visitor(device)


def answer_as(child_id: str) -> None:
    """Answer this one request as for another child of the device's family. Nothing is stored."""
    device = current().sign_in
    adult_id = device and device.adult_id
    g.visitor = Visitor(SignIn(adult_id=adult_id, child_id=child_id, handed_over=True))


def sign_out() -> None:
    if current().sign_in:
        remember_device()
    _end_sign_in()
    kept = {name: session[name] for name in _KEPT_ON_SIGNING_OUT if name in session}
    session.clear()
    if kept:
        session.permanent = True
        session.update(kept)
    g.visitor = Visitor()


def _end_sign_in() -> None:
    if old := current().sign_in:
        sign_ins.end(old)


def known_device_key() -> str | None:
    found: str | None = session.get(_KNOWN_KEY)
    return found


def remember_device() -> None:
    """Mark this device as known, since it has just given a right password, card or code."""
    if _KNOWN_KEY not in session:
        session.permanent = True
        session[_KNOWN_KEY] = secrets.token_urlsafe(16)


def remember_account(adult: Adult) -> None:
    remember_device()
    others = [mark for mark in session.get(_KNOWN_TO, []) if mark != _account_mark(adult)]
    session[_KNOWN_TO] = [_account_mark(adult), *others][:_MOST_ACCOUNTS]


def has_signed_in_as(adult: Adult) -> bool:
    return _account_mark(adult) in session.get(_KNOWN_TO, [])


def _account_mark(adult: Adult) -> str:
    """The mark names nobody, and stops matching when the adult changes their password."""
    return hashlib.sha256(f"{known_device_key()}:{adult.password_hash}".encode()).hexdigest()[:16]
