"""A pupil's tablet in a session. It sends what static/play/heartbeat.js and the outbox send."""

import asyncio
from random import Random
from time import perf_counter
from typing import Any

from benchmarks.clients import Client
from tests.support.cast import Device
from tests.support.deals import whole_game

MOVE_SECONDS, HEARTBEAT_SECONDS = 2, 2.7
#: The ending shows for about this long before a child asks for the next game.
ENDING_SECONDS = 4
DEAL, EVENTS, _SCORE = whole_game()
_NEXT_GAME = DEAL | {"frames": [3, 4]}
_PRESENCE = {"idle": False}


class Tablet:
    def __init__(self, device: Device, random: Random) -> None:
        """It is somewhere in the middle of a game."""
        self.device, self.random, self.is_playing = device, random, True
        self.player_pass = device.get("/api/state?for=pyramid").json["pass"]
        self.game: dict[str, Any] = device.post("/api/games", json=DEAL).json
        self.sent = self.events_made = random.randrange(len(EVENTS))
        batch = {"start": 0, "events": EVENTS[: self.sent]}
        device.post(f"/api/games/{self.game['id']}/events", json=batch)
        #: When each unsent move was made; and for each stored one, that and when it was stored.
        self.unsent: list[float] = []
        self.stored: list[tuple[float, float]] = []
        #: When each heartbeat began, and its milliseconds.
        self.times: list[tuple[float, float]] = []
        self.paused_at: float | None = None

    async def play(self, client: Client) -> None:
        move_at = perf_counter() + self.random.uniform(0, MOVE_SECONDS)
        beat_at = perf_counter() + self.random.uniform(0, HEARTBEAT_SECONDS)
        while self.is_playing or self.unsent:
            await asyncio.sleep(min(move_at, beat_at) - perf_counter())
            is_over = False
            while move_at <= perf_counter() and not is_over:
                if self.sent == len(EVENTS):
                    await self._start_next_game(client)
                elif self.is_playing and self.sent + len(self.unsent) < len(EVENTS):
                    self.unsent.append(move_at)
                    self.events_made += 1
                    is_over = self.sent + len(self.unsent) == len(EVENTS)
                move_at += MOVE_SECONDS * self.random.uniform(0.5, 1.5)
            if is_over or beat_at <= perf_counter():
                await self._beat(client)
                beat_at = perf_counter() + HEARTBEAT_SECONDS
            if is_over:
                move_at = perf_counter() + ENDING_SECONDS

    async def _start_next_game(self, client: Client) -> None:
        await client.call("/api/state?for=pyramid&deals=1")
        if game := await client.call("/api/games", _NEXT_GAME, X_Player_Pass=self.player_pass):
            self.game, self.sent = game, 0

    async def _beat(self, client: Client) -> None:
        began = perf_counter()
        if self.unsent:
            events = EVENTS[self.sent : self.sent + len(self.unsent)]
            body = {"start": self.sent, "events": events, "age_ms": 0, "presence": _PRESENCE}
            path = f"/api/games/{self.game['id']}/events"
            reply = await client.call(path, body, X_Game_Token=self.game["token"])
            if news := reply and reply["class"]:
                self.stored += [(made_at, perf_counter()) for made_at in self.unsent]
                self.sent, self.unsent = self.sent + len(events), []
        else:
            news = await client.call("/api/class/presence", _PRESENCE)
        self.times.append((began, 1000 * (perf_counter() - began)))
        if news and news["signal"]["paused"] and self.paused_at is None:
            self.paused_at = perf_counter()
