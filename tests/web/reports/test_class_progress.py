from datetime import UTC, timedelta
from io import BytesIO

import pytest
from openpyxl import load_workbook
from sqlalchemy import delete, update

from edu_pyramid.learning import fluency
from edu_pyramid.learning.pairs import Pair, pairs_of
from edu_pyramid.store.database import db, new_public_id, now
from edu_pyramid.store.models import Child, Pupil, Round
from edu_pyramid.store.play import kinds
from edu_pyramid.store.play.players import Player, of_pupil
from edu_pyramid.store.progress import class_grid, standing
from tests.support.cast import soup, words
from tests.support.records import fill, simulated_rows


def answer(app, pupil_id, weeks_ago=0, misses=(), at_home=False):
    """Six rounds of Quick tens, wrong on the numbers in `misses`."""
    givens = [*range(1, 10), 5] * 2
    answers = [{"given": n, "answer": 0 if n in misses else 10 - n, "ms": 1500} for n in givens]
    with app.app_context():
        pupil = db.session.get(Pupil, pupil_id)
        player = Player(pupil.child_id) if at_home else of_pupil(pupil)
        fields = {"total": 10, "answers": answers, "over": True}
        for days in range(6):
            when = now() - timedelta(days % 2, weeks=weeks_ago)
            kinds.QUICK.save(player, new_public_id(), fields, when)
        db.session.commit()


@pytest.fixture
def address(app, cast):
    bee, cat, dog = cast.pupil_ids
    answer(app, bee, weeks_ago=6, misses=(3, 7))
    answer(app, bee, weeks_ago=2)
    answer(app, cat, misses=(3, 7))
    answer(app, dog, misses=(3, 7))
    answer(app, dog, at_home=True)
    return f"/classes/{cast.classroom_id}/progress"


def test_groups_come_from_class_play_alone(cast, address):
    page = words(cast.teacher.get(address))
    assert "1 of 3 knows all the pairs that make 10 by heart." in page
    assert page.index("Sample Cat") < page.index("Sample Dog") < page.index("Sample Bee")
    [group] = soup(cast.teacher.get(address.replace("progress", "groups"))).select(".groups li")
    assert "Work on 3+7." in group.text
    assert group.select_one(".members").text == "Sample Cat and Sample Dog"


def test_any_range_of_dates_and_a_workbook_with_standards(cast, address):
    def bee(query):
        data = cast.teacher.get(f"{address}/pairs.csv?format=xlsx&{query}").data
        head, row, *_rest = load_workbook(BytesIO(data)).active.values
        return dict(zip(head, row, strict=True))

    month_ago = (now() - timedelta(weeks=4)).date()
    early, late = bee(f"to={month_ago}"), bee(f"from={month_ago}")
    names = "3+7 now", "Right first time (per cent)", "Seconds an answer", "Minutes", "K.OA.A.4"
    assert [early[name] for name in names] == ["Not yet", 80, 1.5, 3, "Partly shown"]
    assert [late[name] for name in names] == ["By heart", 100, 1.5, 3, "Shown"]
    assert (late["3+7 then"], late["1.OA.B.4"]) == ("Not yet", "Too early to tell")
    grid = soup(cast.teacher.get(f"{address}?from={month_ago}&order=name"))
    assert [cell.text for cell in grid.select(".rises")] == ["+1", "", ""]
    assert (late["Up"], late["Knew already"]) == (1, "1+9, 2+8, 4+6, and 5+5")


@pytest.mark.parametrize(("weeks", "then"), [("", "Not yet"), (4, "Not yet"), (1, "By heart")])
def test_then_and_now(cast, address, weeks, then):
    bee = cast.teacher.get(f"{address}/pairs.csv?weeks={weeks}").text.splitlines()[1].split(",")
    assert bee[5:7] == [then, "By heart"]


def test_there_is_a_sheet_for_every_child(cast, address):
    sheets = soup(cast.teacher.get(f"{address}/sheets")).select(".then-and-now")
    assert [sheet.h2.text for sheet in sheets] == ["Sample Bee", "Sample Cat", "Sample Dog"]
    assert "Is still learning 3+7" in sheets[1].text


def test_the_grid_agrees_with_the_childs_own_report(app, cast):
    with app.app_context():
        player = of_pupil(db.session.get(Pupil, cast.pupil_ids[0]))
        fill(player, simulated_rows(8), 30)
        work = class_grid.current_work(cast.classroom_id, UTC, None)[player.child_id]
        grid = work.growth_on(10).findings
        assert grid == {pair: standing.of(player, UTC).findings[pair] for pair in pairs_of(10)}


def test_kept_findings_follow_late_play_sharing_and_deletion(app, cast):
    def stage():
        with app.app_context():
            pupil = db.session.get(Pupil, pupil_id)
            found = class_grid.findings(cast.classroom_id, UTC)[pupil.child_id]
            db.session.commit()
            assert found == fluency.assess(standing.of(of_pupil(pupil), UTC).history)
            return found[Pair(3, 7)].stage

    def change(statement):
        with app.app_context():
            db.session.execute(statement)
            db.session.commit()

    pupil_id = cast.pupil_ids[0]
    answer(app, pupil_id, at_home=True)
    assert stage() == "unknown"
    answer(app, pupil_id, weeks_ago=3, misses=(3, 7))
    assert stage() == "not_yet"
    change(update(Pupil).values(shares_home=True))
    assert stage() == "by_heart"
    change(delete(Round).filter_by(classroom_id=None))
    assert stage() == "not_yet"


def test_a_child_who_knew_it_all_at_the_start_has_no_gains(app, cast):
    for weeks_ago in (3, 0):
        answer(app, cast.pupil_ids[0], weeks_ago)
    address = f"/classes/{cast.classroom_id}/progress"
    grid = soup(cast.teacher.get(f"{address}?order=name"))
    assert (grid.select_one(".rises").text, grid.select(".risen")) == ("Knew these already", [])
    sheet = soup(cast.teacher.get(f"{address}/sheets")).select_one(".then-and-now")
    assert {cell.text.strip() for cell in sheet.select("td")} == {"By heart"}
    assert "Knew these already" in sheet.text


def test_a_child_who_is_not_timed_is_marked_everywhere(app, cast):
    answer(app, cast.pupil_ids[0])
    with app.app_context():
        child_id = db.session.get(Pupil, cast.pupil_ids[0]).child_id
        db.session.get(Child, child_id).access = {"untimed": True}
        db.session.commit()
    address = f"/classes/{cast.classroom_id}/progress"
    assert soup(cast.teacher.get(address)).select_one(".class-grid .tag").text == "Not timed"
    for page in ("/sheets", "/pairs.csv"):
        said = cast.teacher.get(address + page).text
        assert "Right with no help (not timed)" in said
        assert "By heart" not in said
        assert "usually in" not in said
