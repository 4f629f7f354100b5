"""Ten live classes of 30, each child moving every 1 to 3 s. At the end, 30 more start at once."""

import argparse
import asyncio
from contextlib import ExitStack
from random import Random
from time import monotonic, perf_counter
from typing import Any

import psutil
from flask import Flask
from sqlalchemy import func, select

from benchmarks.clients import Client, connections, spread, stopwatch
from benchmarks.harness import throwaway_app
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Game
from tests.support.cast import Cast, Device
from tests.support.deals import whole_game
from tests.support.postgres import Cluster
from tests.support.servers import Gunicorn, Server

CLASSES, CLASS_SIZE, MOVE_SECONDS = 10, 30, 2
#: As in static/sessions.
SIGNAL_SECONDS, BOARD_SECONDS = 2.5, 1.5
RUSH_SECONDS = 3
DEAL, EVENTS, _SCORE = whole_game()


class School:
    def __init__(self, app: Flask) -> None:
        self.cast, self.random = Cast(app), Random(1)
        self.boards: list[str] = []
        self.tablets: list[tuple[Device, dict[str, Any], int]] = []
        self.moves: list[float] = []
        self.moves_in_the_rush: list[float] = []
        self.starts: list[float] = []
        self.board_times: list[float] = []
        self.acknowledged = 0
        for _class in range(CLASSES):
            for tablet in self._class(activity="own"):
                game = tablet.post("/api/games", json=DEAL).json
                made = self.random.randrange(len(EVENTS))
                tablet.post(
                    f"/api/games/{game['id']}/events", json={"start": 0, "events": EVENTS[:made]}
                )
                tablet.post("/api/class/presence", json={})
                self.tablets.append((tablet, game, made))
                self.acknowledged += made
        self.latecomers = self._class(step="rows6")
        self.boards.pop()

    def _class(self, **settings: str) -> list[Device]:
        names = [f"Sample {number}" for number in range(CLASS_SIZE)]
        classroom_id, pupil_ids = self.cast.teacher.add_class("Sample class", names)
        session_id = self.cast.teacher.start_session(classroom_id, **settings)
        self.boards.append(f"/api/sessions/{session_id}/board")
        tablets = list(map(self.cast.pupil_tablet, pupil_ids))
        if "step" not in settings:
            for tablet in tablets:
                tablet.get("/play")
        return tablets

    async def _play(self, client: Client, game: dict[str, Any], made: int, until: float) -> None:
        due = monotonic() + self.random.uniform(0, MOVE_SECONDS)
        while due < until:
            await asyncio.sleep(due - monotonic())
            due += MOVE_SECONDS * self.random.uniform(0.5, 1.5)
            if made == len(EVENTS):
                # The page asks as a game ends, and again before the next.
                for _ask in range(2):
                    await client.call("/api/next/pyramid")
                if not (dealt := await client.call("/api/games", DEAL)):
                    continue
                game, made = dealt, 0
            with stopwatch(
                self.moves if monotonic() < until - RUSH_SECONDS else self.moves_in_the_rush
            ):
                stored = await client.send_event(game, made, EVENTS[made])
            # As in the page, a move that fails is sent again.
            if stored:
                self.acknowledged += 1
                client.heard_at = perf_counter()
                made += 1

    async def _start_late(self, client: Client, after: float) -> None:
        await asyncio.sleep(after)
        with stopwatch(self.starts):
            await client.call("/play")
            await client.call("/api/next/pyramid")

    async def _poll(self, client: Client, path: str, seconds: float) -> None:
        await asyncio.sleep(self.random.uniform(0, seconds))
        await client.poll(path, seconds)

    async def run(self, port: int, seconds: float) -> int:
        """Returns the number of errors."""
        async with connections(port) as http:
            teachers = {board: Client(http, self.cast.teacher) for board in self.boards}
            children = [(Client(http, tablet), *game) for tablet, *game in self.tablets]
            late = [Client(http, tablet) for tablet in self.latecomers]
            polls = [
                self._poll(teacher, board, BOARD_SECONDS) for board, teacher in teachers.items()
            ]
            polls += [self._poll(each[0], "/api/class/signal", SIGNAL_SECONDS) for each in children]
            polling, until = asyncio.gather(*polls), monotonic() + seconds + RUSH_SECONDS
            await asyncio.gather(
                *(self._play(*child, until) for child in children),
                *(
                    self._start_late(client, seconds + n / CLASS_SIZE)
                    for n, client in enumerate(late)
                ),
            )
            polling.cancel()
            await asyncio.gather(polling, return_exceptions=True)
        self.board_times = [ms for teacher in teachers.values() for ms in teacher.poll_times]
        return sum(
            client.errors for client in (*teachers.values(), *late, *(each[0] for each in children))
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=40)
    parser.add_argument("--postgres", action="store_true", help="under two gunicorn workers")
    options = parser.parse_args()
    with ExitStack() as stack:
        url = stack.enter_context(Cluster(durable=True)).url if options.postgres else ""
        app = stack.enter_context(throwaway_app(url))
        school = School(app)
        with app.app_context():
            # The games of the set-up would have been measured as they were dealt.
            db.session.query(Game).update({"usual": 0})
            db.session.commit()
        server = stack.enter_context((Gunicorn if url else Server)(app.config["DATA_FOLDER"], url))
        processes = psutil.Process(server.process.pid)
        at_start = sum(processes.cpu_times()[:2])
        errors = asyncio.run(school.run(server.port, options.seconds))
        family = [processes, *processes.children(recursive=True)]
        megabytes = sum(each.memory_info().rss for each in family) / 1e6
        cores = (sum(sum(each.cpu_times()[:2]) for each in family) - at_start) / (
            options.seconds + RUSH_SECONDS
        )
        with app.app_context():
            lost = school.acknowledged - db.session.scalar(select(func.sum(Game.event_count)))
    print(
        f"school: {len(school.moves)} moves, {errors} errors, {lost} lost, "
        f"{megabytes:.0f} MB, {cores:.2f} cores"
    )
    print(f"  a move is stored: {spread(school.moves)}")
    print(f"  a board is brought up to date: {spread(school.board_times)}")
    print(f"  30 start at once, and have a table: {spread(school.starts)}")
    print(f"  moves meanwhile: {spread(school.moves_in_the_rush)}")


if __name__ == "__main__":
    main()
