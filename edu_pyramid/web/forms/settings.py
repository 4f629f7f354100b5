"""Forms that edit stored settings, and change only what was changed on them.

Another adult may save while such a page is open. So the page sends back what it showed, in the
hidden input that `forms.shown` draws. A script sends no such input, and all its fields count.
"""

import json
from collections.abc import Iterable
from typing import Any

from flask import request
from wtforms import Field

from edu_pyramid.web.forms.fields import Form


def _sent_as_shown(kind: type) -> Any:
    """None where the request does not say what its page showed."""
    try:
        shown = json.loads(request.form.get("shown", ""))
    except (ValueError, RecursionError):
        return None
    return shown if isinstance(shown, kind) else None


def _as_text(field: Field) -> str:
    value = sorted(field.data) if isinstance(field.data, list) else field.data
    return "" if value is None or value == [] else str(value)


class SettingsForm(Form):
    """Make it with the stored values. A field that was left alone then holds the stored value."""

    def __init__(self, **stored: Any) -> None:
        super().__init__(**stored)
        was_sent = any(field.raw_data is not None for field in self)
        before = _sent_as_shown(dict) if was_sent else None
        self.is_from_a_page = before is not None
        #: What the page shows as stored, if it is drawn now.
        self.shown: dict[str, str] = {}
        self.left_alone: set[str] = set()
        for field in self:
            if field.short_name != "csrf_token":
                self._compare(field, before or {})

    def _compare(self, field: Field, before: dict[str, object]) -> None:
        sent = field.data, field.raw_data, field.process_errors
        is_unreadable = field.process_errors and any(field.raw_data or ())
        is_as_shown = not is_unreadable and before.get(field.short_name) == _as_text(field)
        field.process(None, field.object_data)
        self.shown[field.short_name] = _as_text(field)
        if is_as_shown:
            field.raw_data = None
            self.left_alone.add(field.short_name)
        else:
            field.data, field.raw_data, field.process_errors = sent


def ticks_after_changes(name: str, stored: Iterable[str]) -> set[str]:
    """For a list of tick boxes: the stored ticks, with those added or removed on the page."""
    sent, before = set(request.form.getlist(name)), _sent_as_shown(list)
    if before is None:
        return sent
    shown = set(map(str, before))
    return (set(stored) - (shown - sent)) | (sent - shown)
