from datetime import timedelta

import pytest
from sqlalchemy import func, select

from edu_pyramid import jobs
from edu_pyramid.store import limits
from edu_pyramid.store.accounts import sign_ins
from edu_pyramid.store.database import now, trusted_time
from edu_pyramid.store.models import Game, SignIn, Throttle
from edu_pyramid.store.play import game_events
from edu_pyramid.store.play.players import Player

GUEST = Player(guest_key="guest")
MINUTE = timedelta(minutes=1)


@pytest.fixture
def left_after(session, monkeypatch):
    def prune_and_count(wait, model):
        monkeypatch.setattr(trusted_time, "now", lambda: now() + wait)
        jobs.prune()
        return session.scalar(select(func.count()).select_from(model))

    return prune_and_count


def play(game):
    game_events.add_to(game, [{"move": "turn", "ms": 1}], now())


def test_an_unclaimed_guest_game_expires(new_game, left_after):
    play(new_game(GUEST))
    assert left_after(limits.GUEST_GAME_LIFE - MINUTE, Game) == 1
    assert left_after(limits.GUEST_GAME_LIFE + MINUTE, Game) == 0


def test_a_game_that_was_never_played_expires(new_game, child, left_after):
    new_game(child)
    assert left_after(limits.UNPLAYED_GAME_LIFE - MINUTE, Game) == 1
    assert left_after(limits.UNPLAYED_GAME_LIFE + MINUTE, Game) == 0


def test_a_childs_game_is_kept(new_game, child, left_after):
    play(new_game(child))
    assert left_after(timedelta(days=3650), Game) == 1


def test_a_sign_in_expires(child, left_after):
    sign_ins.add(SignIn(child_id=child.child_id))
    assert left_after(limits.SIGN_IN_LIFE - MINUTE, SignIn) == 1
    assert left_after(limits.SIGN_IN_LIFE + MINUTE, SignIn) == 0


def test_a_throttle_expires(left_after):
    limits.PASSWORD_TRIES.allows("sample")
    assert left_after(limits.PASSWORD_TRIES.window - MINUTE, Throttle) == 1
    assert left_after(limits.PASSWORD_TRIES.window + MINUTE, Throttle) == 0
