"""The fields in which an adult overrides the path and the fading cheat sheet."""

from flask_babel import gettext as _
from wtforms import RadioField, SelectChoice, SelectField

from edu_pyramid.web import steps
from edu_pyramid.web.forms import Form, lazy_gettext


def _step_choices() -> list[SelectChoice]:
    named = (SelectChoice(step.key, name) for step, name in steps.named())
    return [SelectChoice("", _("Automatic (recommended)")), *named]


def _pinned(choice: object) -> bool | None:
    return {"True": True, "False": False}.get(str(choice))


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
        coerce=_pinned,
    )
