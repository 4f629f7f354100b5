from random import Random

import pytest

from edu_pyramid.solitaire.deal import Variant, shuffle
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Child
from edu_pyramid.store.play import games
from edu_pyramid.store.play.players import Player


@pytest.fixture(autouse=True)
def _never_the_developers_database(monkeypatch):
    monkeypatch.delenv("EDU_PYRAMID_DATABASE_URL", raising=False)


@pytest.fixture
def session(app):
    with app.app_context():
        yield db.session


@pytest.fixture
def child(session):
    child = Child(name="Sample", avatar="fox")
    session.add(child)
    session.commit()
    return Player(child_id=child.id)


@pytest.fixture
def new_game(session):
    """Start a game for a player, always on the same deal."""

    def start(player, **options):
        game = games.start(
            player, games.Dealt(shuffle(Variant(), Random(1))), [1, 2, 3, 4, 5], **options
        )
        session.commit()
        return game

    return start
