"""Which language a reply is written in. The browser's region decides how dates and numbers look."""

import re
from collections.abc import Iterator
from contextlib import suppress

from babel import Locale, localedata
from babel.support import NullTranslations
from flask import Flask, request, session
from flask_babel import Babel, Domain, get_locale, gettext
from markupsafe import Markup
from sqlalchemy.exc import SQLAlchemyError

from edu_pyramid import catalogues, voice
from edu_pyramid.catalogues import ENGLISH, LANGUAGES, TRANSLATED
from edu_pyramid.web.common import dates, visitor
from edu_pyramid.web.common.languages import SWITCHED, addressed, own_names

_TAG = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{2}|[0-9]{3}))?(?:[-_]|$)")


def _is_for_adults() -> bool:
    """An adult reads these pages on a device that a child still holds, such as the lock page."""
    return (
        request.blueprint in ("accounts", "home_edition") or request.endpoint == "front.help_page"
    )


def _saved() -> str | None:
    """The language saved for the pupil, or else for the child, or else for the device's adult."""
    # An error page must be written even when the database has failed.
    with suppress(SQLAlchemyError):
        who = visitor.current()
        child = addressed() or (who.pupil, who.child)
        for person in (who.account,) if _is_for_adults() else (*child, who.account):
            if person and person.language in LANGUAGES:
                return person.language
    return None


def _browsers() -> Iterator[tuple[str, str]]:
    """Each language and region that the browser asks for, best first.

    Werkzeug's best_match would prefer "en" in "es-MX, en;q=0.5", as the more exact match.
    """
    for tag, quality in request.accept_languages:
        if quality and (parts := _TAG.match(tag.lower())):
            yield parts[1], (parts[2] or "").upper()


def _locale() -> Locale:
    asked = list(_browsers())
    wanted = (_saved(), session.get(SWITCHED), *(language for language, _region in asked))
    language = next((each for each in wanted if each in LANGUAGES), ENGLISH)
    # Spanish chosen on an American tablet is written as it is in the United States.
    asked.sort(key=lambda tag: tag[0] != language)
    region = next((region for _language, region in asked if region), None)
    return Locale(language, region if localedata.exists(f"{language}_{region}") else None)


def _current() -> str:
    locale = get_locale()
    return locale.language if locale else ENGLISH


class _Catalogues(Domain):
    """Reads the .po files directly, where Flask-Babel's own would look for compiled ones."""

    def get_translations(self) -> NullTranslations:
        language = _current()
        return catalogues.load(language).translations if language in TRANSLATED else _UNTRANSLATED


_UNTRANSLATED = NullTranslations()


def _for_scripts() -> dict[str, object] | None:
    return catalogues.load(_current()).for_scripts if _current() in TRANSLATED else None


def _switches() -> dict[str, str]:
    """The languages that the front page offers: none where a setting would overrule them."""
    if visitor.current().account or _saved():
        return {}
    return {each: name for each, name in own_names().items() if each != _current()}


def _spoken(english: str) -> Markup:
    """A template's line, translated, with the name of the clip that common/reading.js plays."""
    span = Markup('<span data-aloud="{}">{}</span>')
    return span.format(voice.clip_name(english), gettext(english))


def init_app(app: Flask) -> None:
    babel = Babel(app, locale_selector=_locale, timezone_selector=dates.zone)
    babel.domain_instance = _Catalogues()  # type: ignore[no-untyped-call]
    app.add_template_global(lambda: str(get_locale()).replace("_", "-"), "language_tag")
    app.add_template_global(_for_scripts, "script_messages")
    app.add_template_global(_spoken, "spoken")
    app.add_template_global(_switches, "language_switches")
