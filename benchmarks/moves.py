"""Storing one move a request from 30 clients, beside a bare route that inserts one row."""

import asyncio
import tempfile
from statistics import median
from time import perf_counter
from typing import Any

from benchmarks.clients import Client, connections
from benchmarks.harness import throwaway_app
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Game
from tests.support.cast import Cast, Device
from tests.support.deals import whole_game
from tests.support.servers import Server

CLIENTS, GAMES_EACH, ROUNDS = 30, 2, 3
DEAL, EVENTS, _SCORE = whole_game()


class BareServer(Server):
    def start(self) -> None:
        self._launch("benchmarks.bare", self.environment["EDU_PYRAMID_DATA"])


async def moves_a_second(port: int, tablet: Device, games: list[dict[str, Any]]) -> float:
    async def play(own: list[dict[str, Any]]) -> None:
        for game in own:
            for index, event in enumerate(EVENTS):
                await client.send_event(game, index, event)

    async with connections(port) as http:
        client, start = Client(http, tablet), perf_counter()
        await asyncio.gather(*(play(games[first::CLIENTS]) for first in range(CLIENTS)))
        if client.errors:
            raise RuntimeError(f"{client.errors} moves failed")
        return len(games) * len(EVENTS) / (perf_counter() - start)


def main() -> None:
    with throwaway_app() as app, tempfile.TemporaryDirectory() as folder:
        tablet = Cast(app).tablet
        rounds = [
            [tablet.post("/api/games", json=DEAL).json for _game in range(CLIENTS * GAMES_EACH)]
            for _round in range(ROUNDS)
        ]
        with app.app_context():
            # Measuring deals is another benchmark's work.
            db.session.query(Game).update({"usual": 0})
            db.session.commit()
        with Server(app.config["DATA_FOLDER"]) as real, BareServer(folder) as bare:
            rates = [
                [asyncio.run(moves_a_second(each.port, tablet, games)) for each in (real, bare)]
                for games in rounds
            ]
    ours, theirs = map(median, zip(*rates, strict=True))
    print(
        f"moves: {ours:.0f} a second, the bare route {theirs:.0f}: {ours / theirs:.2f} of its rate"
    )


if __name__ == "__main__":
    main()
