"""The forms on a pupil's page of checks and notes."""

from flask_babel import gettext as _
from wtforms import DateField, IntegerField
from wtforms.validators import InputRequired, NumberRange, Optional, ValidationError
from wtforms.widgets import TextArea

from edu_pyramid.store import limits
from edu_pyramid.web.common import dates
from edu_pyramid.web.common.languages import lazy_gettext
from edu_pyramid.web.forms.fields import Form, NameField
from edu_pyramid.web.forms.settings import SettingsForm

_MOST_A_MINUTE = 100
_FURTHEST_GOAL = 2 * 53 * dates.WEEK


class GoalForm(SettingsForm):
    goal_rate = IntegerField(
        lazy_gettext("Right answers a minute"),
        [
            Optional(),
            NumberRange(1, _MOST_A_MINUTE, lazy_gettext("Type a whole number from 1 to 100.")),
        ],
        description=lazy_gettext("Leave it empty for no goal."),
    )
    goal_day = DateField(lazy_gettext("By this day"))

    def validate_goal_day(self, field: DateField) -> None:
        field.errors = []
        day = field.data
        if self.goal_rate.data and not (
            day and dates.EARLIEST < day < dates.today() + _FURTHEST_GOAL
        ):
            raise ValidationError(_("Choose a day within the next two years."))


class NoteForm(Form):
    day = DateField(lazy_gettext("Day"), [InputRequired(lazy_gettext("Choose a day."))])
    text = NameField(
        lazy_gettext("Note"),
        missing=lazy_gettext("Type a note."),
        longest=limits.NOTE_LENGTH,
        widget=TextArea(),
        description=lazy_gettext(
            "Only this class’s teachers see it. It goes with the child to another class."
        ),
    )

    def validate_day(self, field: DateField) -> None:
        if field.data and not dates.EARLIEST <= field.data <= dates.today():
            raise ValidationError(_("Choose today or a recent day."))
