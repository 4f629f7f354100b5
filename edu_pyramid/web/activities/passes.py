"""A player pass: the page's right to start games for the child who was given it.

A tablet changes hands with games unsent. The pass goes with each of them, so that it reaches
the right child under anyone's sign-in. It reads nothing.
"""

from datetime import datetime

from flask import Response, abort, after_this_request, current_app
from itsdangerous import BadData, SignatureExpired

from edu_pyramid.store import limits
from edu_pyramid.store.accounts import children
from edu_pyramid.store.database import db, installation
from edu_pyramid.store.models import Presence, Pupil
from edu_pyramid.store.play import players
from edu_pyramid.store.play.players import Player
from edu_pyramid.web.common import signing, visitor


def _signer() -> signing.Serializer:
    return signing.Serializer(current_app.config["SECRET_KEY"], salt="player-pass")


def issue(player: Player) -> str:
    pupil = visitor.current().pupil
    fields = {**player._asdict(), "pupil_id": pupil and pupil.id}
    return _signer().dumps({name: value for name, value in fields.items() if value})


def answer_as_its_installation() -> None:
    """Call this once a pass or token has proved to be ours.

    An outbox discards play only on a refusal with this header, because another installation may
    be answering at the same address.
    """

    @after_this_request
    def add_header(response: Response) -> Response:
        response.headers["X-Installation"] = current_app.config[installation.IDENTITY]
        return response


def redeem(text: str) -> tuple[Player, datetime]:
    """Whose the pass is, and when it was given."""
    life = int(limits.OUTBOX_LIFE.total_seconds())
    try:
        fields, given_at = _signer().loads(text, max_age=life, return_timestamp=True)
    except SignatureExpired:
        answer_as_its_installation()
        abort(410, "this player pass has expired")
    except BadData:
        abort(403, "this player pass is not valid here")
    answer_as_its_installation()
    together = {"partners": "partners" in fields, "companion_id": fields.get("companion_id")}
    return _player_in(fields)._replace(**together), given_at


def _player_in(fields: dict[str, str]) -> Player:
    # The pupil may since have changed class, or been joined to a child of a family.
    if "pupil_id" in fields and (pupil := db.session.get(Pupil, fields["pupil_id"])):
        on_roll = db.session.get(Presence, (fields.get("session_id", ""), pupil.id))
        return players.of_pupil(pupil)._replace(session_id=on_roll.session_id if on_roll else None)
    if "child_id" in fields and not children.has_parent(fields["child_id"]):
        abort(410, "this player has been deleted")
    return Player(fields.get("child_id"), fields.get("guest_key"))
