"""Tablets without browsers: they send what the pages send, over real connections."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from statistics import quantiles
from time import perf_counter
from typing import Any

import aiohttp

from tests.support.cast import Device

COOKIE = "edu_pyramid"


class Client:
    def __init__(self, http: aiohttp.ClientSession, device: Device) -> None:
        """It carries on the sign-in of a device that was set up in this process."""
        self.http, self.errors = http, 0
        #: When each request began, and its milliseconds.
        self.times: list[tuple[float, float]] = []
        self.headers = {"X-CSRFToken": device.csrf_token()}
        self.headers["Cookie"] = f"{COOKIE}={device.client.get_cookie(COOKIE).value}"

    async def call(self, path: str, body: object = None, **headers: str) -> Any:
        """JSON, or a page's text, or None for an error, which is counted."""
        headers = self.headers | {name.replace("_", "-"): text for name, text in headers.items()}
        began = perf_counter()
        try:
            async with self.http.request(
                "GET" if body is None else "POST", path, json=body, headers=headers
            ) as reply:
                self.errors += reply.status >= 400
                if reply.status >= 300:
                    return None
                return await (
                    reply.json() if reply.content_type == "application/json" else reply.text()
                )
        except (aiohttp.ClientError, TimeoutError):
            self.errors += 1
            return None
        finally:
            self.times.append((began, 1000 * (perf_counter() - began)))

    async def submit(self, path: str, form: Any) -> None:
        """A form that is taken answers with a redirect."""
        data = form if isinstance(form, aiohttp.FormData) else aiohttp.FormData(form)
        data.add_field("csrf_token", self.headers["X-CSRFToken"])
        sending = self.http.post(path, data=data, headers=self.headers, allow_redirects=False)
        async with sending as reply:
            self.errors += reply.status != 302

    async def send_event(self, game: dict[str, Any], index: int, event: object) -> Any:
        body = {"start": index, "events": [event]}
        return await self.call(f"/api/games/{game['id']}/events", body, X_Game_Token=game["token"])

    async def poll(
        self, path: str, seconds: float, on_change: Callable[[Any], object] = id
    ) -> None:
        version = ""
        while True:
            reply = await self.call(f"{path}?version={version}")
            if reply and reply["version"] != version:
                version = reply["version"]
                on_change(reply)
            await asyncio.sleep(seconds)


@asynccontextmanager
async def connections(port: int) -> AsyncIterator[aiohttp.ClientSession]:
    """Connections stay open, as browsers keep theirs."""
    async with aiohttp.ClientSession(
        f"http://127.0.0.1:{port}",
        connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=60),
        timeout=aiohttp.ClientTimeout(total=900),
        cookie_jar=aiohttp.DummyCookieJar(),
    ) as http:
        yield http


def spread(times: list[float]) -> str:
    cuts = quantiles(times, n=100, method="inclusive")
    return f"median {cuts[49]:.0f} ms, 95% within {cuts[94]:.0f} ms, slowest {max(times):.0f} ms"
