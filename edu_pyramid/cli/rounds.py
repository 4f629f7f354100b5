"""Answers a school's play requests in rounds, on the event loop.

A round shares one wait for the disk and finds its code in the processor's cache, and no request is
handed to a thread and back. No child waits for these replies, since a tap shows before it is sent.
"""

import asyncio
from typing import Any

from flask import Flask
from werkzeug import Response

from edu_pyramid.store import right_of_way
from edu_pyramid.store.database import db, shared_flush
from edu_pyramid.web.setup import logs

#: The threads get their share of the core in this time too.
_GATHER_SECONDS = 0.04
#: So that after a stall, the first replies do not wait for the last.
_MOST_IN_A_ROUND = 100
_NOT_STORED = '{"error": "The server cannot save anything just now. Please try again soon."}'

_Environ = dict[str, Any]


class Rounds:
    def __init__(self, app: Flask) -> None:
        self._app = app
        with app.app_context():
            self._engine = db.engine
        shared_flush.allow(self._engine)
        self._waiting: list[tuple[_Environ, asyncio.Future[Response]]] = []
        #: A lone client, such as a script, is answered at once.
        self._is_busy = False

    async def answer(self, environ: _Environ) -> Response:
        if environ["REQUEST_METHOD"] == "GET":
            with right_of_way.taken():
                return Response.from_app(self._app, environ, buffered=True)
        loop = asyncio.get_running_loop()
        if not self._waiting:
            loop.call_later(_GATHER_SECONDS if self._is_busy else 0, self._run_round)
        reply = loop.create_future()
        self._waiting.append((environ, reply))
        response: Response = await reply
        return response

    def _run_round(self) -> None:
        taken, self._waiting = self._waiting[:_MOST_IN_A_ROUND], self._waiting[_MOST_IN_A_ROUND:]
        self._is_busy = len(taken) > 1
        try:
            responses = self._respond([environ for environ, _reply in taken])
        except Exception as error:
            self._app.logger.error("A round of play was not stored: %s", logs.cause(error))
            responses = [Response(_NOT_STORED, 503, mimetype="application/json")] * len(taken)
        for (_environ, reply), response in zip(taken, responses, strict=True):
            if not reply.cancelled():
                reply.set_result(response)
        if self._waiting:
            asyncio.get_running_loop().call_later(_GATHER_SECONDS, self._run_round)

    def _respond(self, requests: list[_Environ]) -> list[Response]:
        """Nothing is returned, and so no reply is sent, until all of it is on the disk."""
        with right_of_way.taken(), shared_flush.at_the_end(self._engine):
            return [Response.from_app(self._app, each, buffered=True) for each in requests]
