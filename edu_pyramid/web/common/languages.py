"""What the pages need in order to be written in the reader's language."""

from collections.abc import Callable
from typing import cast

import flask_babel
from babel import Locale
from flask import g
from flask_babel import refresh

from edu_pyramid.catalogues import LANGUAGES
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Child, Pupil

#: In the cookie: the language that was chosen on the front page.
SWITCHED = "language"

#: WTForms takes a lazy string wherever its types ask for a plain one.
lazy_gettext = cast(Callable[..., str], flask_babel.lazy_gettext)


def own_names() -> dict[str, str]:
    return {each: str(Locale(each).get_language_name()).capitalize() for each in LANGUAGES}


def speak_to(pupil: Pupil) -> None:
    """Write this page in the language of a pupil who has yet to sign in."""
    g.addressed = pupil, db.session.get_one(Child, pupil.child_id)
    refresh()


def addressed() -> tuple[Pupil, Child] | None:
    found: tuple[Pupil, Child] | None = g.get("addressed")
    return found
