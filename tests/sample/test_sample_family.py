from datetime import datetime, time, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import select

from edu_pyramid.sample import family
from edu_pyramid.sample.playing import Routine
from edu_pyramid.solitaire.solver import solve
from edu_pyramid.solitaire.table import Table
from edu_pyramid.store.accounts import adults, children
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import CardGame, Game, Lesson, Round
from edu_pyramid.store.play import games
from tests.support.cast import soup, words


@pytest.mark.long
def test_the_reports_tell_four_stories_from_games_that_replay(app, cast):
    parent = cast.parent
    with app.app_context():
        family.add_children(adults.find(parent.username))
        db.session.commit()
        ids = [child.id for child in children.of_parent(parent.id)]
        played = db.session.scalars(select(Game)).all()
        for game in played:
            derived = games.derived_fields(game.deal, game.events, game.frames)
            assert (game.score, game.over) == (derived["score"], derived["over"])
            assert game.par == solve(Table.start(game.deal), 10).par <= game.usual
            assert now() - timedelta(weeks=8, days=2) < game.started_at < game.played_at < now()
        assert db.session.scalar(select(Lesson))
        assert db.session.scalar(select(Round))
        assert db.session.scalar(select(CardGame))

    fox, owl, panda, frog = (soup(parent.get(f"/reports/{each}")) for each in ids)

    assert fox.select(".stages td:nth-child(-n+5)[data-stage=not_yet]")
    assert len(fox.select(".stages td:last-child[data-stage=not_yet]")) <= 1
    assert "Stuck on 3+7" in owl.select_one("#stuck").text
    assert "No clear change" in owl.select_one("#then-and-now").text
    assert "Quicker than before." in panda.select_one("#then-and-now").text
    assert len(panda.select(".stages td:last-child[data-stage=by_heart]")) >= 4
    assert "Is now working on" in frog.select_one("#headline").text
    assert frog.select_one(".verdict [data-fact='4+9']")["data-mark"] in ("by_heart", "makes_ten")
    certificate = words(parent.get(f"/reports/{ids[1]}/certificate"))
    assert "4+6" in certificate
    assert "3+7" not in certificate
    assert "10 by heart" not in certificate


@pytest.mark.parametrize(("hour", "last_day"), [(0, 9), (7, 9), (9, 10), (23, 10)])
def test_sittings_are_by_day_and_run_up_to_the_present(hour, last_day):
    until = datetime(2026, 3, 10, hour, tzinfo=ZoneInfo("America/New_York"))
    sittings = Routine().sittings(8, until, Random(1))
    assert len({start.date() for start in sittings}) == 24
    assert all(time(7) <= start.time() <= time(18) and start < until for start in sittings)
    assert sittings[-1].day == last_day


def test_a_school_routine_leaves_out_weekends():
    sunday = datetime(2026, 3, 8, 20, tzinfo=ZoneInfo("UTC"))
    sittings = Routine(school_days_only=True).sittings(8, sunday, Random(1))
    assert {start.weekday() for start in sittings} == {0, 1, 2, 3, 4}
