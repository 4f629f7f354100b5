"""Two players take turns on one pyramid: partners in class, or two of a family at home."""

from typing import NamedTuple

from flask_babel import gettext as _

from edu_pyramid.store.classes import class_sessions
from edu_pyramid.store.play.players import Player
from edu_pyramid.web.common import visitor

GROWN_UP = "grown-up"


class Companion(NamedTuple):
    #: A child's id, or `GROWN_UP`.
    key: str
    name: str
    #: None for a grown-up.
    avatar: str | None = None


def at_home() -> list[Companion]:
    """Whom the player could take turns with. A class's tablet shows nobody's family."""
    who = visitor.current()
    family = who.family if who.child and not who.pupil else []
    siblings = [
        Companion(each.id, each.name, each.avatar) for each in family if each is not who.child
    ]
    return [*siblings, Companion(GROWN_UP, _("A grown-up"))]


def joined_by(player: Player, companion: Companion) -> Player:
    return player._replace(partners=True, companion_id=companion.avatar and companion.key)


def of(player: Player) -> Companion | None:
    who = visitor.current()
    if not player.partners:
        return None
    if who.pupil and who.class_session and player.session_id:
        partner = class_sessions.partner_of(who.class_session, who.pupil)
        return Companion(partner.child_id, partner.name, partner.avatar) if partner else None
    return next(each for each in at_home() if each.key == (player.companion_id or GROWN_UP))
