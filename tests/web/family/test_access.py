"""A child's settings for pressing and timing, from the form to every judgement."""

import json
from datetime import UTC, timedelta

import pytest

from edu_pyramid.errors import InputError
from edu_pyramid.learning.pairs import Pair
from edu_pyramid.store.accounts import access
from edu_pyramid.store.database import db, new_public_id
from edu_pyramid.store.models import Child, Pupil, Round
from edu_pyramid.store.play.players import Player
from edu_pyramid.store.play.transfer.reading import read
from edu_pyramid.store.progress import class_grid, standing
from tests.cli.command import run
from tests.support.cast import soup, words


def count_slowly_on_two_days(tablet):
    answers = [{"given": n, "answer": 10 - n, "ms": 9000 + 2000 * (10 - n)} for n in range(1, 10)]
    headers = {"X-Player-Pass": tablet.setup("/quick")["pass"]}
    for days in (2, 0):
        body = {"id": new_public_id(), "total": 10, "over": True, "answers": answers * 2}
        assert tablet.client.post("/api/rounds", json=body, headers=headers).status_code == 200
        with tablet.app.app_context():
            db.session.get(Round, body["id"]).played_at -= timedelta(days=days)
            db.session.commit()


def test_the_settings_reach_shells_the_form_and_an_export(cast):
    cast.parent.set_access(cast.child_id, hold="y", switches=1, scan_seconds=3)
    wanted = access.Access(hold=True, switches=1, scan_seconds=3)._asdict()
    assert cast.tablet.setup("/quick")["access"] == wanted
    for shell in ("/play", "/quick", "/mine"):
        assert not soup(cast.tablet.get(shell)).select("meta[name=access]")
    form = soup(cast.parent.get(f"/family/children/{cast.child_id}/edit"))
    assert form.select("[name=hold][checked]")
    assert form.select_one("[name=switches][checked]")["value"] == "1"

    file = json.loads(cast.parent.export(cast.child_id))
    assert read(json.dumps(file).encode()).child["access"] == wanted
    del file["child"]["access"]
    assert read(json.dumps(file).encode()).child["access"] is None

    cast.parent.set_access(cast.child_id, switches=0, scan_seconds=2)
    assert cast.tablet.setup("/quick")["access"] == access.Access()._asdict()


@pytest.mark.parametrize("fields", [[], {"switches": 3}, {"switches": True}, {"hold": 1}])
def test_a_wrong_shape_is_refused(fields):
    with pytest.raises(InputError):
        access.parse(fields)


@pytest.mark.parametrize("setting", [{"untimed": "y"}, {"switches": 2}])
def test_without_timing_slow_answers_are_by_heart_at_home(app, cast, setting):
    count_slowly_on_two_days(cast.tablet)

    def judgements():
        with app.app_context():
            found = standing.of(Player(cast.child_id), UTC).findings[Pair(4, 6)]
        assessed = json.loads(run("assess", stdin=cast.parent.export(cast.child_id)).stdout)
        report = words(cast.parent.get(f"/reports/{cast.child_id}"))
        return found.stage, assessed["stages"]["4+6"], "Judged without timing." in report

    assert judgements() == ("works_it_out", "works_it_out", False)
    cast.parent.set_access(cast.child_id, **setting)
    assert judgements() == ("by_heart", "by_heart", True)


def test_the_class_grid_judges_each_child_in_their_own_way(app, cast):
    for pupil_id in cast.pupil_ids[:2]:
        count_slowly_on_two_days(cast.pupil_tablet(pupil_id))
    with app.app_context():
        ids = [db.session.get(Pupil, pupil_id).child_id for pupil_id in cast.pupil_ids[:2]]
        db.session.get(Child, ids[0]).access = {"untimed": True}
        db.session.flush()
        grid = class_grid.findings(cast.classroom_id, UTC)
    assert [grid[each][Pair(4, 6)].stage for each in ids] == ["by_heart", "works_it_out"]
