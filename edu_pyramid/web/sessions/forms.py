"""The form that starts a session."""

from random import Random
from typing import Any

from flask_babel import gettext as _
from wtforms import BooleanField, RadioField, SelectChoice, SelectField

from edu_pyramid.learning.path import MAIN_STEP, STEPS
from edu_pyramid.solitaire.deal import Variant
from edu_pyramid.solitaire.dealer import make_deal
from edu_pyramid.store.play import kinds
from edu_pyramid.store.play.games import Dealt
from edu_pyramid.web.common.activity_list import ACTIVITIES
from edu_pyramid.web.common.forms import lazy_gettext
from edu_pyramid.web.common.play_settings import (
    PlaySettings,
    amount_choices,
    optional_number,
    piles_field,
)

#: A class that plays more than this many of the same deals goes round them again.
_SHARED_DEALS = 20
_OWN, _SAME = "own", "same"


def _activity_choices() -> list[SelectChoice]:
    """The pyramid is offered in two ways, and comes first."""
    offered = {key: each.in_class for key, each in ACTIVITIES.items() if each.in_class}
    pyramids = {_OWN: offered.pop(kinds.PYRAMID.key), _SAME: _("The same deal for all")}
    return [SelectChoice(key, label) for key, label in (pyramids | offered).items()]


class SessionForm(PlaySettings):
    activity = RadioField(
        lazy_gettext("What will they play?"),
        choices=_activity_choices,
        default=_OWN,
    )
    piles = piles_field()
    games = SelectField(
        lazy_gettext("How many games?"),
        description=lazy_gettext("At stations, this is the length of a turn."),
        choices=lambda: amount_choices(lazy_gettext("Until I end it")),
        coerce=optional_number,
    )
    classic = BooleanField(
        lazy_gettext("The classic game of bluff"),
        description=lazy_gettext("Cards lie face down, and a match is the same rank."),
    )
    stations = BooleanField(
        lazy_gettext("Stations: fewer tablets than children"),
        description=lazy_gettext("After each turn, the tablet calls the next child."),
    )
    partners = BooleanField(
        lazy_gettext("Partners: two children to a tablet"),
        description=lazy_gettext(
            "Games with a partner say nothing about which pairs a child knows."
        ),
    )

    def settings(self) -> dict[str, Any]:
        """The session's fields. This deals the cards, so call it before any write."""
        if self.activity.data == kinds.BLUFF.key:
            return {"activity": kinds.BLUFF.key, "classic_bluff": self.classic.data}
        pyramids = self.activity.data in (_OWN, _SAME)
        return {
            "activity": kinds.PYRAMID.key if pyramids else self.activity.data,
            "step": self.step.data,
            "sheet_pinned": self.sheet_pinned.data,
            "piles": self.piles.data,
            "deals": self._deals() if self.activity.data == _SAME else [],
            "games": self.games.data or (None if pyramids and not self.stations.data else 1),
            "stations": self.stations.data,
            "partners": self.partners.data and pyramids,
        }

    def _deals(self) -> list[dict[str, Any]]:
        step = STEPS[self.step.data or MAIN_STEP]
        variant, random = Variant(self.piles.data, step.rows, step.total), Random()
        deals = (make_deal(variant, step.level, random) for _deal in range(_SHARED_DEALS))
        return [Dealt(deal, step.level).to_json() for deal in deals]
