"""Each figure on every adult's page and spreadsheet, against a plain recount of seeded play.

`EDU_PYRAMID_RECOUNTS=20` tries that many histories of each shape.
"""

import csv
import os
import re
from datetime import date, timedelta
from random import Random
from statistics import median
from types import SimpleNamespace

import pytest

from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Pupil
from edu_pyramid.store.play.players import of_pupil
from tests.support.cast import Cast, soup
from tests.support.school import link
from tests.web.reports import recount
from tests.web.reports.diaries import SHAPES, Diary, another_total_first

PAIRS = ["1+9", "2+8", "3+7", "4+6", "5+5"]
SEEDS = range(int(os.environ.get("EDU_PYRAMID_RECOUNTS", "1")))
FIGURES = r"(\d+) of (\d+) right(?:, usually in ([\d.]+) seconds?)?"


@pytest.fixture
def child(app, request):
    """A pupil who is linked to home, so that both adults read the same play."""
    cast, (shape, seed) = Cast(app), request.param
    link(cast, pupil_id := cast.pupil_ids[0])
    with app.app_context():
        pupil = db.session.get_one(Pupil, pupil_id)
        diary = Diary(of_pupil(pupil), Random(f"{shape.__name__} {seed}"), now().date())
        shape(diary)
    return SimpleNamespace(cast=cast, id=pupil_id, notes=diary.notes, today=diary.today)


def text(node):
    return " ".join(node.get_text(" ").split()) if node else ""


def numbers(node):
    return [int(each) for each in re.findall(r"\d+", text(node))]


def rows(reply):
    return list(csv.DictReader(reply.data.decode("utf-8-sig").splitlines()))


def listed(cell):
    return [float(each) for each in cell.split("|") if each]


def figures_in(words):
    found = re.findall(FIGURES, words)
    return [(int(right), int(of), float(time) if time else None) for right, of, time in found]


def check_now(node, notes):
    task, counted = recount.now(notes)
    right, tries, seconds = recount.figures(counted, task)
    sentence = node.select_one("[data-now-right]")
    assert figures_in(text(sentence)) == [(right, tries, seconds)]
    assert float(sentence["data-now-seconds"]) == seconds
    assert float(sentence["data-now-right"]) == round(right / tries, 3)
    first, last = counted[0].day, counted[-1].day
    days = rf"{first:%b} {first.day}\b" + (rf".*\b{last.day}\b" if last > first else "")
    assert re.search(rf"{task}, making 10: {len(counted)} \w+, {days}", text(sentence))


def check_line(page, notes, first):
    written = [each.text for each in page.select(".line-chart .value")]
    wanted = []
    for row in page.select("#points tbody tr"):
        start, end = (date.fromisoformat(row[name]) for name in ("data-from", "data-to"))
        task, share, seconds = map(text, row.select("td"))
        right, tries, usual = recount.figures(recount.own(recount.between(notes, start, end)), task)
        assert start >= first
        assert (share, float(seconds)) == (f"{right} of {tries}", usual)
        wanted.append(f"{usual:g}" if page.select("#seconds") else f"{right / tries:.0%}")
    assert written == (wanted if len(wanted) > 1 else [])


def check_scores(page, games):
    scores = [game.score for game in games]
    assert numbers(page.select_one("#cleared")) == [scores.count(0), len(scores)]
    assert numbers(page.select_one("#best")) == [min(scores)]
    assert numbers(page.select_one("#help")) == [0, len(games), 0, len(games), 0]
    bars = [float(each["data-cards-left"]) for each in page.select("[data-cards-left]")]
    if len(games) > 16:
        # A column is a day, or one week, in all of these histories that have so many games.
        by_day = "day by day" in text(page.select_one("#pairs"))
        groups = {}
        for game in games:
            key = game.day if by_day else game.day.isocalendar()[:2]
            groups.setdefault(key, []).append(game.score)
        scores = [median(each) for each in groups.values()]
        assert [numbers(each) for each in page.select(".clears text")] == [
            [each.count(0), len(each)] for each in groups.values()
        ]
    assert bars == scores


def check_detail(page, notes, shown):
    days = sorted({note.day for note in shown})
    assert numbers(page.select_one("#practice"))[0] == len(days)
    minutes = re.search(r"(\d+) minutes? in all", text(page.select_one("#practice")))
    assert (int(minutes[1]) if minutes else 0) == round(recount.minutes(shown))
    assert {each["data-day"]: int(each.text) for each in page.select(".calendar .practised")} == {
        str(day): len(recount.between(shown, day, day)) for day in days
    }
    for total in {note.total for note in shown if not note.partner}:
        counts = map(recount.first_tries, recount.own(shown, total))
        right, tries = map(sum, zip(*counts, strict=True))
        assert f"Making {total}: {right} of {tries} pairs" in text(page.select_one("#accuracy"))
    own = recount.own(notes)
    read = [n for n in own if n.is_game][-24:] + [n for n in own if not n.is_game][-24:]
    for low, pair in enumerate(PAIRS, 1):
        tries = [each for note in read for each in note.tries if each.low == low]
        helped = [each.helped for each in tries if each.right]
        counts = numbers(page.select_one(f"dd[data-pair='{pair}'] .hint"))[:3]
        assert counts == [helped.count(False), helped.count(True), len(tries) - len(helped)]


def check_spreadsheet(sheet, shown):
    for row, note in zip(sheet, shown, strict=True):
        assert (row["Date"], int(row["Pairs that make"])) == (str(note.day), note.total)
        assert row["Cards left"] == ("" if note.score is None else str(note.score))
        assert (int(row["Right first time"]), int(row["First tries"])) == recount.first_tries(note)
        assert int(row["With a partner"]) == note.partner
        assert int(row["Minutes"]) == round(recount.minutes([note]))
        assert float(row["Seconds played"]) == note.ms / 1000
        assert int(row["Take-aways right"]) == sum(note.take_aways)
        assert int(row["Take-aways asked"]) == len(note.take_aways)
        for helped, name in ((False, "no help"), (True, "help in sight")):
            tries = [each for each in note.tries if each.helped == helped]
            seconds = [each.ms / 1000 for each in tries if each.right]
            assert listed(row[f"Seconds with {name}"]) == seconds
            assert int(row[f"Right with {name}"]) == len(seconds)
            assert int(row[f"Tries with {name}"]) == len(tries)


def check_change(page, sheet, notes):
    """The spreadsheet marks the play behind each sentence."""

    def marked(name):
        return [note for row, note in zip(sheet, notes, strict=True) if row["Counted in"] == name]

    assert marked("Now") == recount.now(notes)[1]
    if claimed := figures_in(words := text(page.select_one(".change"))):
        [task] = [each for each in recount.TASKS if each in words]
        then, latest = marked("Then"), marked("Compared with then") or marked("Now")
        assert claimed == [recount.figures(then, task), recount.figures(latest, task)]
        (old_right, old_tries, old_seconds), (right, tries, seconds) = claimed
        assert "Quicker" not in words or seconds < old_seconds
        assert "Slower" not in words or seconds > old_seconds
        assert "more often" not in words or right / tries > old_right / old_tries
        assert "less often" not in words or right / tries < old_right / old_tries


def check_reports(child):
    """Returns the all-time report."""
    parent, address, told = child.cast.parent, f"/reports/{child.cast.child_id}", set()
    for chosen, days in (("week", 7), ("month", 30), ("all", 999)):
        first = child.today - timedelta(days - 1)
        page = soup(parent.get(f"{address}?range={chosen}"))
        sheet = rows(parent.get(f"{address}/games.csv?range={chosen}"))
        shown = recount.between(child.notes, first, child.today)
        check_now(page, child.notes)
        check_spreadsheet(sheet, shown)
        told.add(tuple(map(text, page.select("#headline, .now, .change, .gains"))))
        if shown:
            check_line(page, child.notes, first)
            check_detail(page, child.notes, shown)
        if games := [note for note in shown if note.is_game]:
            check_scores(page, games)
    assert len(told) == 1
    check_change(page, sheet, child.notes)
    return page


def check_minutes(cells, notes):
    for cell in cells:
        day = date.fromisoformat(cell["data-day"])
        played = recount.between(notes, day, day)
        assert bool(text(cell)) == bool(played)
        minutes = 0 if "<" in text(cell) else sum(numbers(cell))
        # A day's odd seconds may be carried over, so that the days add up to their week.
        assert abs(minutes - recount.minutes(played)) <= 1


def check_family(child, report):
    card = soup(child.cast.parent.get("/family")).select_one(".child-card")
    check_now(card, child.notes)
    check_minutes(card.select(".week td"), child.notes)
    assert text(report.select_one("#headline")) in text(card)
    assert text(card.select_one(".change strong")) == text(report.select_one(".better, .worse"))
    assert text(card.select_one(".needs-help")) == text(report.select_one(".needs-help"))
    counts = [sum(note.is_game is kind for note in child.notes) for kind in (True, False)]
    news = text(card.select_one(".news")).split(".")[0]
    assert re.findall(r"\d+", news) == [str(count) for count in counts if count]


def check_class(child, report):
    teacher, address = child.cast.teacher, f"/classes/{child.cast.classroom_id}/progress"
    grid = soup(teacher.get(f"{address}?order=name"))
    line = grid.select_one(f".class-grid a[href$='{child.id}']").find_parent("tr")
    name = text(line.a)
    [sheet] = [s for s in soup(teacher.get(f"{address}/sheets")).select(".then-and-now") if s.table]
    [row] = [each for each in rows(teacher.get(f"{address}/pairs.csv")) if each["Name"] == name]
    figures = soup(teacher.get(f"{address}?figures=1")).select_one("#figures")
    for part in (figures, sheet):
        check_now(part, child.notes)
        for said in (".change", ".gains"):
            assert text(part.select_one(said)) == text(report.select_one(said))

    task, counted = recount.now(child.notes)
    right, tries, seconds = recount.figures(counted, task)
    wanted = {
        **{"Kind of play": task, "From": counted[0].day, "To": counted[-1].day},
        **{"Right first time": right, "First tries": tries, "Seconds an answer": seconds},
        "Right first time (per cent)": round(100 * (right / tries)),
        "Days played": len({note.day for note in child.notes}),
        "Change": text(report.select_one(".change strong")),
    }
    assert {key: row[key] for key in wanted} == {key: str(each) for key, each in wanted.items()}
    assert int(row["Minutes"]) == round(recount.minutes(child.notes))

    stages = [(row[f"{pair} then"], row[f"{pair} now"]) for pair in PAIRS]
    assert [tuple(map(text, each.select("td"))) for each in sheet.select("tbody tr")] == stages
    cells = line.select("[data-stage]")
    assert list(map(text, cells)) == [f"Then: {then}. Now: {last}." for then, last in stages]
    assert [cell["data-stage"] for cell in cells] == [
        report.select_one(f"dd[data-pair='{pair}']")["data-stage"] for pair in PAIRS
    ]
    risen = [pair for pair, cell in zip(PAIRS, cells, strict=True) if cell.get("class")]
    assert risen == re.findall(r"\d\+\d", text(report.select_one(".gains")).split("Knew")[0])
    assert int(row["Up"]) == len(risen) == sum(numbers(line.select_one(".rises")))


def check_week(child):
    address = f"/classes/{child.cast.classroom_id}/week?day={child.notes[-1].day}"
    page = soup(child.cast.teacher.get(address))
    line = page.select_one(f".week-grid a[href$='{child.id}']").find_parent("tr")
    check_minutes(cells := line.select("[data-day]"), child.notes)
    first, last = (date.fromisoformat(cells[end]["data-day"]) for end in (0, -1))
    minutes = recount.minutes(recount.between(child.notes, first, last))
    assert text(line.select_one(".total")) == str(round(minutes) or "<1")
    assert numbers(page.select_one("#headline")) == [1, 3]


def check_support(child):
    page = soup(child.cast.teacher.get(f"/pupils/{child.id}/support"))
    # These histories hold at most one round on a day.
    checks = [note for note in recount.own(child.notes) if note.is_check]
    wanted = [
        [*recount.first_tries(note), round(60_000 * recount.first_tries(note)[0] / note.ms)]
        for note in checks[:1] + checks[1:][-11:]
    ]
    assert [numbers(row)[-3:] for row in page.select("#checks tbody tr")] == wanted


@pytest.mark.parametrize(
    "child",
    [
        pytest.param(
            (shape, seed),
            id=f"{shape.__name__}-{seed}",
            # One with games, rounds and two totals is enough to try the queries on PostgreSQL.
            marks=() if shape is another_total_first else pytest.mark.sqlite,
        )
        for shape in SHAPES
        for seed in SEEDS
    ],
    indirect=True,
)
def test_every_figure_is_a_plain_recount(child):
    report = check_reports(child)
    check_family(child, report)
    check_class(child, report)
    check_week(child)
    check_support(child)
