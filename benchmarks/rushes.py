"""The heaviest things that may happen to a server while a school plays."""

import asyncio
import json
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta

import aiohttp
from flask import Flask

from benchmarks.clients import Client
from edu_pyramid.store import deletion, limits
from edu_pyramid.store.database.backups import daily
from tests.support.cast import PASSWORD, Cast
from tests.support.deals import whole_game

SIGN_INS, DELETED_CLASSES = 100, 4
_LONGEST_SECONDS = 300


async def start(tablets: Sequence[Client]) -> None:
    async def open_table(tablet: Client, after: float) -> None:
        await asyncio.sleep(after)
        await tablet.call("/play")

    await asyncio.gather(*(open_table(each, n / len(tablets)) for n, each in enumerate(tablets)))


async def sign_in(devices: Sequence[Client], username: str) -> None:
    form = {"username": username, "password": PASSWORD}
    await asyncio.gather(*(each.submit("/signin", form) for each in devices))


def largest_import(cast: Cast) -> bytes:
    """One game, over and over at different times, up to the limits on a file."""
    cast.tablet.play(*whole_game()[:2])
    record = json.loads(cast.outsider.export(cast.outsider.child_id))
    [game] = json.loads(cast.parent.export(cast.child_id))["games"]
    room = limits.IMPORT_MEGABYTES * 1_000_000 // len(json.dumps(game))
    first = datetime.fromisoformat(game["started_at"])
    times = [(first - timedelta(hours=n)).isoformat() for n in range(min(room, limits.IMPORT_ROWS))]
    games = [game | {"started_at": each, "played_at": each} for each in times]
    return json.dumps(record | {"games": games}).encode()


async def upload(parent: Client, content: bytes) -> None:
    form = aiohttp.FormData({"child": "new"})
    form.add_field("file", content, filename="sample.json")
    await parent.submit("/family/import", form)


async def _until(is_done: Callable[[], object]) -> None:
    async with asyncio.timeout(_LONGEST_SECONDS):
        while not is_done():
            await asyncio.sleep(0.5)


async def delete(teacher: Client, app: Flask) -> None:
    def is_erased() -> bool:
        with app.app_context():
            return deletion.class_to_erase() is None

    await teacher.submit("/account/delete", {"password": PASSWORD})
    await _until(is_erased)


async def back_up(app: Flask) -> None:
    """The server finds within a minute that today's backup has gone, and makes another."""
    if folder := app.config[daily.FOLDER]:
        for copy in daily.copies_in(folder):
            copy.path.unlink()
        await _until(lambda: daily.last_made(folder))
