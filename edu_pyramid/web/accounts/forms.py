"""The forms of an adult's account."""

import unicodedata
from itertools import pairwise

from flask_babel import gettext as _
from wtforms import HiddenField, PasswordField, RadioField, SelectChoice, SelectField
from wtforms.validators import InputRequired, Length, Regexp, ValidationError
from wtforms.widgets import PasswordInput

from edu_pyramid.store import limits
from edu_pyramid.web.accounts import time_zones
from edu_pyramid.web.common.languages import lazy_gettext
from edu_pyramid.web.forms.fields import Form, NameField, at_most, code_field, language_field
from edu_pyramid.web.forms.settings import SettingsForm


class _Password(PasswordField):
    data: str


def _new_password(label: str) -> _Password:
    long_enough = lazy_gettext(
        "Use at least %(length)d characters.", length=limits.SHORTEST_PASSWORD
    )
    return _Password(
        label,
        [
            InputRequired(lazy_gettext("Choose a password.")),
            Length(min=limits.SHORTEST_PASSWORD, message=long_enough),
            at_most(limits.LONGEST_PASSWORD),
        ],
        description=lazy_gettext(
            "%(length)d characters or more.",
            length=limits.SHORTEST_PASSWORD,
        ),
        # An error in another field must not cost the password. Pages are never cached.
        widget=PasswordInput(hide_value=False),
        render_kw={"autocomplete": "new-password"},
    )


def _known_username() -> NameField:
    return NameField(
        lazy_gettext("Username"),
        missing=lazy_gettext("Type your username."),
        longest=limits.USERNAME_LENGTH,
    )


def _known_password(label: str) -> _Password:
    return _Password(
        label,
        [InputRequired(lazy_gettext("Type your password.")), at_most(limits.LONGEST_PASSWORD)],
        render_kw={"autocomplete": "current-password"},
    )


def _pin(label: str, description: str = "") -> _Password:
    shortest, longest = limits.SHORTEST_PIN, limits.LONGEST_PIN
    digits = lazy_gettext("Type %(least)d to %(most)d digits.", least=shortest, most=longest)
    return _Password(
        label,
        [Regexp(rf"[0-9]{{{shortest},{longest}}}\Z", message=digits)],
        filters=[lambda pin: unicodedata.normalize("NFKC", pin or "").strip()],
        description=description,
        # A password manager must not offer to save it in place of the password.
        render_kw={"autocomplete": "one-time-code", "inputmode": "numeric"},
    )


class SignUpForm(Form):
    username = NameField(
        lazy_gettext("Username"),
        missing=lazy_gettext("Choose a username."),
        longest=limits.USERNAME_LENGTH,
        description=lazy_gettext(
            "Any name that you will remember. Capital letters make no difference."
        ),
    )
    password = _new_password(lazy_gettext("Password"))
    #: It only picks the first page. Any account can have children and classes.
    teaches = RadioField(
        lazy_gettext("I am"),
        choices=[
            SelectChoice("False", lazy_gettext("A parent")),
            SelectChoice("True", lazy_gettext("A teacher")),
        ],
        coerce=lambda choice: str(choice) == "True",
        validate_choice=False,
    )
    #: Filled in by the browser, so a bad one is no reason to refuse the form.
    time_zone = HiddenField()


class SignInForm(Form):
    username = _known_username()
    password = _known_password(lazy_gettext("Password"))
    #: For an account that has no time zone yet.
    time_zone = HiddenField()


class UnlockForm(Form):
    password = _known_password(lazy_gettext("Password"))


class PinForm(Form):
    pin = _pin(lazy_gettext("Your PIN"))


class NewPinForm(Form):
    pin = _pin(
        lazy_gettext("New PIN"),
        lazy_gettext(
            "%(least)d to %(most)d digits that a child will not guess.",
            least=limits.SHORTEST_PIN,
            most=limits.LONGEST_PIN,
        ),
    )

    def validate_pin(self, field: _Password) -> None:
        steps = {(ord(second) - ord(first)) % 10 for first, second in pairwise(field.data)}
        if steps in ({0}, {1}, {9}):
            raise ValidationError(_("A child would try that one first. Choose another."))


class NewPasswordForm(Form):
    password = _known_password(lazy_gettext("Current password"))
    new_password = _new_password(lazy_gettext("New password"))


class ResetForm(Form):
    username = _known_username()
    code = code_field(lazy_gettext("Recovery code"))
    new_password = _new_password(lazy_gettext("New password"))
    #: For an account that has no time zone yet.
    time_zone = HiddenField()


class AccountForm(SettingsForm):
    language = language_field(lazy_gettext("On automatic, it follows the browser."))
    time_zone = SelectField(
        lazy_gettext("Time zone"),
        description=lazy_gettext("The dates and times of games are shown in this zone."),
        validate_choice=False,
    )

    def validate_time_zone(self, field: SelectField) -> None:
        if not time_zones.is_known(field.data):
            raise ValidationError(_("Choose a time zone from the list."))
