"""A message on the next page that has a button beside it. templates/adult.html draws it."""

from flask import flash


def with_link(message: str, label: str, address: str) -> None:
    _flash({"text": message, "label": label, "address": address})


def with_undo(message: str, address: str, **fields: str) -> None:
    """Its button posts the fields to the address. They wait in the cookie, so keep them short."""
    _flash({"text": message, "address": address, "fields": fields})


def _flash(notice: dict[str, object]) -> None:
    # The session keeps any JSON, though Flask's annotation asks for text.
    flash(notice)  # type: ignore[arg-type]
