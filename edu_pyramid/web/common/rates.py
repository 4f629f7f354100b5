"""Holding whoever asks to a rate. Each check writes, so commit before any slow work."""

from flask import Flask, abort, request

from edu_pyramid.store import limits
from edu_pyramid.store.database import db
from edu_pyramid.store.database.throttles import Rate
from edu_pyramid.web.common import visitor


def address() -> str:
    return str(request.remote_addr)


def require_within(rate: Rate, whose: str | None) -> None:
    """Those with no id count together by their address, which a whole school may share."""
    if whose is None:
        rate = rate._replace(attempts=rate.attempts * limits.ADDRESS_FACTOR)
    if not rate.allows(whose or address()):
        abort(429)


def spend(rate: Rate, whose: str | None) -> None:
    """Count a try whatever comes of it, and leave the write lock free."""
    require_within(rate, whose)
    db.session.commit()


def may_guess() -> bool:
    """Count a guess at a short code. The caller rolls back a right one, so a school is let in."""
    if not limits.WRONG_CODES_PER_DEVICE.allows(visitor.current().device):
        return False
    return limits.WRONG_CODES_PER_ADDRESS.allows(address())


def _count_form() -> None:
    if request.method == "POST" and request.url_rule and not request.path.startswith("/api/"):
        sign_in = visitor.current().sign_in
        spend(limits.FORMS, (sign_in.pupil_id or sign_in.adult_id) if sign_in else None)


def init_app(app: Flask) -> None:
    app.before_request(_count_form)
