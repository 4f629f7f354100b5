"""A child with months of play, and a class that is deleted with all of theirs."""

from datetime import UTC
from io import BytesIO

import pytest
from sqlalchemy import delete, func, select

from edu_pyramid import jobs
from edu_pyramid.learning import fluency
from edu_pyramid.sample import family, playing
from edu_pyramid.store import deletion
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Child, Classroom, Game, KeptResult
from edu_pyramid.store.play import games
from edu_pyramid.store.play.players import Player
from edu_pyramid.store.play.transfer import merging
from edu_pyramid.store.progress import finds, history, standing
from edu_pyramid.store.progress.kept_findings import KeptFindings
from tests.support.cast import Cast, words
from tests.support.deals import whole_game


@pytest.fixture(scope="module")
def veteran(module_app):
    cast = Cast(module_app)
    player, (_avatar, simulated, routine) = Player(cast.child_id), next(family.stories())
    with module_app.app_context():
        playing.play(player, simulated, routine, 12, now())
        db.session.commit()
    return cast, player


def test_a_kept_standing_is_the_one_that_the_play_gives(veteran, monkeypatch):
    def read():
        plan = standing.of(player, UTC)
        assert plan.findings == fluency.assess(plan.history)
        return plan.findings, finds.of(player, UTC).now

    cast, player = veteran
    judged, judge = [], KeptFindings._judge
    monkeypatch.setattr(KeptFindings, "_judge", lambda *all: judged.append(all[1]) or judge(*all))
    with cast.app.app_context():
        first = read()
        totals = judged.copy()
        assert read() == first
        assert judged == totals != []
        db.session.execute(delete(KeptResult))
        assert read() == first
        judged.clear()
        newest = select(Game.id).filter_by(total=10).order_by(Game.played_at.desc()).limit(1)
        db.session.execute(delete(Game).where(Game.id.in_(newest)))
        assert read()[0] != first[0]
        assert judged == [10]
        monkeypatch.setattr(fluency, "VERSION", fluency.VERSION + 1)
        read()
        assert judged == [10, *totals]


@pytest.mark.parametrize("chosen", ["week", "month"])
def test_a_short_report_reads_little_and_says_the_same(veteran, monkeypatch, chosen):
    cast, player = veteran
    read, piece = set(), games.Pyramids.piece
    monkeypatch.setattr(games.Pyramids, "piece", lambda *all: read.add(all[1].id) or piece(*all))
    address = f"/reports/{player.child_id}?range={chosen}"
    page, few = words(cast.parent.get(address)), len(read)
    monkeypatch.setattr(history, "since", lambda which, _start: history.whole(which))
    assert words(cast.parent.get(address)) == page
    assert few < len(read)


def test_a_deleted_class_is_shut_at_once_and_erased_in_turns(cast, monkeypatch):
    def count(model):
        with cast.app.app_context():
            return db.session.scalar(select(func.count()).select_from(model))

    tablet = cast.pupil_tablet(cast.pupil_ids[0])
    game_id = tablet.play(*whole_game()[:2])
    with monkeypatch.context() as patch:
        patch.setattr(jobs, "_ERASING_SECONDS", -1)
        cast.teacher.submit(f"/classes/{cast.classroom_id}/delete")
    assert cast.teacher.get(f"/classes/{cast.classroom_id}").status_code == 404
    assert tablet.get(f"/api/games/{game_id}").status_code == 404
    with cast.app.app_context():
        deletion.erase_some(deletion.class_to_erase())
        db.session.commit()
        assert count(Child) == 2
        jobs.finish_deleting()
    assert [count(model) for model in (Child, Game, Classroom)] == [0, 0, 0]


def test_an_import_that_is_cut_short_says_so_until_it_is_made_whole(veteran, cast, monkeypatch):
    def power_cut(_seconds):
        raise SystemExit

    def send():
        return cast.parent.submit("/family/import", file=(BytesIO(file), "a.json"), child="new")

    file = veteran[0].parent.export(veteran[1].child_id)
    monkeypatch.setattr(merging, "_ROWS_AT_ONCE", 20)
    with monkeypatch.context() as patch:
        patch.setattr(merging.time, "sleep", power_cut)
        with pytest.raises(SystemExit):
            send()
    assert "An import has not finished" in words(cast.parent.get("/family"))
    assert "has not finished" not in words(send())
