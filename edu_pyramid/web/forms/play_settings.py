"""The fields in which a parent or a teacher says how children play."""

from flask_babel import gettext as _
from flask_babel import ngettext
from wtforms import RadioField, SelectChoice, SelectField

from edu_pyramid.store import limits
from edu_pyramid.web.common import activity_list
from edu_pyramid.web.common.languages import lazy_gettext
from edu_pyramid.web.forms.fields import Form


def _step_choices() -> list[SelectChoice]:
    named = (SelectChoice(step.key, name) for step, name in activity_list.named_steps())
    return [SelectChoice("", _("Automatic (recommended)")), *named]


def pinned(choice: object) -> bool | None:
    return {"True": True, "False": False}.get(str(choice))


def piles_field() -> RadioField:
    return RadioField(
        lazy_gettext("Discard piles"),
        description=lazy_gettext("Three piles keep more cards in reach, so the game is easier."),
        choices=[
            SelectChoice("1", lazy_gettext("One pile")),
            SelectChoice("3", lazy_gettext("Three piles")),
        ],
        coerce=int,
        default=1,
    )


def amount_choices(no_count: str) -> list[SelectChoice]:
    counts = range(1, limits.MOST_SET_GAMES + 1)
    named = (SelectChoice(str(n), ngettext("%(num)d game", "%(num)d games", n)) for n in counts)
    return [SelectChoice("", no_count), *named]


def optional_number(choice: str | int | None) -> int | None:
    return int(choice) if choice else None


class PlaySettings(Form):
    step = SelectField(
        lazy_gettext("Step on the path"),
        description=lazy_gettext("On automatic, the pyramid grows as the pairs are learned."),
        choices=_step_choices,
        coerce=lambda key: key or None,
    )
    sheet_pinned = RadioField(
        lazy_gettext("Cheat sheet"),
        description=lazy_gettext("How each game starts. A child can always open or close it."),
        choices=[
            SelectChoice("", lazy_gettext("Fades by itself")),
            SelectChoice("True", lazy_gettext("Always open")),
            SelectChoice("False", lazy_gettext("Closed")),
        ],
        coerce=pinned,
    )
