"""Holding whoever asks to a rate.

Each check writes its count. A route commits straight after it, where the try must count even if
the request is then refused, or where slow work follows that must not hold the write lock.
"""

from flask import abort, request
from flask_babel import gettext as _

from edu_pyramid.store import limits
from edu_pyramid.store.database import db
from edu_pyramid.store.database.throttles import Rate
from edu_pyramid.web.common import visitor


def address() -> str:
    return str(request.remote_addr)


def crowd() -> str:
    """Known devices are counted apart, so that strangers at their address cannot lock them out."""
    return f"{address()} known" if visitor.current().known_key else address()


def require_within(rate: Rate, whose: str | None) -> None:
    """Count a try, or refuse it with 429.

    Visitors with no id are counted together by their address, which a whole school may share.
    """
    if whose is None:
        rate = rate._replace(attempts=rate.attempts * limits.ADDRESS_FACTOR)
    if not rate.allows(whose or crowd()):
        abort(429)


def count_play(child_id: str | None, guest_key: str | None, pieces: int = 1) -> None:
    """Hold a player to a day's amount of stored play. An outbox sends the rest again later."""
    counts = [(limits.PIECES_PER_PLAYER, child_id or guest_key or "")]
    if child_id is None:
        counts.append((limits.GUESTS_PIECES_PER_ADDRESS, address()))
    if not all(rate.allows(subject, pieces) for rate, subject in counts):
        abort(429, _("That is all the play that can be saved in one day. Try again tomorrow."))


def all_allow(*counts: tuple[Rate, str]) -> bool:
    """Count a try against each rate, or against none. A refusal rolls the transaction back."""
    if all(rate.allows(subject) for rate, subject in counts):
        return True
    db.session.rollback()
    return False


def own_device() -> str:
    return visitor.current().known_key or visitor.current().device


def may_guess() -> bool:
    """Count a guess at a short code. The caller rolls back a right one, so a school is let in."""
    return all_allow(
        (limits.WRONG_CODES_PER_DEVICE, own_device()), (limits.WRONG_CODES_PER_ADDRESS, crowd())
    )
