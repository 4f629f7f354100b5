"""Room for a file, on the few routes that take one."""

from collections.abc import Callable
from typing import TypeVar

from flask import abort, current_app, request

from edu_pyramid.web.common import messages, visitor

_View = TypeVar("_View", bound=Callable[..., object])
#: For each view that takes a file: the size to tell people, in MB, and the body's limit, in bytes.
_LIMITS: dict[object, tuple[int, int]] = {}


def allow(megabytes: int, *, times: int = 1) -> Callable[[_View], _View]:
    """Marks a view. `times` leaves room for a file that a form sends back as text."""

    def mark(view: _View) -> _View:
        _LIMITS[view] = megabytes, times * megabytes * 1024 * 1024
        return view

    return mark


def make_room() -> None:
    """Raise this request's limit, if an adult's device sends it to a view that takes a file."""
    view = current_app.view_functions.get(request.endpoint or "")
    if view in _LIMITS and visitor.current().account:
        megabytes, most = _LIMITS[view]
        request.max_content_length = request.max_form_memory_size = most
        if (request.content_length or 0) > most:
            abort(413, messages.file_too_big(megabytes))
