"""The form in which a teacher sets pupils' work."""

from flask_babel import gettext as _
from wtforms import RadioField, SelectChoice, SelectMultipleField
from wtforms.validators import ValidationError
from wtforms.widgets import CheckboxInput

from edu_pyramid.learning.pairs import pair_with, pairs_of
from edu_pyramid.learning.path import STEPS
from edu_pyramid.store.classes import work
from edu_pyramid.store.classes.work import Work
from edu_pyramid.store.models import Pupil
from edu_pyramid.web.common import steps
from edu_pyramid.web.common.access_settings import AccessSettings
from edu_pyramid.web.common.forms import lazy_gettext
from edu_pyramid.web.common.play_settings import PlaySettings, pinned


class WorkForm(PlaySettings, AccessSettings):
    pairs = SelectMultipleField(
        lazy_gettext("Pairs to practise"),
        description=lazy_gettext(
            "Deals, questions and lessons lean toward these. With none ticked, the app chooses."
        ),
        choices=[SelectChoice(str(pair.low), str(pair)) for pair in pairs_of(10)],
        coerce=int,
        option_widget=CheckboxInput(),
    )
    frames_pinned = RadioField(
        lazy_gettext("Ten frames on the cards"),
        choices=[
            SelectChoice("", lazy_gettext("As at home")),
            SelectChoice("False", lazy_gettext("Fade pair by pair")),
            SelectChoice("True", lazy_gettext("Always there")),
        ],
        coerce=pinned,
    )

    def validate_pairs(self, field: SelectMultipleField) -> None:
        if field.data and self.step.data in STEPS and STEPS[self.step.data].total != 10:
            raise ValidationError(
                _("These pairs make 10, so choose a step that makes 10, or tick none.")
            )

    def work(self) -> Work:
        pairs = sorted(set(self.pairs.data or ()))
        return Work(self.step.data, pairs, self.frames_pinned.data, self.sheet_pinned.data)


def in_words(pupil: Pupil) -> list[str]:
    """What has been set for a pupil, if anything."""
    own = work.of(pupil)
    step = STEPS.get(own.step or "")
    parts = [
        step and steps.name_of(step.rows, step.total, step.level),
        *(str(pair_with(low, 10)) for low in own.pairs),
        own.frames_pinned and _("Ten frames"),
        own.sheet_pinned and _("Cheat sheet"),
        pupil.access and _("Touch, switches and timing"),
    ]
    return [str(part) for part in parts if part]
