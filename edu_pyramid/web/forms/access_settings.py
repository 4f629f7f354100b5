"""The fields in which an adult says how a child presses things. `forms.access` draws them."""

from typing import Any

from flask_babel import ngettext
from wtforms import BooleanField, RadioField, SelectChoice, SelectField

from edu_pyramid.access import SCAN_SECONDS, Access
from edu_pyramid.store.accounts import access
from edu_pyramid.store.models import Child
from edu_pyramid.web.common.languages import lazy_gettext
from edu_pyramid.web.forms.settings import SettingsForm


def _paces() -> list[SelectChoice]:
    return [
        SelectChoice(str(seconds), ngettext("%(num)d second", "%(num)d seconds", seconds))
        for seconds in SCAN_SECONDS
    ]


class AccessSettings(SettingsForm):
    """A mixin. Make the form with `**access_fields(child)`, and keep it with `save_access`."""

    ignore_repeats = BooleanField(
        lazy_gettext("Ignore repeated taps"),
        description=lazy_gettext("After a press, others count for nothing for nearly a second."),
    )
    hold = BooleanField(
        lazy_gettext("Hold to press"),
        description=lazy_gettext(
            "Hold a card or a button until it lights up, then let go. A brush does nothing."
        ),
    )
    switches = RadioField(
        lazy_gettext("Play by switches"),
        description=lazy_gettext(
            "A light goes round the cards and buttons. With one switch it moves by itself, and "
            "Space, Enter or a tap anywhere chooses. With two, Space moves it and Enter chooses."
        ),
        choices=[
            SelectChoice("0", lazy_gettext("No switches")),
            SelectChoice("1", lazy_gettext("One switch")),
            SelectChoice("2", lazy_gettext("Two switches")),
        ],
        coerce=int,
        default=Access().switches,
    )
    scan_seconds = SelectField(
        lazy_gettext("With one switch, the light stays for"),
        choices=_paces,
        coerce=int,
        default=Access().scan_seconds,
    )
    untimed = BooleanField(
        lazy_gettext("Judge without timing"),
        description=lazy_gettext(
            "Right answers to bare numerals on two days count as by heart, however long they "
            "take. Play by switches is always judged this way."
        ),
    )

    def chosen_access(self) -> Access:
        return Access(*(self[name].data for name in Access._fields))

    def save_access(self, child: Child) -> None:
        child.access = self.chosen_access().stored()

    def populate_obj(self, obj: object) -> None:
        """These fields share one column, so none is an attribute of its own."""
        for field in self:
            if field.short_name not in Access._fields:
                field.populate_obj(obj, field.short_name)


def access_fields(child: Child) -> dict[str, Any]:
    return access.of(child)._asdict()
