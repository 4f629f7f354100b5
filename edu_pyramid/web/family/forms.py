"""The forms on a parent's pages."""

from flask_babel import gettext as _
from flask_babel import ngettext
from wtforms import RadioField, SelectChoice, SelectField, SelectMultipleField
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


def _daily_choices() -> list[SelectChoice]:
    amounts = range(1, limits.MOST_DAILY_GAMES + 1)
    named = (SelectChoice(str(n), ngettext("%(num)d game", "%(num)d games", n)) for n in amounts)
    return [SelectChoice("", _("No set amount")), *named]


class ChildSettingsForm(ChildForm, PlaySettings):
    sound = RadioField(
        lazy_gettext("Sound"),
        choices=[
            SelectChoice("True", lazy_gettext("On")),
            SelectChoice("False", lazy_gettext("Off")),
        ],
        coerce=lambda choice: str(choice) == "True",
    )
    daily_games = SelectField(
        lazy_gettext("Daily amount"),
        description=lazy_gettext("After this many games comes a happy “done for today”."),
        choices=_daily_choices,
        coerce=lambda choice: int(choice) if choice else None,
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
