"""The forms on a parent's pages."""

from wtforms import RadioField, SelectChoice, SelectMultipleField
from wtforms.validators import InputRequired

from edu_pyramid.store import children, limits
from edu_pyramid.web.avatars import AVATAR_NAMES
from edu_pyramid.web.forms import Form, NameField, lazy_gettext
from edu_pyramid.web.play_settings import PlaySettings


class ChildForm(Form):
    name = NameField(
        lazy_gettext("First name or nickname"),
        missing=lazy_gettext("Type a first name or a nickname."),
        longest=limits.NAME_LENGTH,
    )
    avatar = RadioField(
        lazy_gettext("Animal"),
        description=lazy_gettext("Your child taps this picture to play. Let them choose!"),
        choices=[SelectChoice(avatar, AVATAR_NAMES[avatar]) for avatar in children.AVATARS],
    )
    piles = RadioField(
        lazy_gettext("Discard piles"),
        description=lazy_gettext("Three piles keep more cards in reach, so the game is easier."),
        choices=[
            SelectChoice("1", lazy_gettext("One pile")),
            SelectChoice("3", lazy_gettext("Three piles")),
        ],
        coerce=int,
        default=1,
    )


class ChildSettingsForm(ChildForm, PlaySettings):
    pass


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
