"""Room for a file, on the few routes that take one."""

from flask import Blueprint, abort, request

from edu_pyramid.web.common import refusals, visitor


def allow(blueprint: Blueprint, megabytes: int, *, times: int = 1) -> None:
    """`times` leaves room for a file that a form sends back as text."""

    # This hook runs before the CSRF check, which reads the body.
    @blueprint.url_value_preprocessor
    def make_room(_endpoint: str | None, _values: object) -> None:
        if visitor.current().account:
            most = times * megabytes * 1024 * 1024
            request.max_content_length = request.max_form_memory_size = most
            if (request.content_length or 0) > most:
                abort(413, refusals.file_too_big(megabytes))
