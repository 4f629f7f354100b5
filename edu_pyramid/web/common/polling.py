"""Replies for pages that poll: only the version is sent while nothing has changed."""

import hashlib
from collections.abc import Callable
from typing import Any

from flask import Response, jsonify, request


def if_changed(state: object, body: Callable[[], dict[str, Any]]) -> Response:
    """The version stands for `state`. static/common/polling.js sends back the one that it has."""
    version = hashlib.sha256(repr(state).encode()).hexdigest()[:16]
    if request.args.get("version") == version:
        return jsonify(version=version)
    return jsonify(version=version, **body())
