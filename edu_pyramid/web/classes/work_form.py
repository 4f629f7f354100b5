"""The form in which a teacher sets pupils' work."""

from collections.abc import Sequence

from flask_babel import gettext as _
from wtforms import BooleanField, RadioField, SelectChoice, SelectMultipleField
from wtforms.validators import ValidationError
from wtforms.widgets import CheckboxInput

from edu_pyramid.access import Access
from edu_pyramid.learning.pairs import pair_with, pairs_of
from edu_pyramid.learning.path import STEPS
from edu_pyramid.store.classes import work
from edu_pyramid.store.classes.work import Work
from edu_pyramid.store.models import Pupil
from edu_pyramid.web.common import activity_list
from edu_pyramid.web.common.languages import lazy_gettext
from edu_pyramid.web.forms.access_settings import AccessSettings
from edu_pyramid.web.forms.play_settings import PlaySettings, pinned


def _is_at_odds(step: str | None, pairs: Sequence[int] | None) -> bool:
    return bool(pairs) and step in STEPS and STEPS[step].total != 10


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
    all_alike = BooleanField(
        lazy_gettext("Give them all the work shown here"),
        description=lazy_gettext("Otherwise each child keeps whatever you do not change."),
    )

    def validate_pairs(self, field: SelectMultipleField) -> None:
        if _is_at_odds(self.step.data, field.data):
            raise ValidationError(
                _("These pairs make 10, so choose a step that makes 10, or tick none.")
            )

    def changed_work(self, own: Work) -> Work:
        """A pupil's work, with what was changed on the form."""
        pairs = sorted(set(self.pairs.data or ()))
        chosen = Work(self.step.data, pairs, self.frames_pinned.data, self.sheet_pinned.data)
        kept = set() if self.all_alike.data else self.left_alone & set(Work._fields)
        merged = chosen._replace(**{name: getattr(own, name) for name in kept})
        # The form's own step and pairs are known to suit each other.
        at_odds = _is_at_odds(merged.step, merged.pairs)
        return merged._replace(step=chosen.step, pairs=pairs) if at_odds else merged

    def changed_access(self, own: Access) -> Access:
        """A pupil's access settings, with only what was changed on the form.

        Setting a group's work must not undo one child's switches.
        """
        chosen = self.chosen_access()
        if self.is_from_a_page:
            kept = self.left_alone & set(Access._fields)
            return chosen._replace(**{name: getattr(own, name) for name in kept})
        is_as_stored = all(self[name].data == self[name].object_data for name in Access._fields)
        return own if is_as_stored else chosen


def in_words(pupil: Pupil) -> list[str]:
    """What has been set for a pupil, if anything."""
    own = work.of(pupil)
    step = STEPS.get(own.step or "")
    parts = [
        step and activity_list.step_name(step.rows, step.total, step.level),
        *(str(pair_with(low, 10)) for low in own.pairs),
        own.frames_pinned and _("Ten frames"),
        own.sheet_pinned and _("Cheat sheet"),
        pupil.access and _("Touch, switches and timing"),
    ]
    return [str(part) for part in parts if part]
