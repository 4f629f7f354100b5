"""The forms on a parent's pages."""

from wtforms import RadioField, SelectChoice, SelectField, SelectMultipleField
from wtforms.validators import InputRequired

from edu_pyramid.store import limits
from edu_pyramid.web.common.languages import lazy_gettext
from edu_pyramid.web.forms import avatars
from edu_pyramid.web.forms.access_settings import AccessSettings
from edu_pyramid.web.forms.fields import Form, NameField, language_field
from edu_pyramid.web.forms.play_settings import (
    PlaySettings,
    amount_choices,
    optional_number,
    piles_field,
)


class ChildForm(Form):
    name = NameField(
        lazy_gettext("First name or nickname"),
        missing=lazy_gettext("Type a first name or a nickname."),
        longest=limits.NAME_LENGTH,
    )
    avatar = avatars.field(lazy_gettext("Your child taps this picture to play. Let them choose!"))


class ChildSettingsForm(ChildForm, PlaySettings, AccessSettings):
    piles = piles_field()
    language = language_field(lazy_gettext("For the child’s screens and voice."))
    sound = RadioField(
        lazy_gettext("Sound"),
        choices=[
            SelectChoice("True", lazy_gettext("On")),
            SelectChoice("False", lazy_gettext("Off")),
        ],
        coerce=lambda choice: str(choice) == "True",
    )
    frames_pinned = RadioField(
        lazy_gettext("Ten frames on the cards"),
        description=lazy_gettext(
            "With frames in sight, a game cannot show a pair to be known by heart. "
            "The day’s questions still can."
        ),
        choices=[
            SelectChoice("False", lazy_gettext("Fade pair by pair")),
            SelectChoice("True", lazy_gettext("Always there")),
        ],
        coerce=lambda choice: str(choice) == "True",
    )
    daily_games = SelectField(
        lazy_gettext("Daily amount"),
        description=lazy_gettext("After this many games comes a happy “done for today”."),
        choices=lambda: amount_choices(lazy_gettext("No set amount")),
        coerce=optional_number,
    )


class KeepGamesForm(Form):
    games = SelectMultipleField(
        lazy_gettext("Games to keep"),
        [InputRequired(lazy_gettext("Tick at least one game."))],
        # The store takes only this device's games, so one kept in another tab does no harm.
        validate_choice=False,
    )
    child = RadioField(
        lazy_gettext("Who played them?"),
        [InputRequired(lazy_gettext("Choose the child who played."))],
    )
