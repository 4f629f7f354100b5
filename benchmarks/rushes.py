"""The heaviest things that may happen to a server while a school plays."""

import asyncio
import json
from collections.abc import Sequence
from datetime import datetime, timedelta

import aiohttp

from benchmarks.clients import Client
from edu_pyramid.store import limits
from tests.support.cast import PASSWORD, Cast
from tests.support.deals import whole_game

SIGN_INS = 100


async def start(tablets: Sequence[Client]) -> None:
    async def open_table(tablet: Client, after: float) -> None:
        await asyncio.sleep(after)
        await tablet.call("/play")
        await tablet.call("/api/next/pyramid")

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
