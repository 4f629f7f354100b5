"""Live classes of 30, each child moving every 1 to 3 s. Then five rushes, one after another."""

import argparse
import asyncio
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from random import Random
from time import perf_counter

import psutil
from flask import Flask
from sqlalchemy import func, select

from benchmarks import pasts, rushes
from benchmarks.clients import Client, connections, spread
from benchmarks.harness import throwaway_app
from benchmarks.tablets import Tablet
from edu_pyramid.store.database import db
from edu_pyramid.store.database.backups import daily
from edu_pyramid.store.models import Game
from tests.support.cast import Cast, Device, Grownup
from tests.support.postgres import Cluster
from tests.support.servers import Gunicorn, Server

CLASS_SIZE = 30
#: As in static/common/live.js.
BOARD_SECONDS = 1.1
WARM_UP_SECONDS, PAUSE_SECONDS, RUSH_SECONDS = 4, 4, 4
SERVERS = {"serve": Server, "gunicorn": Gunicorn}


class School:
    def __init__(self, app: Flask, children: int, *, has_past: bool) -> None:
        self.cast, self.random = Cast(app), Random(1)
        self.tablets: dict[str, list[Tablet]] = defaultdict(list)
        names = [f"Sample {number}" for number in range(CLASS_SIZE)]
        *playing, late = [
            self.cast.teacher.add_class(f"Sample class {number}", names)
            for number in range(children // CLASS_SIZE + 1)
        ]
        self.leaver = Grownup(app, "sample-leaver")
        for number in range(rushes.DELETED_CLASSES):
            self.leaver.add_class(f"Sample class {number}", names)
        if has_past:
            pasts.give_each_a_year(app)
        for each in playing:
            session_id, devices = self._start(*each, activity="own")
            self.tablets[session_id] = [Tablet(device, self.random) for device in devices]
        self.everyone = [tablet for each in self.tablets.values() for tablet in each]
        self.latecomers = self._start(*late, step="rows6")[1]
        #: By session: when each poll of its board began and ended.
        self.polls: dict[str, list[tuple[float, float]]] = defaultdict(list)
        self.eyes_on_me: list[float] = []
        self.phases: dict[str, tuple[float, float]] = {}
        self.clients: list[Client] = []

    def _start(
        self, classroom_id: str, pupil_ids: list[str], **settings: str
    ) -> tuple[str, list[Device]]:
        session_id = self.cast.teacher.start_session(classroom_id, **settings)
        return session_id, list(map(self.cast.pupil_tablet, pupil_ids))

    async def _watch(self, teacher: Client, session_id: str) -> None:
        await asyncio.sleep(self.random.uniform(0, BOARD_SECONDS))
        version = ""
        while True:
            began = perf_counter()
            if reply := await teacher.call(f"/api/sessions/{session_id}/board?version={version}"):
                version = reply["version"]
                self.polls[session_id].append((began, perf_counter()))
            await asyncio.sleep(BOARD_SECONDS)

    async def _pause(self, teacher: Client, session_id: str) -> None:
        tapped_at = perf_counter()
        await teacher.submit(f"/sessions/{session_id}/pause", {"paused": "yes"})
        await asyncio.sleep(PAUSE_SECONDS)
        for tablet in self.tablets[session_id]:
            self.eyes_on_me.append(1000 * ((tablet.paused_at or perf_counter()) - tapped_at))
        await teacher.submit(f"/sessions/{session_id}/pause", {"paused": "no"})

    async def _phase(self, name: str, *work: Awaitable[object]) -> None:
        began = perf_counter()
        await asyncio.gather(*work)
        self.phases[name] = began, perf_counter()

    async def run(
        self,
        port: int,
        seconds: float,
        cpu: Callable[[], float],
        memory: Callable[[], float],
        rush: bool,
    ) -> tuple[float, float]:
        """Returns the cores and the megabytes that the server used before the rushes."""
        largest = rushes.largest_import(self.cast) if rush else b""
        async with connections(port) as http:

            def client(device: Device) -> Client:
                self.clients.append(Client(http, device))
                return self.clients[-1]

            teacher, parent = client(self.cast.teacher), client(self.cast.parent)
            late = list(map(client, self.latecomers))
            adults = [client(Device(self.cast.app)) for _adult in range(rushes.SIGN_INS)]
            players = [(each, client(each.device)) for each in self.everyone]
            playing = asyncio.gather(*(each.play(own) for each, own in players))
            watching = asyncio.gather(*(self._watch(teacher, each) for each in self.tablets))
            await asyncio.sleep(WARM_UP_SECONDS)
            at_start = cpu()
            await self._phase("steady play", asyncio.sleep(seconds))
            used = (cpu() - at_start) / seconds, memory()
            await asyncio.gather(*(self._pause(teacher, each) for each in list(self.tablets)[:3]))
            if rush:
                for name, work in {
                    "30 more start": rushes.start(late),
                    "100 sign in": rushes.sign_in(adults, self.cast.outsider.username),
                    "the largest import": rushes.upload(parent, largest),
                    "four classes are deleted": rushes.delete(client(self.leaver), self.cast.app),
                    "a backup": rushes.back_up(self.cast.app),
                }.items():
                    await self._phase(name, work, asyncio.sleep(RUSH_SECONDS))
            for each in self.everyone:
                each.is_playing = False
            await playing
            watching.cancel()
            await asyncio.gather(watching, return_exceptions=True)
        return used

    def print_times(self) -> None:
        for name, (began, ended) in self.phases.items():
            times = [ms for each in self.clients for at, ms in each.times if began <= at < ended]
            own = [ms for each in self.everyone for at, ms in each.times if began <= at < ended]
            print(f"  {name}, {ended - began:.0f} s: every request {spread(times)}")
            print(f"    the heartbeats among them: {spread(own)}")
        began, ended = self.phases["steady play"]
        shown = []
        for session_id, tablets in self.tablets.items():
            polls = self.polls[session_id]
            for tapped_at, stored_at in (move for each in tablets for move in each.stored):
                if began <= tapped_at < ended:
                    index = min(bisect_left(polls, (stored_at,)), len(polls) - 1)
                    shown.append(1000 * (polls[index][1] - tapped_at))
        print(f"  a move is on the board: {spread(shown)}")
        print(f"  Eyes on me is on a tablet: {spread(self.eyes_on_me)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=90)
    parser.add_argument("--children", type=int, default=300)
    parser.add_argument("--server", choices=SERVERS, default="serve")
    parser.add_argument("--postgres", action="store_true", help="under two gunicorn workers")
    parser.add_argument("--no-past", action="store_true", help="in place of a year of play each")
    parser.add_argument("--no-rush", action="store_true")
    options = parser.parse_args()
    with ExitStack() as stack:
        url = stack.enter_context(Cluster(durable=True)).url if options.postgres else ""
        app = stack.enter_context(throwaway_app(url))
        school = School(app, options.children, has_past=not options.no_past)
        with app.app_context():
            # The games of the set-up would have been measured as they were dealt.
            db.session.query(Game).filter_by(usual=None).update({"usual": 0})
            db.session.commit()
            if folder := app.config[daily.FOLDER]:
                daily.renew(db.engine, folder)
        kind = Gunicorn if url else SERVERS[options.server]
        server = stack.enter_context(kind(app.config["DATA_FOLDER"], url))
        root = psutil.Process(server.process.pid)

        def family() -> list[psutil.Process]:
            return [root, *root.children(recursive=True)]

        def cpu() -> float:
            return sum(sum(each.cpu_times()[:2]) for each in family())

        def memory() -> float:
            return sum(each.memory_info().rss for each in family()) / 1e6

        rush = not options.no_rush
        cores, megabytes = asyncio.run(school.run(server.port, options.seconds, cpu, memory, rush))
        at_end = memory()
        with app.app_context():
            in_class = select(func.sum(Game.event_count)).where(Game.session_id.is_not(None))
            lost = sum(each.events_made for each in school.everyone) - db.session.scalar(in_class)
    each_child = cores / options.children
    errors = sum(each.errors for each in school.clients)
    print(
        f"school: {options.children} children, {errors} errors, {lost} lost, {megabytes:.0f} MB "
        f"({at_end:.0f} MB at the end), "
        f"{cores:.2f} cores, {1000 * each_child:.2f} ms a second each"
    )
    school.print_times()


if __name__ == "__main__":
    main()
