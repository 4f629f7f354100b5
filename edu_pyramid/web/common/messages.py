"""What several features tell an adult: names in sentences, notices with a button, and refusals."""

from flask import flash
from flask_babel import gettext as _
from markupsafe import Markup

from edu_pyramid.store import limits


def named(name: str) -> Markup:
    """Mark a name, since a browser that translates the page would turn Rose into a flower."""
    return Markup('<bdi class="in-sentence" translate="no">{}</bdi>').format(name)


def with_names(sentence: str, **values: str) -> Markup:
    """Mark the names in a translated sentence that still has its placeholders."""
    return Markup.escape(sentence) % {key: named(value) for key, value in values.items()}


def flash_with_link(message: str, label: str, address: str) -> None:
    """Show a message on the next page, with a link beside it. templates/adult.html draws it."""
    _flash({"text": message, "label": label, "address": address})


def flash_with_undo(message: str, address: str, **fields: str) -> None:
    """The Undo button posts the fields to the address. Keep them short: they go in the cookie."""
    _flash({"text": message, "address": address, "fields": fields})


def _flash(notice: dict[str, object]) -> None:
    # The session keeps any JSON, though Flask's annotation asks for text.
    flash(notice)  # type: ignore[arg-type]


def family_is_full() -> str:
    return _("A family can have at most %(most)d children.", most=limits.CHILDREN_PER_FAMILY)


def class_is_full() -> str:
    return _("A class can have at most %(most)d children.", most=limits.PUPILS_PER_CLASS)


def only_own_teacher(username: str) -> str:
    return _(
        "Only the class’s own teacher, %(username)s, can move or remove its children, "
        "hand it over or delete it.",
        username=username,
    )


def too_many_classes() -> str:
    return _("You can have at most %(most)d classes.", most=limits.CLASSES_PER_ADULT)


def file_too_big(megabytes: int) -> str:
    return _("A file can be at most %(size)d MB.", size=megabytes)
