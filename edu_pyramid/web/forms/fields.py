"""What the adults' forms share. templates/forms.html draws their fields."""

import unicodedata
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from flask_babel import gettext as _
from flask_wtf import FlaskForm
from wtforms import (
    DateField,
    Field,
    IntegerField,
    SelectChoice,
    SelectField,
    StringField,
    TextAreaField,
)
from wtforms.validators import DataRequired, StopValidation

from edu_pyramid.web.common.languages import lazy_gettext, own_names

# Control characters, lone surrogates, and the marks that turn the text after them around.
_UNPRINTABLE_CATEGORIES = {"Cc", "Cs"}
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# Unicode calls these letters and symbols, but they draw nothing.
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_LONGEST_CODE = 100

#: WTForms' own messages are written for programmers.
_NOT_A_CHOICE = lazy_gettext("Choose one of those shown.")
_MESSAGES = {
    IntegerField: {"invalid_value_message": lazy_gettext("Type a whole number, such as 3.")},
    DateField: {"invalid_value_message": lazy_gettext("Choose a day from the calendar.")},
    SelectField: {"invalid_value_message": _NOT_A_CHOICE, "invalid_choice_message": _NOT_A_CHOICE},
}


class Form(FlaskForm):
    class Meta:
        def bind_field(self, form: "Form", unbound_field: Any, options: dict[str, Any]) -> Any:
            """Give each kind of field our messages, unless it has its own."""
            kind = unbound_field.field_class
            ours = next((each for base, each in _MESSAGES.items() if issubclass(kind, base)), {})
            missing = {
                name: text for name, text in ours.items() if name not in unbound_field.kwargs
            }
            return unbound_field.bind(form=form, **options, **missing)

    if TYPE_CHECKING:
        # Flask-WTF has no annotations of its own.
        def __init__(self, **defaults: Any) -> None: ...
        def validate_on_submit(self, extra_validators: Any = None) -> bool: ...

    def refuse(self, field: Field, message: str) -> None:
        """Show an error that only the route could find."""
        field.errors = [*field.errors, message]


def _tidy(text: str | None) -> str:
    """One line, with single spaces, and accents composed whatever the keyboard."""
    return " ".join(unicodedata.normalize("NFC", text or "").split())


def _tidy_lines(text: str | None) -> str:
    """Each line tidied. A browser sends a break as two characters, which count as one here."""
    return "\n".join(map(_tidy, (text or "").splitlines())).strip()


def at_most(length: int) -> Callable[[Any, Field], None]:
    """Unlike WTForms' Length, sets no maxlength, which would cut pasted text without a word."""

    def check(_form: Any, field: Field) -> None:
        if len(field.data) > length:
            raise StopValidation(_("Use at most %(length)d characters.", length=length))

    return check


def _readable(_form: Any, field: Field) -> None:
    if any(map(_is_control, field.data.replace("\n", ""))):
        raise StopValidation(_("This holds a hidden control character. Please type it afresh."))
    if not any(map(_is_visible, field.data)):
        raise StopValidation(_("Use at least one letter or number."))


def _is_control(character: str) -> bool:
    return (
        unicodedata.category(character) in _UNPRINTABLE_CATEGORIES
        or unicodedata.bidirectional(character) in _DIRECTION_CONTROLS
    )


def _is_visible(character: str) -> bool:
    return unicodedata.category(character)[0] in "LNPS" and character not in _BLANK_LETTERS


class NameField(StringField):
    """A short line of text that names someone or something."""

    data: str

    def __init__(self, label: str, *, missing: str, longest: int, **options: Any) -> None:
        validators = [DataRequired(missing), at_most(longest), _readable]
        super().__init__(label, validators, filters=[_tidy], **options)


class LinesField(TextAreaField):
    """Text that keeps its line breaks."""

    data: str

    def __init__(self, label: str, *, missing: str, longest: int, **options: Any) -> None:
        validators = [DataRequired(missing), at_most(longest), _readable]
        super().__init__(label, validators, filters=[_tidy_lines], **options)


def code_field(label: str) -> NameField:
    return NameField(
        label,
        missing=lazy_gettext("Type the code."),
        longest=_LONGEST_CODE,
        description=lazy_gettext("Capital letters and spaces make no difference."),
    )


def _language_choices() -> list[SelectChoice]:
    named = (SelectChoice(each, name, {"lang": each}) for each, name in own_names().items())
    return [SelectChoice("", _("Automatic")), *named]


def language_field(description: str) -> SelectField:
    return SelectField(
        lazy_gettext("Language"),
        description=description,
        choices=_language_choices,
        coerce=lambda language: language or None,
    )
