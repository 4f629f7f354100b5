"""Bad Wi-Fi in front of a local server. Chromium's own throttle does not reach a service worker."""

import asyncio
import threading
import time
from contextlib import suppress

BYTES_A_SECOND, ROUND_TRIP_SECONDS = 200_000, 0.04


class SlowLink:
    """All its connections share one speed. With `is_slow` off, it passes bytes straight on."""

    def __init__(self, target_port: int) -> None:
        self.is_slow, self._target, self._free_at = True, target_port, 0.0
        loop = asyncio.new_event_loop()
        threading.Thread(target=loop.run_forever, daemon=True).start()
        starting = asyncio.start_server(self._connect, "127.0.0.1", 0)
        server = asyncio.run_coroutine_threadsafe(starting, loop).result()
        self.port: int = server.sockets[0].getsockname()[1]

    async def _connect(self, asked: asyncio.StreamReader, answer: asyncio.StreamWriter) -> None:
        replies, requests = await asyncio.open_connection("127.0.0.1", self._target)
        await asyncio.gather(self._pass(asked, requests, True), self._pass(replies, answer, False))

    async def _pass(
        self, source: asyncio.StreamReader, sink: asyncio.StreamWriter, is_request: bool
    ) -> None:
        with suppress(ConnectionError):
            while data := await source.read(4096 if self.is_slow else 2**20):
                if self.is_slow and is_request:
                    await asyncio.sleep(ROUND_TRIP_SECONDS)
                elif self.is_slow:
                    now = time.monotonic()
                    self._free_at = max(now, self._free_at) + len(data) / BYTES_A_SECOND
                    await asyncio.sleep(self._free_at - now)
                sink.write(data)
                await sink.drain()
        sink.close()
