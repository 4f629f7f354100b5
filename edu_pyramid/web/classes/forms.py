"""The forms that name a class or a pupil."""

from wtforms import RadioField
from wtforms.validators import InputRequired

from edu_pyramid.store import limits
from edu_pyramid.web.common.languages import lazy_gettext
from edu_pyramid.web.forms import avatars
from edu_pyramid.web.forms.fields import Form, NameField, language_field
from edu_pyramid.web.forms.settings import SettingsForm


class ClassForm(SettingsForm):
    name = NameField(
        lazy_gettext("Name of the class"),
        missing=lazy_gettext("Type a name for the class."),
        longest=limits.NAME_LENGTH,
        description=lazy_gettext("The children see it when they sign in."),
    )


def pupil_name_field() -> NameField:
    return NameField(
        lazy_gettext("Name in class"),
        missing=lazy_gettext("Type a first name or a nickname."),
        longest=limits.NAME_LENGTH,
    )


class PupilForm(SettingsForm):
    name = pupil_name_field()
    avatar = avatars.field()
    language = language_field(lazy_gettext("For the child’s screens and voice in this class."))


class MoveForm(Form):
    classroom = RadioField(
        lazy_gettext("Move to"),
        [InputRequired(lazy_gettext("Choose a class."))],
        description=lazy_gettext(
            "Their games and badges go with them. "
            "A parent who shared home games must choose to share them again."
        ),
    )
