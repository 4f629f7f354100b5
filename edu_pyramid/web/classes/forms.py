"""The forms that name a class or a pupil."""

from edu_pyramid.store import limits
from edu_pyramid.web.forms import Form, NameField, lazy_gettext


class ClassForm(Form):
    name = NameField(
        lazy_gettext("Name of the class"),
        missing=lazy_gettext("Type a name for the class."),
        longest=limits.NAME_LENGTH,
        description=lazy_gettext("The children see it when they sign in."),
    )
