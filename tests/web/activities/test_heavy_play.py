"""A game that is full, and deals that are slow to find."""

from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import update

from edu_pyramid.solitaire.events import MAX_EVENTS
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Game
from edu_pyramid.web.common import dealing
from tests.support.cast import Device
from tests.support.deals import whole_game
from tests.support.servers import wait_for


def test_a_full_game_is_over_and_is_not_resumed(cast):
    deal, events, _ = whole_game()
    game_id = cast.tablet.play(deal, [events[0], *[{"sheet": True, "ms": 1}] * (MAX_EVENTS - 1)])
    assert cast.tablet.get(f"/api/games/{game_id}").json["over"]
    with cast.app.app_context():
        db.session.execute(update(Game).values(over=False))
        db.session.commit()
    assert cast.tablet.setup()["game"]["id"] != game_id


def test_a_slow_deal_waits_its_turn_and_holds_up_no_other_play(cast, monkeypatch):
    asked, turn = [], dealing.turn
    with ThreadPoolExecutor() as pool:
        with cast.app.app_context(), turn("tricky"):
            monkeypatch.setattr(dealing, "turn", lambda level: asked.append(level) or turn(level))
            slow = pool.submit(Device(cast.app).post, "/api/games", json={"level": "tricky"})
            wait_for(lambda: asked, 10)
            pool.submit(cast.guest.play, {"level": "sure"}, [{"move": "turn", "ms": 1}]).result(10)
            assert not slow.done()
        assert slow.result().status_code == 201
