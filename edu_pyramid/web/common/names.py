"""Names in sentences. A browser that translates a page would turn Rose into a flower."""

from flask import Flask
from markupsafe import Markup


def named(name: str) -> Markup:
    return Markup('<bdi class="in-sentence" translate="no">{}</bdi>').format(name)


def with_names(sentence: str, **values: str) -> Markup:
    """Mark the names in a translated sentence that still has its placeholders."""
    return Markup.escape(sentence) % {key: named(value) for key, value in values.items()}


def init_app(app: Flask) -> None:
    app.add_template_filter(named)
