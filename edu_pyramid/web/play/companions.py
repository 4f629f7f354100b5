"""Two players take turns on one pyramid: partners in class, or two of a family at home."""

from flask_babel import gettext as _

from edu_pyramid.store.classes import class_sessions
from edu_pyramid.store.models import Game
from edu_pyramid.store.play import players
from edu_pyramid.store.play.players import Player
from edu_pyramid.store.progress import finds
from edu_pyramid.web.common import dates, visitor
from edu_pyramid.web.play import passes, permission
from edu_pyramid.web.play.types import Companion, Earnings, Face

_GROWN_UP = "grown-up"


def key_in(together: Game | Player) -> str | None:
    return (together.companion_id or _GROWN_UP) if together.partners else None


def earnings(found: finds.Finds) -> Earnings:
    return Earnings(*found.now, found.has_cleared_today)


def of(player: Player) -> list[Companion]:
    """In a session it is their partner, if any. A class's tablet shows nobody's family."""
    who = visitor.current()
    if who.pupil and who.class_session and player.session_id:
        partner = player.partners and class_sessions.partner_of(who.class_session, who.pupil)
        if not partner:
            return []
        found = earnings(finds.of(players.of_pupil(partner), dates.zone()))
        face = Face(partner.name, partner.avatar)
        return [Companion(partner.child_id, face, passes.issue(player), None, found)]
    together = player._replace(partners=True)
    siblings = [
        Companion(
            child.id,
            Face(child.name, child.avatar),
            passes.issue(together._replace(companion_id=child.id)),
            permission.amount_of(child),
            earnings(finds.of(Player(child.id), dates.zone())),
        )
        for child in (who.family if who.child and not who.pupil else [])
        if child is not who.child
    ]
    grown_up = Companion(_GROWN_UP, Face(_("A grown-up"), None), passes.issue(together), None, None)
    return [*siblings, grown_up]
