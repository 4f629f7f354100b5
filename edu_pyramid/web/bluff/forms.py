"""Choosing a table's rules."""

from flask_babel import gettext as _
from wtforms import BooleanField, RadioField, SelectChoice

from edu_pyramid.bluff.house import CLASSIC, FRIENDLY, HouseRules
from edu_pyramid.bluff.robots import Strength
from edu_pyramid.web.common.languages import lazy_gettext
from edu_pyramid.web.forms.fields import Form

PRESETS = {"friendly": FRIENDLY, "classic": CLASSIC}


def name_of(house: HouseRules) -> str:
    return {FRIENDLY: _("Friendly"), CLASSIC: _("Classic")}.get(house) or _("House rules")


def _rule(label: str, effect: str) -> BooleanField:
    return BooleanField(label, description=effect)


class TableForm(Form):
    preset = RadioField(
        lazy_gettext("Which game?"),
        choices=[
            SelectChoice("friendly", lazy_gettext("Friendly")),
            SelectChoice("classic", lazy_gettext("Classic")),
            SelectChoice("own", lazy_gettext("House rules")),
        ],
        default="friendly",
    )
    strength = RadioField(
        lazy_gettext("Robots"),
        choices=[
            SelectChoice(Strength.EASY, lazy_gettext("Easy")),
            SelectChoice(Strength.CLEVER, lazy_gettext("Clever")),
        ],
        default=Strength.EASY,
    )
    make_ten = _rule(lazy_gettext("Make ten"), lazy_gettext("A match is the card that makes ten."))
    open_hands = _rule(
        lazy_gettext("Open hands"), lazy_gettext("You can always see your own cards.")
    )
    no_picking_on = _rule(
        lazy_gettext("No picking on one player"), lazy_gettext("Claims are shared out.")
    )
    big_top = _rule(lazy_gettext("Big top"), lazy_gettext("The top card is worth 10 pebbles."))
    four_cards = _rule(
        lazy_gettext("Four cards"), lazy_gettext("Four each, for six players or fewer.")
    )
    no_recital = _rule(
        lazy_gettext("No recital"), lazy_gettext("The game ends after the top card.")
    )

    def house(self) -> HouseRules:
        ticked = HouseRules(*(self._fields[name].data for name in HouseRules._fields))
        return PRESETS.get(self.preset.data, ticked)


def rules_of(house: HouseRules) -> list[tuple[str, str]]:
    """The name and the effect of each rule that applies."""
    fields = TableForm(formdata=None, meta={"csrf": False})
    return [
        (str(fields[name].label.text), str(fields[name].description))
        for name, applies in house._asdict().items()
        if applies
    ]
