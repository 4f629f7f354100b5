"""Ten bluff tables of eight: how soon the others see an action."""

import asyncio
from random import Random
from time import monotonic
from typing import Any

from benchmarks.clients import Client, connections, spread
from benchmarks.harness import throwaway_app
from tests.support.cast import Cast, Device
from tests.support.servers import Server

TABLES, SEATS, SECONDS = 10, 8, 25
#: As in static/bluff/main.js.
POLL_SECONDS = 0.5


class Seat:
    """Takes one to three seconds over each choice."""

    def __init__(
        self, client: Client, address: str, sent: dict[int, float], random: Random
    ) -> None:
        self.client, self.address, self.sent, self.random = client, address, sent, random
        self.view: dict[str, Any] = {"count": 0, "seat": None, "waiting": []}
        #: When it first saw each count of events.
        self.seen: dict[int, float] = {}

    def see(self, view: dict[str, Any]) -> None:
        if view["count"] >= self.view["count"]:
            self.seen |= dict.fromkeys(
                range(self.view["count"] + 1, view["count"] + 1), monotonic()
            )
            self.view = view

    async def play(self) -> None:
        while True:
            await asyncio.sleep(self.random.uniform(1, 3))
            view = self.view
            if view["seat"] not in view["waiting"]:
                continue
            claims = view["phase"] == "claim" and self.random.random() < 0.2
            kinds = {"look": "ready", "answer": "call", "show": "show"}
            kind = "claim" if claims else kinds.get(view["phase"], "pass")
            action = {"kind": kind, "turn": view["turn"], "target": view["targets"][0], "place": 0}
            start = monotonic()
            if after := await self.client.call(f"{self.address}/actions", action):
                self.sent[after["count"]] = start
                self.see(after)
                self.seen.pop(after["count"], None)


async def run(port: int, tables: dict[str, list[Device]]) -> None:
    random = Random(1)
    async with connections(port) as http:
        seats = []
        for table_id, devices in tables.items():
            sent: dict[int, float] = {}
            seats += [
                Seat(Client(http, each), f"/api/bluff/{table_id}", sent, random) for each in devices
            ]
        polls = (seat.client.poll(seat.address, POLL_SECONDS, seat.see) for seat in seats)
        playing = asyncio.gather(*polls, *(seat.play() for seat in seats))
        await asyncio.sleep(SECONDS)
        playing.cancel()
        await asyncio.gather(playing, return_exceptions=True)
    delays = [
        1000 * (when - seat.sent[count])
        for seat in seats
        for count, when in seat.seen.items()
        if count in seat.sent
    ]
    errors = sum(seat.client.errors for seat in seats)
    print(f"bluff: {len(delays)} sightings of an action, {errors} errors: {spread(delays)}")


def main() -> None:
    with throwaway_app() as app:
        host, tables = Cast(app).parent, {}
        for _table in range(TABLES):
            # With no picking on one player, claims made together are sometimes rightly refused.
            table_id, code = host.open_table(preset="own", make_ten="y", open_hands="y")
            tables[table_id] = [Device(app) for _seat in range(SEATS)]
            for device in tables[table_id]:
                device.submit("/bluff/join", code=code)
        for table_id in tables:
            host.submit(f"/bluff/tables/{table_id}/seats", do="start")
        with Server(app.config["DATA_FOLDER"]) as server:
            asyncio.run(run(server.port, tables))


if __name__ == "__main__":
    main()
