"""The app as uvicorn runs it, where a class's play never queues behind slower requests."""

import json
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from io import BytesIO
from typing import Any

from a2wsgi.wsgi import WSGIMiddleware, build_environ
from flask import Flask
from werkzeug import Response

from edu_pyramid.cli.rounds import Rounds
from edu_pyramid.store import limits
from edu_pyramid.store.database import is_sqlite

_Message = dict[str, Any]

_PLAY = re.compile(
    r"/api/(games/[^/]+/events|rounds|lessons|class/(presence|signal)|sessions/[^/]+/board)"
)
_THREADS = 3


def adapt(app: Flask) -> Callable[[Any, Any, Any], Awaitable[None]]:
    wsgi: Any = app
    # A child's next game must not wait for a thread behind a hundred sign-ins.
    scripts, pages = WSGIMiddleware(wsgi, _THREADS), WSGIMiddleware(wsgi, _THREADS)
    # The event loop must not wait for a database on another host.
    rounds = Rounds(app) if is_sqlite(app.config["SQLALCHEMY_DATABASE_URI"]) else None

    async def serve(scope: Any, receive: Any, send: Any) -> None:
        first = await _read_ahead(receive)
        waiting = [first]

        async def receive_again() -> Any:
            return waiting.pop() if waiting else await receive()

        is_whole = not first["more_body"]
        if is_whole and all(name != b"content-length" for name, _value in scope["headers"]):
            # Werkzeug would take a body that came in chunks for an empty one.
            others = [each for each in scope["headers"] if each[0] != b"transfer-encoding"]
            scope["headers"] = [*others, (b"content-length", b"%d" % len(first["body"]))]
        if rounds and is_whole and _is_quick(scope["path"], first["body"]):
            body: Any = BytesIO(first["body"])
            await _send(await rounds.answer(dict(build_environ(scope, body))), send)
        else:
            threads = scripts if scope["path"].startswith("/api/") else pages
            await threads(scope, receive_again, send)

    return serve


def _is_quick(path: str, body: bytes) -> bool:
    """Play, or a new game that brings its own cards. Dealing can take a second."""
    if path == "/api/games":
        with suppress(ValueError, TypeError, RecursionError):
            return "cards" in json.loads(body)
    return _PLAY.fullmatch(path) is not None


async def _send(reply: Response, send: Callable[[_Message], Awaitable[None]]) -> None:
    headers = [(name.encode(), value.encode("latin-1")) for name, value in reply.headers]
    await send({"type": "http.response.start", "status": reply.status_code, "headers": headers})
    await send({"type": "http.response.body", "body": reply.get_data()})


async def _read_ahead(receive: Callable[[], Awaitable[_Message]]) -> _Message:
    """All of any body but an upload's, so that a tablet on bad Wi-Fi holds no thread."""
    body, has_more = bytearray(), True
    while has_more and len(body) <= limits.BODY_BYTES:
        message = await receive()
        body += message.get("body", b"")
        has_more = message.get("more_body", False)
    return {"type": "http.request", "body": bytes(body), "more_body": has_more}
