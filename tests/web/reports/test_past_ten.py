"""A child who is past ten, as the report, the family page and the class's pages tell it."""

import csv
import io
import json
from datetime import timedelta
from random import Random

import pytest

from edu_pyramid.learning.evidence import TAKING_AWAY, THREE_NUMBERS
from edu_pyramid.solitaire.deal import Variant, parse_deal
from edu_pyramid.solitaire.dealer import make_deal
from edu_pyramid.solitaire.solver import best_line
from edu_pyramid.solitaire.table import Table
from edu_pyramid.store.accounts import children
from edu_pyramid.store.classes import work
from edu_pyramid.store.database import db, new_public_id, now
from edu_pyramid.store.models import Child, Group, Pupil
from edu_pyramid.store.play import kinds
from edu_pyramid.store.play.players import Player, of_pupil
from edu_pyramid.web.play import dealing
from tests.cli.command import run
from tests.support.cast import soup, words
from tests.support.records import store_game


def answers(total, givens, ms=1500, **flags):
    right = [total if flags.get("sum") else total - given for given in givens]
    return [
        {"given": g, "answer": a, "ms": ms, **flags} for g, a in zip(givens, right, strict=True)
    ]


def climb(player):
    """Ten by heart, and then three days on which 9 + 4 is quick and 9 + 5 is missed."""

    def save(kind, days_ago, total, given, **fields):
        when = now() - timedelta(days_ago, minutes=30 - total)
        fields |= {"total": total, "answers": given, "over": True}
        kind.save(player, new_public_id(), fields, when)

    for days_ago in (12, 11, 10):
        save(kinds.QUICK, days_ago, 10, answers(10, [*range(1, 10), 5] * 2), taps=[900, 900])
    for days_ago, total, low in ((9, 13, 3), (8, 14, THREE_NUMBERS), (7, 13, 4), (6, 14, 5)):
        save(kinds.LESSON, days_ago, total, answers(total, [10, 10]), low=low)
    for days_ago in (3, 2, 1):
        quick = answers(13, [9, 4], 3000, sum=True) + answers(13, [10, 3])
        missed = [{"given": 9, "answer": 13, "ms": 5000, "sum": True}] * 2
        save(kinds.QUICK, days_ago, 13, quick, opening=True, taps=[900, 900])
        save(kinds.QUICK, days_ago, 14, missed, opening=True, taps=[900, 900])


@pytest.fixture
def pupil_ids(app, cast):
    with app.app_context():
        for pupil_id in cast.pupil_ids[:2]:
            climb(of_pupil(db.session.get(Pupil, pupil_id)))
        db.session.commit()
    return cast.pupil_ids[:2]


@pytest.fixture
def child_id(app, cast):
    with app.app_context():
        climb(Player(cast.child_id))
        db.session.commit()
    return cast.child_id


def text(element):
    return " ".join(element.text.split())


def test_the_report_and_the_family_page_follow_the_work_in_hand(cast, child_id):
    report = soup(cast.parent.get(f"/reports/{child_id}"))
    headline = text(report.select_one("#headline"))
    assert headline.endswith("by heart. Is now working on making ten with 9, as in 9 + 5.")
    marks = {
        cell["data-fact"]: cell["data-mark"] for cell in report.select(".verdict .sums td[title]")
    }
    assert len(marks) == 55
    assert [marks[fact] for fact in ("3+7", "4+9", "5+9", "7+8", "1+2", "9+10")] == [
        *("by_heart", "makes_ten", "not_yet", "unknown", "not_asked", "not_asked")
    ]
    now_said = text(report.select_one(".now"))
    assert now_said.startswith("Now 12 of 18 right")
    assert "past ten: 3 days" in now_said
    assert "9" in text(report.select_one("#try-this"))
    assert "making ten with 9, as in 9 + 2" in text(report.select_one("#next"))

    family = soup(cast.parent.get("/family"))
    assert headline in text(family)
    assert text(family.select_one(".now")) == now_said
    assert "5+9 Not yet" in text(family.select_one(".pairs-now"))


def test_the_report_says_that_a_set_step_holds_the_lessons_back(app, cast, child_id, pupil_ids):
    def comes_next(adult, subject_id):
        return text(soup(adult.get(f"/reports/{subject_id}")).select_one("#next"))

    cast.parent.set_access(child_id, step="rows6")
    with app.app_context():
        by_teacher, by_family = (db.session.get(Pupil, each) for each in pupil_ids)
        work.change(by_teacher, work.Work(step="total7"))
        # A teacher's pairs overrule the family's step, and this pair is by heart already.
        db.session.get(Child, by_family.child_id).step = "rows6"
        work.change(by_family, work.Work(pairs=[3]))
        db.session.commit()
    for reader in ((cast.parent, child_id), (cast.teacher, pupil_ids[0])):
        assert "on other totals wait. Once it is automatic again" in comes_next(*reader)
    assert comes_next(cast.teacher, pupil_ids[1]).startswith("The next lesson is on making ten")


def test_a_days_questions_are_listed_and_counted_as_one_set(cast, child_id):
    report = soup(cast.parent.get(f"/reports/{child_id}"))
    rows = [text(row.select("td")[1]) for row in report.select("tr[data-kind]")]
    assert rows[:7] == [
        *["The day’s questions 4 of 6 right"] * 3,
        *("Lesson: 5+9", "Lesson: 4+9", "Lesson: finding the ten among three numbers"),
        "Lesson: ten and some more",
    ]
    assert sum(int(cell.text) for cell in report.select(".practised")) == len(rows) == 10
    assert "6 rounds of questions and 4 lessons" in words(cast.parent.get("/family"))


def test_the_class_pages_agree_with_the_report(cast, pupil_ids):
    address = f"/classes/{cast.classroom_id}/progress"
    grid, report = (soup(cast.teacher.get(each)) for each in (address, f"/reports/{pupil_ids[0]}"))
    assert "2 have gone on to other numbers." in text(grid.select_one("#headline"))
    assert text(grid.select_one("tr.past-ten")) == (
        "Now: making ten with 9. Quick with 1 of the 20 sums across ten. Not yet: 5+9."
    )
    counts = {cell["data-fact"]: cell["data-count"] for cell in grid.select("[data-count]")}
    assert (counts["4+9"], counts["5+9"], counts.get("7+8")) == ("2", "0", None)
    sheet = soup(cast.teacher.get(f"{address}/sheets")).select_one(".then-and-now")
    for part in (".headline", ".now", ".sums", ".suggestion"):
        assert text(sheet.select_one(part)) == text(report.select_one(part))
    whole = soup(cast.teacher.get(grid.select_one("a[href$='#figures']")["href"]))
    assert text(whole.select_one("#figures .now")) == text(report.select_one(".now"))
    assert whole.select_one(".class-grid") == grid.select_one(".class-grid")

    data = cast.teacher.get(f"{address}/pairs.csv").data.decode("utf-8-sig")
    row = next(csv.DictReader(io.StringIO(data)))
    names = "Pairs that make", "First tries", "Sums across ten at the goal", "K.NBT.A.1"
    assert [row[name] for name in names] == ["Past ten", "18", "1", "Partly shown"]
    assert row["Working on"].startswith("making ten with 9")

    thirteen = soup(cast.teacher.get(f"{address}?total=13&order=name"))
    assert thirteen.select_one(".class-grid [data-stage=works_it_out] .status-makes_ten")


def test_the_grid_calls_no_child_quick_who_is_not_timed(app, cast, pupil_ids):
    with app.app_context():
        db.session.get(Pupil, pupil_ids[0]).access = {"untimed": True}
        db.session.commit()
    grid = soup(cast.teacher.get(f"/classes/{cast.classroom_id}/progress?order=name"))
    untimed, timed = map(text, grid.select("tr.past-ten"))
    assert "Right with no help on 1 of the 20 sums" in untimed
    assert "Quick with 1 of the 20 sums" in timed
    assert "by heart. 1 of those is not timed." in text(grid.select_one("#headline"))


def test_a_group_for_making_ten_stays_on_its_own_path(app, cast, pupil_ids):
    address = f"/classes/{cast.classroom_id}/groups"
    assert "Work on 5+9." in text(soup(cast.teacher.get(address)).select_one(".need-making_ten"))
    started = cast.teacher.submit(address, pupil=pupil_ids, need="making_ten")
    assert "9 and 1 make 10, and 4 more make 14." in words(started)
    with app.app_context():
        pupil = db.session.get(Pupil, pupil_ids[0])
        group = db.session.get(Group, pupil.group_id)
        assert (work.of(pupil), group.total, group.low) == (work.Work(), 14, 5)


def test_sums_and_the_new_lessons_survive_export_import_and_assess(app, cast, child_id):
    with app.app_context():
        given = answers(13, [5, 4], minus=True)
        lesson = {"total": 13, "low": TAKING_AWAY, "answers": given, "over": True}
        kinds.LESSON.save(Player(child_id), new_public_id(), lesson, now())
        db.session.commit()
    deal = make_deal(Variant(1, 3, 12), "sure", Random(1))
    events = [{"move": str(move), "ms": 2000} for move in best_line(Table.start(deal), 1)]
    store_game(app, Player(child_id), deal.to_json(), events, frames=[5])
    exported = cast.parent.export(child_id)
    said = json.loads(run("assess", stdin=exported).stdout)
    assert [said["stages"][fact] for fact in ("4+9", "5+9")] == ["works_it_out", "not_yet"]
    assert "That is the goal" in said["why"]["4+9"]
    assert "2+10" in said["stages"]

    cast.teacher.submit("/family/import", file=(io.BytesIO(exported), "a.json"), child="new")
    with app.app_context():
        (copy,) = children.of_parent(cast.teacher.id)
    before, after = json.loads(exported), json.loads(cast.teacher.export(copy.id))
    assert [len(before[name]) for name in ("games", "rounds", "lessons")] == [1, 9, 5]
    assert all(before[name] == after[name] for name in ("games", "rounds", "lessons"))


def test_the_deals_in_hand_take_turns_and_outlast_a_game(cast, child_id, monkeypatch):
    monkeypatch.setattr(dealing, "_HAND_SECONDS", 60)
    hand = cast.tablet.get("/api/state?deals=4").json["hand"]
    first, second, *_later = hand["deals"]
    assert first["total"] != second["total"]

    game = cast.tablet.post("/api/games", json=first).json
    moves = best_line(Table.start(parse_deal(first)), 1)
    events = [{"move": str(move), "ms": 2000} for move in moves]
    cast.tablet.post(f"/api/games/{game['id']}/events", json={"start": 0, "events": events})
    later = cast.tablet.get("/api/state?deals=1").json["hand"]
    assert (later["deals"][0]["total"], later["dealtFor"]) == (second["total"], hand["dealtFor"])


def test_quick_tens_asks_no_fact_before_its_lesson(cast, child_id):
    state = cast.tablet.get("/api/state?deals=1").json
    assert (state["hand"]["deals"][0]["total"], state["quick"]["total"]) == (14, 10)
