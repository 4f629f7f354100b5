"""Who is asking: a guest, a child, or an adult. The cookie holds only tokens."""

import secrets
from dataclasses import dataclass

from flask import Flask, g, session

from edu_pyramid.store import sign_ins
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Adult, Child, SignIn
from edu_pyramid.store.players import Player


@dataclass(frozen=True)
class Visitor:
    sign_in: SignIn | None = None

    @property
    def account(self) -> Adult | None:
        """The adult whose device this is, whoever holds it now."""
        adult_id = self.sign_in and self.sign_in.adult_id
        return db.session.get(Adult, adult_id) if adult_id else None

    @property
    def adult(self) -> Adult | None:
        """The adult, unless a child has had the device since they gave their password."""
        return None if self.sign_in is None or self.sign_in.handed_over else self.account

    @property
    def child(self) -> Child | None:
        child_id = self.sign_in and self.sign_in.child_id
        return db.session.get(Child, child_id) if child_id else None

    @property
    def guest(self) -> Player:
        """This device as a guest. The key outlasts signing in, so that its games can be kept."""
        if "guest" not in session:
            session.permanent = True
            session["guest"] = secrets.token_urlsafe(16)
        return Player(guest_key=session["guest"])

    @property
    def player(self) -> Player:
        if self.sign_in and self.sign_in.child_id:
            return Player(child_id=self.sign_in.child_id)
        return self.guest


def current() -> Visitor:
    if "visitor" not in g:
        # Should the database fail here, the error page is drawn for a guest.
        g.visitor = Visitor()
        if "token" in session:
            g.visitor = Visitor(sign_ins.find(session["token"]))
    found: Visitor = g.visitor
    return found


def keep_signed_in() -> None:
    sign_in = current().sign_in
    if sign_in and sign_ins.renew(sign_in):
        session.modified = True


def sign_in(new: SignIn) -> None:
    """Sign this device in, under a new token, ending the sign-in that it had."""
    _end_sign_in()
    session.permanent = True
    session["token"] = sign_ins.add(new)
    g.visitor = Visitor(new)


def sign_out() -> None:
    _end_sign_in()
    session.clear()
    g.visitor = Visitor()


def _end_sign_in() -> None:
    if old := current().sign_in:
        sign_ins.end(old)


def init_app(app: Flask) -> None:
    app.add_template_global(current, "visitor")
