"""Two hosts with nothing in common but PostgreSQL, which take each request in turn."""

from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

import pytest

from edu_pyramid.store import limits
from edu_pyramid.store.database import db
from edu_pyramid.web import create_app
from tests.support import postgres
from tests.support.cast import Cast, Device, words
from tests.support.deals import whole_game
from tests.support.filled import play_bluff
from tests.support.servers import Gunicorn, Server, connect_to, send_requests


@pytest.fixture(scope="module")
def cast(postgres_url, tmp_path_factory):
    folder = tmp_path_factory.mktemp("hosts")
    with postgres.database(postgres_url) as url, ThreadPoolExecutor() as pool:
        starting = [pool.submit(kind, folder / kind.__name__, url) for kind in (Server, Gunicorn)]
        with starting[0].result() as one, starting[1].result() as other:
            app, hosts = create_app(folder / "tests", url), cycle([one, other])
            send_requests(app, lambda: connect_to(next(hosts)))
            yield Cast(app)
            with app.app_context():
                db.engine.dispose()


def test_a_sign_in_starts_and_ends_on_every_host(cast):
    device = cast.parent.other_device()
    assert [device.get("/account").status_code for _ in range(2)] == [200, 200]
    cookie = device.client.get_cookie("edu_pyramid").value
    device.submit("/signout")
    device.client.set_cookie("edu_pyramid", cookie)
    assert [device.get("/account").status_code for _ in range(2)] == [302, 302]


def test_the_hosts_share_one_count_of_tries(cast):
    device, allowed = Device(cast.app), limits.PASSWORD_TRIES.attempts
    guess = {"username": "nobody", "password": "a guess", "csrf_token": device.csrf_token()}
    replies = [device.client.post("/signin", data=guess).status_code for _ in range(allowed + 2)]
    assert replies == [200] * allowed + [429] * 2


def test_every_host_shows_the_same_live_board(cast):
    session_id = cast.teacher.start_session(cast.classroom_id)
    address = f"/api/sessions/{session_id}/board"
    address += f"?version={cast.teacher.get(address).json['version']}"
    assert [list(cast.teacher.get(address).json) for _ in range(2)] == [["version"]] * 2
    tablet = cast.pupil_tablet(cast.pupil_ids[0])
    tablet.get("/play", follow_redirects=True)
    tablet.play(*whole_game()[:2])
    one, other = (cast.teacher.get(address) for _ in range(2))
    assert one.status_code == other.status_code == 200
    assert one.json["html"] == other.json["html"]


def test_a_bluff_game_is_played_to_its_end(cast):
    assert play_bluff(cast)["phase"] == "over"
    assert "Bluff" in words(cast.parent.get(f"/reports/{cast.child_id}"))
