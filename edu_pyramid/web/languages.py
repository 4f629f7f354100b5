"""Which language and time zone a reply is written in."""

from flask import Flask, request
from flask_babel import Babel, get_locale

from edu_pyramid.web import days

LANGUAGES = ("en",)


def _language() -> str:
    return request.accept_languages.best_match(LANGUAGES) or LANGUAGES[0]


def init_app(app: Flask) -> None:
    Babel(app, locale_selector=_language, timezone_selector=days.zone)
    app.add_template_global(get_locale, "locale")
