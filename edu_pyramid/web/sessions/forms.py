"""The forms that start a session."""

from random import Random
from typing import Any

from flask_babel import gettext as _
from flask_babel import ngettext
from wtforms import BooleanField, IntegerField, RadioField, SelectChoice, SelectField
from wtforms.validators import NumberRange, Optional, ValidationError

from edu_pyramid.learning.path import MAIN_STEP, STEPS
from edu_pyramid.solitaire.deal import Variant
from edu_pyramid.solitaire.dealer import make_deal
from edu_pyramid.store import limits
from edu_pyramid.store.play import kinds
from edu_pyramid.store.play.games import Dealt
from edu_pyramid.web.common.activity_list import ACTIVITIES
from edu_pyramid.web.common.languages import lazy_gettext
from edu_pyramid.web.forms.fields import Form
from edu_pyramid.web.forms.play_settings import (
    PlaySettings,
    amount_choices,
    optional_number,
    piles_field,
)

#: A class that plays more than this many of the same deals goes round them again.
_SHARED_DEALS = 20
_DAY, _OWN, _SAME = kinds.LESSON.key, "own", "same"
_USUAL_TURN_MINUTES = 5
_TURN_MINUTES = (3, _USUAL_TURN_MINUTES, 8, 10, 15, 20, limits.MOST_TURN_MINUTES)


def _activity_choices() -> list[SelectChoice]:
    """The child's own day comes first, and then the pyramid, which is offered in two ways."""
    offered = {key: each.in_class for key, each in ACTIVITIES.items() if each.in_class}
    first = {_DAY: offered.pop(_DAY), _OWN: offered.pop(kinds.PYRAMID.key)}
    choices = first | {_SAME: _("The same deal for all")} | offered
    return [SelectChoice(key, label) for key, label in choices.items()]


def _turn_choices() -> list[SelectChoice]:
    timed = (
        SelectChoice(str(n), ngettext("%(num)d minute", "%(num)d minutes", n))
        for n in _TURN_MINUTES
    )
    return [SelectChoice("", _("One game, or as many as chosen")), *timed]


class TabletsForm(Form):
    tablets = IntegerField(
        lazy_gettext("How many tablets do you have?"),
        [
            Optional(),
            NumberRange(
                1, limits.PUPILS_PER_CLASS, lazy_gettext("Type a whole number from 1 to 200.")
            ),
        ],
        description=lazy_gettext(
            "With fewer than children, each tablet calls them in turn. "
            "Leave it empty if every child has one."
        ),
    )


class SessionForm(PlaySettings):
    """With its defaults, it gives each child their own day."""

    activity = RadioField(
        lazy_gettext("What will they play?"),
        choices=_activity_choices,
        default=_DAY,
    )
    piles = piles_field()
    games = SelectField(
        lazy_gettext("How many games?"),
        description=lazy_gettext("With fewer tablets than children, this also ends a turn."),
        choices=lambda: amount_choices(lazy_gettext("Until I end it")),
        coerce=optional_number,
    )
    turn_minutes = SelectField(
        lazy_gettext("With fewer tablets than children, a turn lasts"),
        description=lazy_gettext("A game that is not finished waits for the child’s next turn."),
        choices=_turn_choices,
        default=_USUAL_TURN_MINUTES,
        coerce=optional_number,
    )
    keep = BooleanField(
        lazy_gettext("Keep this as our routine"),
        description=lazy_gettext("From then on, Start begins this."),
    )
    classic = BooleanField(
        lazy_gettext("The classic game of bluff"),
        description=lazy_gettext("Cards lie face down, and a match is the same rank."),
    )
    #: No page shows it. A kept routine may hold it, and it counts until the tablets are known.
    stations = BooleanField()
    partners = BooleanField(
        lazy_gettext("Partners: two children to a tablet"),
        description=lazy_gettext(
            "Games with a partner say nothing about which pairs a child knows."
        ),
    )

    def as_routine(self) -> dict[str, Any]:
        """What makes this form again, as `SessionForm(formdata=None, **routine)`."""
        return {
            name: value for name, value in self.data.items() if name not in ("keep", "csrf_token")
        }

    def takes_turns(self, tablets: int | None, children: int) -> bool:
        """Whether the tablets are stations. Bluff is for whoever has a tablet, all at once."""
        seats = (tablets or 0) * (2 if self._has_partners else 1)
        is_short = seats < children if tablets else bool(self.stations.data)
        return is_short and self.activity.data != kinds.BLUFF.key

    @property
    def _has_partners(self) -> bool:
        return bool(self.partners.data) and self.activity.data in (_OWN, _SAME)

    def in_words(self, *, stations: bool) -> list[str]:
        minutes = self.turn_minutes.data if stations else None
        parts = [
            next(each.label for each in _activity_choices() if each.value == self.activity.data),
            stations and _("Taking turns"),
            minutes and ngettext("%(num)d minute a turn", "%(num)d minutes a turn", minutes),
            self.games.data and ngettext("%(num)d game", "%(num)d games", self.games.data),
            self._has_partners and _("With a partner"),
        ]
        return [str(part) for part in parts if part]

    def validate_activity(self, field: RadioField) -> None:
        if field.data == kinds.BLUFF.key and (self.games.data or self.partners.data):
            raise ValidationError(
                _("Bluff is played all at once, with no partners or number of games.")
            )

    def validate_partners(self, field: BooleanField) -> None:
        if field.data and self.activity.data in (_DAY, kinds.QUICK.key):
            raise ValidationError(
                _("Questions are for one child at a time. For partners, choose pyramids.")
            )

    def settings(self, *, stations: bool) -> dict[str, Any]:
        """The session's fields. This deals the cards, so call it before any write."""
        chosen = self.activity.data
        if chosen == kinds.BLUFF.key:
            return {"activity": kinds.BLUFF.key, "classic_bluff": self.classic.data}
        is_check = chosen == kinds.QUICK.key
        minutes = self.turn_minutes.data if stations and not is_check else None
        needs_an_end = not minutes and (stations or is_check)
        return {
            "activity": kinds.PYRAMID.key if chosen in (_OWN, _SAME) else chosen,
            "by_group": chosen == _DAY,
            "step": self.step.data,
            "sheet_pinned": self.sheet_pinned.data,
            "piles": self.piles.data,
            "deals": self._deals() if chosen == _SAME else [],
            "games": self.games.data or (1 if needs_an_end else None),
            "stations": stations,
            "turn_minutes": minutes,
            "partners": self._has_partners,
        }

    def _deals(self) -> list[dict[str, Any]]:
        step = STEPS[self.step.data or MAIN_STEP]
        variant, random = Variant(self.piles.data, step.rows, step.total), Random()
        deals = (make_deal(variant, step.level, random) for _deal in range(_SHARED_DEALS))
        return [Dealt(deal, step.level).to_json() for deal in deals]
