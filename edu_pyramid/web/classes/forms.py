"""The forms that name a class or a pupil."""

from flask_babel import gettext as _
from wtforms import RadioField, SelectChoice
from wtforms.validators import InputRequired

from edu_pyramid.store import children, limits
from edu_pyramid.web.common import languages
from edu_pyramid.web.common.avatars import AVATAR_NAMES
from edu_pyramid.web.common.forms import Form, NameField, lazy_gettext


class ClassForm(Form):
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


class PupilForm(Form):
    name = pupil_name_field()
    avatar = RadioField(
        lazy_gettext("Animal"),
        choices=[SelectChoice(avatar, AVATAR_NAMES[avatar]) for avatar in children.AVATARS],
    )
    language = languages.childs_field()


class MoveForm(Form):
    classroom = RadioField(
        lazy_gettext("Move to"),
        [InputRequired(lazy_gettext("Choose a class."))],
        description=lazy_gettext(
            "Their games and badges go with them. "
            "A parent who shared home games must choose to share them again."
        ),
    )


def class_is_full() -> str:
    return _("A class can have at most %(most)d children.", most=limits.PUPILS_PER_CLASS)
