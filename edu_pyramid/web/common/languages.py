"""Choosing a language: on the front page, or in a form."""

from babel import Locale
from flask import g
from flask_babel import gettext as _
from flask_babel import refresh
from wtforms import SelectChoice, SelectField

from edu_pyramid.catalogues import LANGUAGES
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Child, Pupil
from edu_pyramid.web.common.forms import lazy_gettext

#: In the session: the language that was chosen on the front page.
SWITCHED = "language"


def own_names() -> dict[str, str]:
    return {each: str(Locale(each).get_language_name()).capitalize() for each in LANGUAGES}


def _choices() -> list[SelectChoice]:
    named = (SelectChoice(each, name, {"lang": each}) for each, name in own_names().items())
    return [SelectChoice("", _("Automatic")), *named]


def field(description: str) -> SelectField:
    return SelectField(
        lazy_gettext("Language"),
        description=description,
        choices=_choices,
        coerce=lambda language: language or None,
    )


def speak_to(pupil: Pupil) -> None:
    """Write this page in the language of a pupil who has yet to sign in."""
    g.addressed = pupil, db.session.get_one(Child, pupil.child_id)
    refresh()


def addressed() -> tuple[Pupil, Child] | None:
    found: tuple[Pupil, Child] | None = g.get("addressed")
    return found
