"""Reading a request's JSON, with a refusal that names the cause."""

import json
from collections.abc import Mapping
from typing import Any

from flask import abort, request
from werkzeug.exceptions import RequestEntityTooLarge

from edu_pyramid.errors import InputError, quoted


def read_object() -> dict[str, Any]:
    try:
        body = json.loads(request.get_data())
    except RequestEntityTooLarge:
        abort(413, f"the body is over the limit of {request.max_content_length} bytes")
    except (ValueError, RecursionError):
        abort(400, "the body is not valid JSON")
    if not isinstance(body, dict):
        raise InputError("the body must be a JSON object")
    return body


def whole_number(body: Mapping[str, Any], name: str, most: int, default: int | None = None) -> int:
    value = body.get(name, default)
    if type(value) is not int or not 0 <= value <= most:
        raise InputError(f'"{name}" must be a whole number from 0 to {most}, not {quoted(value)}')
    return value
