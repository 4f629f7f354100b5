from datetime import timedelta

import pytest

from edu_pyramid.store.database import now
from edu_pyramid.store.play.players import Player
from tests.support.cast import soup, words
from tests.support.deals import whole_game
from tests.support.records import store_game


@pytest.fixture
def play(cast):
    """Plays a whole game, for a child who may have one a day."""
    settings = {"name": "Sample Fox", "avatar": "fox", "daily_games": 1}
    cast.parent.submit(f"/family/children/{cast.child_id}/edit", **settings)
    return lambda when: store_game(cast.app, Player(cast.child_id), *whole_game()[:2], when)


def test_the_daily_amount_ends_the_day_and_starts_again_tomorrow(cast, play):
    play(now() - timedelta(days=1))
    assert cast.tablet.setup()["allowance"]["left"] == 1
    play(now())
    assert "Done for today!" in soup(cast.tablet.get("/play")).h1.text


def test_done_for_today_holds_for_every_kind_of_game(cast, play):
    def done():
        pages = cast.tablet.get("/quick"), cast.tablet.submit("/bluff", **{"with": "robots"})
        offered = (cast.tablet.mine()["allowance"] or {"left": 1})["left"] > 0
        return [*("Done for today!" in words(page) for page in pages), not offered]

    assert done() == [False] * 3
    play(now())
    assert done() == [True] * 3
