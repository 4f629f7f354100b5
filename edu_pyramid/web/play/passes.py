"""A player pass: the page's right to store games, answers and spots for one player.

A tablet changes hands with play unsent. The pass goes with each piece, so that it reaches
the right child under anyone's sign-in. It opens nothing for reading.
"""

from datetime import datetime
from typing import Any, NamedTuple, NoReturn

from flask import Response, abort, after_this_request, current_app
from itsdangerous import BadData, SignatureExpired

from edu_pyramid.store import limits
from edu_pyramid.store.accounts import children
from edu_pyramid.store.database import db, installation
from edu_pyramid.store.models import Child, Presence, Pupil
from edu_pyramid.store.play import late_play, players
from edu_pyramid.store.play.players import Player
from edu_pyramid.web.common import signing, visitor


class Pass(NamedTuple):
    player: Player
    given_at: datetime
    #: When the device's access was withdrawn. Only earlier play is taken from it.
    ended_at: datetime | None = None

    def require_good_at(self, moment: datetime) -> None:
        if self.ended_at and moment > self.ended_at:
            refuse_late_play()


def refuse_late_play() -> NoReturn:
    abort(410, "this was played after the device's access had ended")


def _signer() -> signing.Serializer:
    return signing.Serializer(current_app.config["SECRET_KEY"], salt="player-pass")


def issue(player: Player) -> str:
    pupil = visitor.current().pupil
    fields = player._asdict() | (
        {"pupil_id": pupil.id, "number": pupil.pass_number} if pupil else {}
    )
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


def redeem(text: str) -> Pass:
    life = int(limits.OUTBOX_LIFE.total_seconds())
    try:
        fields, given_at = _signer().loads(text, max_age=life, return_timestamp=True)
    except SignatureExpired:
        answer_as_its_installation()
        abort(410, "this player pass has expired")
    except BadData:
        abort(403, "this player pass is not valid here")
    pupil = db.session.get(Pupil, fields["pupil_id"]) if "pupil_id" in fields else None
    if pupil is None and _may_come_back(fields, given_at):
        abort(403, "this player is not in the backup that was restored here")
    answer_as_its_installation()
    together = {"partners": "partners" in fields, "companion_id": fields.get("companion_id")}
    return Pass(_player_in(fields, pupil)._replace(**together), given_at, _end_of(fields, pupil))


def _may_come_back(fields: dict[str, Any], given_at: datetime) -> bool:
    """A restore can be undone, so the tablet must hold the play of a child whom one took away."""
    is_missing = "child_id" in fields and db.session.get(Child, fields["child_id"]) is None
    return is_missing and installation.was_restored_after(given_at)


def _end_of(fields: dict[str, Any], pupil: Pupil | None) -> datetime | None:
    # A pass from before they were numbered counts as the first.
    number = fields.get("number", 1)
    # After a restore from a backup, a pass can have a higher number than its pupil.
    if "pupil_id" not in fields or (pupil and number >= pupil.pass_number):
        return None
    ended_at = late_play.pass_ended_at(fields["pupil_id"], number)
    if ended_at is None and (pupil or "number" in fields):
        abort(410, "this player pass has been withdrawn")
    return ended_at


def _player_in(fields: dict[str, str], pupil: Pupil | None) -> Player:
    # The pupil may since have changed class, or been joined to a child of a family.
    if pupil:
        on_roll = db.session.get(Presence, (fields.get("session_id", ""), pupil.id))
        return players.of_pupil(pupil)._replace(session_id=on_roll.session_id if on_roll else None)
    if "child_id" in fields and not children.has_parent(fields["child_id"]):
        abort(410, "this player has been deleted")
    return Player(fields.get("child_id"), fields.get("guest_key"))
