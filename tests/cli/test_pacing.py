from contextlib import closing
from types import SimpleNamespace

from edu_pyramid.cli import pacing
from tests.support.servers import Server, connect_to

APP = """
import threading, flask
from edu_pyramid.cli import server
app, released = flask.Flask("sample"), threading.Event()
app.get("/slow", endpoint="slow")(lambda: str(released.wait(20)))
app.get("/release", endpoint="release")(lambda: str(released.set()))
server.run(app, server.listen("127.0.0.1", 0))
"""


class SlowServer(Server):
    def start(self):
        self._launch("slow_app")


def test_a_slow_request_does_not_hold_up_the_rest(tmp_path, monkeypatch):
    (tmp_path / "slow_app.py").write_text(APP)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with (
        SlowServer(tmp_path) as server,
        closing(connect_to(server)) as slow,
        closing(connect_to(server)) as quick,
    ):
        slow.request("GET", "/slow")
        quick.request("GET", "/release")
        assert slow.getresponse().read() == b"True"


def test_moves_go_first_until_another_request_has_waited_its_time(monkeypatch):
    workers, clock = pacing.MovesFirst(), SimpleNamespace(now=0)
    monkeypatch.setattr(pacing, "time", SimpleNamespace(monotonic=lambda: clock.now))
    arrivals = {
        "/api/class/signal": 0,
        "/play": 0.1,
        "/api/games/early/events": 0.2,
        "/api/games/late/events": 2,
    }
    for path, moment in arrivals.items():
        clock.now = moment
        workers.add_task(SimpleNamespace(requests=[SimpleNamespace(path=path)]))
    assert [task.requests[0].path for task in workers.queue] == [
        "/api/games/early/events",
        "/play",
        "/api/class/signal",
        "/api/games/late/events",
    ]
