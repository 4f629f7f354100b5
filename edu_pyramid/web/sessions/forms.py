"""The form that starts a session."""

from random import Random
from typing import Any

from flask_babel import gettext as _
from flask_babel import ngettext
from wtforms import BooleanField, RadioField, SelectChoice, SelectField
from wtforms.validators import ValidationError

from edu_pyramid.learning.path import MAIN_STEP, STEPS
from edu_pyramid.solitaire.deal import Variant
from edu_pyramid.solitaire.dealer import make_deal
from edu_pyramid.store import limits
from edu_pyramid.store.play import kinds
from edu_pyramid.store.play.games import Dealt
from edu_pyramid.web.common.activity_list import ACTIVITIES
from edu_pyramid.web.common.languages import lazy_gettext
from edu_pyramid.web.forms.play_settings import (
    PlaySettings,
    amount_choices,
    optional_number,
    piles_field,
)

#: A class that plays more than this many of the same deals goes round them again.
_SHARED_DEALS = 20
_OWN, _SAME, _GROUPS = "own", "same", "groups"
_TURN_MINUTES = (3, 5, 8, 10, 15, 20, limits.MOST_TURN_MINUTES)


def _activity_choices() -> list[SelectChoice]:
    """The pyramid is offered in two ways, and comes first."""
    offered = {key: each.in_class for key, each in ACTIVITIES.items() if each.in_class}
    pyramids = {_OWN: offered.pop(kinds.PYRAMID.key), _SAME: _("The same deal for all")}
    by_group = {_GROUPS: _("Each group its own activity")}
    return [SelectChoice(key, label) for key, label in (pyramids | offered | by_group).items()]


def _turn_choices() -> list[SelectChoice]:
    timed = (
        SelectChoice(str(n), ngettext("%(num)d minute", "%(num)d minutes", n))
        for n in _TURN_MINUTES
    )
    return [SelectChoice("", _("One game, or as many as chosen")), *timed]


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
    turn_minutes = SelectField(
        lazy_gettext("At stations, a turn lasts"),
        description=lazy_gettext("A game that is not finished waits for the child’s next turn."),
        choices=_turn_choices,
        coerce=optional_number,
    )
    keep = BooleanField(
        lazy_gettext("Keep this as our routine"),
        description=lazy_gettext("Next time, one tap starts it."),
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

    def offer_no_groups(self) -> None:
        self.activity.choices = [each for each in _activity_choices() if each.value != _GROUPS]

    def as_routine(self) -> dict[str, Any]:
        """What makes this form again, as `SessionForm(formdata=None, **routine)`."""
        return {
            name: value for name, value in self.data.items() if name not in ("keep", "csrf_token")
        }

    def in_words(self) -> list[str]:
        minutes = self.turn_minutes.data
        parts = [
            next(each.label for each in _activity_choices() if each.value == self.activity.data),
            self.stations.data and _("Stations"),
            self.stations.data
            and minutes
            and ngettext("%(num)d minute a turn", "%(num)d minutes a turn", minutes),
            self.games.data and ngettext("%(num)d game", "%(num)d games", self.games.data),
            self.partners.data and _("With a partner"),
        ]
        return [str(part) for part in parts if part]

    def validate_activity(self, field: RadioField) -> None:
        has_turns = self.stations.data or self.games.data or self.partners.data
        if field.data == kinds.BLUFF.key and has_turns:
            raise ValidationError(
                _("Bluff is played all at once, with no stations, partners or number of games.")
            )

    def settings(self) -> dict[str, Any]:
        """The session's fields. This deals the cards, so call it before any write."""
        chosen = self.activity.data
        if chosen == kinds.BLUFF.key:
            return {"activity": kinds.BLUFF.key, "classic_bluff": self.classic.data}
        activity = {
            _OWN: kinds.PYRAMID.key,
            _SAME: kinds.PYRAMID.key,
            _GROUPS: kinds.LESSON.key,
        }.get(chosen, chosen)
        minutes = self.turn_minutes.data if self.stations.data else None
        needs_an_end = not minutes and (self.stations.data or activity == kinds.QUICK.key)
        return {
            "activity": activity,
            "by_group": chosen == _GROUPS,
            "step": self.step.data,
            "sheet_pinned": self.sheet_pinned.data,
            "piles": self.piles.data,
            "deals": self._deals() if chosen == _SAME else [],
            "games": self.games.data or (1 if needs_an_end else None),
            "stations": self.stations.data,
            "turn_minutes": minutes,
            "partners": self.partners.data and activity == kinds.PYRAMID.key,
        }

    def _deals(self) -> list[dict[str, Any]]:
        step = STEPS[self.step.data or MAIN_STEP]
        variant, random = Variant(self.piles.data, step.rows, step.total), Random()
        deals = (make_deal(variant, step.level, random) for _deal in range(_SHARED_DEALS))
        return [Dealt(deal, step.level).to_json() for deal in deals]
