"""A game that is full, and deals that are slow to find."""

from concurrent.futures import ThreadPoolExecutor

from edu_pyramid.solitaire.events import MAX_EVENTS
from edu_pyramid.web.play import dealing
from tests.support.cast import Device
from tests.support.deals import whole_game
from tests.support.servers import wait_for


def test_a_full_game_is_over_and_is_not_resumed(cast):
    deal, events, _ = whole_game()
    game_id = cast.tablet.play(deal, [events[0], *[{"sheet": True, "ms": 1}] * (MAX_EVENTS - 1)])
    assert cast.tablet.get(f"/api/games/{game_id}").json["over"]
    assert cast.tablet.game()["id"] != game_id


def test_a_slow_deal_waits_its_turn_and_holds_up_no_other_play(cast, monkeypatch):
    asked, queue = [], dealing.queue
    with ThreadPoolExecutor() as pool:
        with cast.app.app_context(), queue("tricky"):
            monkeypatch.setattr(dealing, "queue", lambda level: asked.append(level) or queue(level))
            slow = pool.submit(Device(cast.app).post, "/api/games", json={"level": "tricky"})
            wait_for(lambda: asked, 10)
            pool.submit(cast.guest.play, {"level": "sure"}, [{"move": "turn", "ms": 1}]).result(10)
            assert not slow.done()
        assert slow.result().status_code == 201
