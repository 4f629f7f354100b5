"""A real server, killed outright while tablets play."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from itertools import count
from random import Random
from threading import Event

from edu_pyramid.store.database import db
from edu_pyramid.store.models import Game
from tests.support.cast import Device
from tests.support.deals import whole_game
from tests.support.servers import Server, connect_to, send_requests

DEAL, EVENTS, _ = whole_game()
KILLS = int(os.environ.get("EDU_PYRAMID_TEST_KILLS", "3"))
TABLETS = 8


def play_until(stop, device, token, name, acknowledged):
    """Send a move at a time, each again and again until it is acknowledged, as an outbox does."""

    def send(path, body):
        # The other tablets may get all the turns between several kills.
        deadline = time.monotonic() + 240
        while True:
            try:
                reply = device.client.post(path, json=body, headers={"X-CSRFToken": token})
            except (OSError, HTTPException):
                if time.monotonic() > deadline:
                    raise
                time.sleep(0.05)
                continue
            assert reply.status_code in (200, 201), reply.text
            return

    for number in count():
        game_id = f"sample-tablet-{name}-game-{number}"
        send("/api/games", {**DEAL, "id": game_id})
        for index, event in enumerate(EVENTS):
            send(f"/api/games/{game_id}/events", {"start": index, "events": [event]})
            acknowledged[game_id] = index + 1
            if stop.is_set():
                return


def stored(app, game_ids):
    with app.app_context():
        return {game_id: db.session.get(Game, game_id).events for game_id in game_ids}


def test_every_acknowledged_event_outlives_a_kill_and_is_there_once(app, database_url):
    stop, acknowledged, random = Event(), {}, Random(1)
    with Server(app.config["DATA_FOLDER"], database_url) as server:
        send_requests(app, lambda: connect_to(server))
        tablets = [(device := Device(app), device.csrf_token()) for _ in range(TABLETS)]
        with ThreadPoolExecutor(TABLETS) as pool:
            playing = [
                pool.submit(play_until, stop, *tablet, number, acknowledged)
                for number, tablet in enumerate(tablets)
            ]
            try:
                for _ in range(KILLS):
                    enough = sum(acknowledged.copy().values()) + random.randrange(20, 100)
                    stop_at = time.monotonic() + 60
                    while sum(acknowledged.copy().values()) < enough:
                        assert time.monotonic() < stop_at
                        assert not any(tablet.done() for tablet in playing)
                        time.sleep(0.01)
                    server.kill()
                    server.start()
            finally:
                stop.set()
        for tablet in playing:
            tablet.result()
    assert stored(app, acknowledged) == {game: EVENTS[:n] for game, n in acknowledged.items()}
