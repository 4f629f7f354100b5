"""Reading a request's JSON, with a refusal that names the cause."""

import json
import re
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

from flask import abort, request
from werkzeug.exceptions import RequestEntityTooLarge

from edu_pyramid.errors import InputError, quoted
from edu_pyramid.store import limits
from edu_pyramid.store.database import now

_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")
_LARGEST_SAFE_NUMBER = 2**53
#: A request that is this long on its way makes its game seem to have begun later than it did.
_SLOW_NETWORK = timedelta(minutes=5)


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


def whole_number(body: Mapping[str, Any], name: str, default: int | None = None) -> int:
    value = body.get(name, default)
    if type(value) is not int or not 0 <= value <= _LARGEST_SAFE_NUMBER:
        raise InputError(f'"{name}" must be a whole number from 0 up, not {quoted(value)}')
    return value


def page_made_id(body: Mapping[str, Any]) -> str:
    value = body.get("id")
    if not (isinstance(value, str) and _ID.fullmatch(value)):
        raise InputError('"id" must be 1 to 64 letters, digits, hyphens and underscores')
    return value


def moment(body: Mapping[str, Any], not_before: datetime | None = None) -> datetime:
    """When it happened. The page says how long ago, so a clock that is always wrong does no harm.

    A clock that was put right meanwhile gives an age that cannot be true, and that is ignored.
    """
    age = timedelta(milliseconds=whole_number(body, "age_ms", default=0))
    if age > limits.OUTBOX_LIFE:
        return now()
    when = now() - age
    if not_before is None or when >= not_before:
        return when
    return min(not_before, now()) if not_before - when < _SLOW_NETWORK else now()
