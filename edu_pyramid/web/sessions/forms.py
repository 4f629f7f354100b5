"""The form that starts a session."""

from random import Random
from typing import Any

from wtforms import BooleanField, RadioField, SelectChoice, SelectField

from edu_pyramid.learning.path import MAIN_STEP, STEPS
from edu_pyramid.solitaire.deal import Variant
from edu_pyramid.solitaire.dealer import make_deal
from edu_pyramid.store.models import Activity
from edu_pyramid.store.play.games import Dealt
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


class SessionForm(PlaySettings):
    activity = RadioField(
        lazy_gettext("What will they play?"),
        choices=[
            SelectChoice(_OWN, lazy_gettext("A deal to suit each child")),
            SelectChoice(_SAME, lazy_gettext("The same deal for all")),
            SelectChoice(Activity.QUICK, lazy_gettext("Quick tens, as a check")),
            SelectChoice(Activity.BLUFF, lazy_gettext("Bluff pyramid, at tables of four")),
        ],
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
        if self.activity.data == Activity.BLUFF:
            return {"activity": Activity.BLUFF, "classic_bluff": self.classic.data}
        quick = self.activity.data == Activity.QUICK
        return {
            "activity": Activity.QUICK if quick else Activity.PYRAMID,
            "step": self.step.data,
            "sheet_pinned": self.sheet_pinned.data,
            "piles": self.piles.data,
            "deals": self._deals() if self.activity.data == _SAME else [],
            "games": self.games.data or (1 if quick or self.stations.data else None),
            "stations": self.stations.data,
            "partners": self.partners.data and not quick,
        }

    def _deals(self) -> list[dict[str, Any]]:
        step = STEPS[self.step.data or MAIN_STEP]
        variant, random = Variant(self.piles.data, step.rows, step.total), Random()
        deals = (make_deal(variant, step.level, random) for _deal in range(_SHARED_DEALS))
        return [Dealt(deal, step.level).to_json() for deal in deals]
