"""Putting play straight into the store, at chosen times."""

from datetime import date, timedelta
from itertools import cycle, islice
from random import Random

from sqlalchemy import select

from edu_pyramid.learning.simulation import Kind, make_child
from edu_pyramid.learning.simulation.days import GamePlayed, Learner
from edu_pyramid.solitaire import yardstick
from edu_pyramid.solitaire.deal import parse_deal
from edu_pyramid.store.database import db, new_public_id, now
from edu_pyramid.store.models import Absence, Game
from edu_pyramid.store.play import game_events, games
from edu_pyramid.store.play.kinds import JUDGED


def store_game(app, player, deal, events, when=None, level="chosen", frames=()):
    """Store a game with its par and usual score, and return its id."""
    when, deal = when or now(), parse_deal(deal)
    with app.app_context():
        game = games.start(player, games.Dealt(deal, level), list(frames), started_at=when)
        game_events.add_to(game, events, when)
        game.par, game.usual = yardstick.measure(deal)
        db.session.commit()
        return game.id


def simulated_rows(count, seed=1):
    """Rows of the games table, without an owner or a time: a simulated beginner's journey."""
    learner = Learner(make_child(Kind.BEGINNER, Random(seed)))
    days = (date(2026, 1, 1) + timedelta(days=number) for number in range(count))
    played = (each for day in days for each in islice(learner.play_on(day), 5))
    return [
        {
            **games.deal_fields(deal),
            **games.derived_fields(deal, events, frames),
            **yardstick.measure(deal)._asdict(),
            "level": level,
            "step": piece.step,
            "frames": list(frames),
            "events": events,
        }
        for piece, deal, level, frames, events in islice(
            (each for each in played if isinstance(each, GamePlayed)), count
        )
    ]


def fill(player, rows, count, gap=timedelta(hours=7)):
    """Give a player `count` games that end now, going round the rows as often as it takes."""
    times = (now() - gap * ago for ago in reversed(range(count)))
    owner = {"child_id": player.child_id, "classroom_id": player.classroom_id}
    dated = [
        {
            **row,
            **owner,
            "id": new_public_id(),
            "started_at": when,
            "played_at": when,
            "arrived_at": when,
        }
        for when, row in zip(times, cycle(rows))
    ]
    db.session.execute(Game.__table__.insert(), dated)


def a_day_passes(cast):
    with cast.app.app_context():
        for kind in JUDGED:
            for row in db.session.scalars(select(kind.model)):
                for name in {"played_at", kind.begun_by}:
                    setattr(row, name, getattr(row, name) - timedelta(days=1))
        for absence in db.session.scalars(select(Absence)):
            absence.day -= timedelta(days=1)
        db.session.commit()
