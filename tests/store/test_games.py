from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from edu_pyramid.solitaire.events import EventError
from edu_pyramid.store import limits
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Game
from edu_pyramid.store.play import game_events, games
from edu_pyramid.store.play.players import Player

GUEST = Player(guest_key="guest")
A, B, C = ({"move": "turn", "ms": ms} for ms in (100, 200, 300))


@pytest.fixture
def game(new_game, child):
    return new_game(child)


def send(game, start, *events, as_read=None):
    game_events.append(as_read or game_events.log_of(game.id), start, events, now())
    db.session.commit()


def stored(game):
    return db.session.get(Game, game.id, populate_existing=True).events


def race(app, game, *batches):
    """Every thread reads the game before any of them writes. Says which were accepted."""
    all_have_read = Barrier(len(batches), timeout=20)

    def request(batch):
        with app.app_context():
            copy = game_events.log_of(game.id)
            all_have_read.wait()
            try:
                send(game, 0, *batch, as_read=copy)
            except games.ConflictError:
                return False
            return True

    with ThreadPoolExecutor(len(batches)) as threads:
        return list(threads.map(request, batches))


def test_events_sent_again_count_once(game):
    send(game, 0, A, B)
    send(game, 0, A)
    send(game, 1, B, C)
    assert stored(game) == [A, B, C]
    assert (game.event_count, game.tries) == (3, 3)


@pytest.mark.parametrize(("start", "fault"), [(0, "differs"), (2, "gap")])
def test_a_batch_that_does_not_fit_is_refused(game, start, fault):
    send(game, 0, A)
    with pytest.raises(games.ConflictError, match=fault):
        send(game, start, B, C)
    assert stored(game) == [A]


def test_an_illegal_event_stores_none_of_its_batch(game):
    with pytest.raises(EventError):
        send(game, 0, A, {"move": "5C+5C", "ms": 1})
    assert stored(game) == []


def test_of_two_racing_batches_that_disagree_one_is_stored(app, game):
    accepted = race(app, game, [A], [B])
    assert sorted(accepted) == [False, True]
    assert stored(game) == [A if accepted[0] else B]


def test_two_racing_batches_that_agree_are_merged(app, game):
    assert race(app, game, [A], [A, B]) == [True, True]
    assert stored(game) == [A, B]


def test_starting_a_game_again_returns_it(new_game, child, game):
    send(game, 0, A)
    assert stored(new_game(child, game_id=game.id)) == [A]


def test_another_players_id_cannot_be_taken(new_game, game):
    with pytest.raises(games.ConflictError):
        new_game(GUEST, game_id=game.id)


def test_a_deal_is_a_retry_once_it_has_been_played(new_game, child, game):
    assert not new_game(child).retry
    send(game, 0, A)
    assert new_game(child).retry


def test_a_guest_keeps_only_the_newest_games(new_game, monkeypatch):
    monkeypatch.setattr(limits, "GAMES_PER_GUEST", 2)
    ids = [new_game(GUEST).id for _ in range(3)]
    assert [games.find(GUEST, game_id) is not None for game_id in ids] == [False, True, True]
