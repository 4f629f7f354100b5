"""The demo's family, whose weeks of play are simulated once for these tests."""

import re
from datetime import timedelta

import pytest
from sqlalchemy import select

from edu_pyramid.learning.stages import Stage
from edu_pyramid.sample import family
from edu_pyramid.solitaire.solver import solve
from edu_pyramid.solitaire.table import Table
from edu_pyramid.store.accounts import adults, children
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import CardGame, Game, Lesson, Round
from edu_pyramid.store.play import games
from tests.browser.chromium import HOST
from tests.browser.tour import serving, visit
from tests.support.cast import Cast, soup, words

OVERLAPS = """() => {
    const labels = [...document.querySelectorAll(".chart text, .stages th, .axis span")];
    const boxes = labels.map((label) => [label.textContent, label.getBoundingClientRect()]);
    const meet = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    const faulty = ([_words, box], i) =>
        box.left < 0 || box.right > innerWidth || boxes.slice(i + 1).some(([_, b]) => meet(box, b));
    return boxes.filter(faulty).map(([words]) => words);
}"""


@pytest.fixture(scope="module")
def sample_family(module_app):
    parent = Cast(module_app).parent
    with module_app.app_context():
        family.add_children(adults.find(parent.username))
        db.session.commit()
        return parent, [child.id for child in children.of_parent(parent.id)]


def test_the_reports_tell_four_stories_from_games_that_replay(sample_family):
    parent, ids = sample_family
    with parent.app.app_context():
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
    assert not fox.select("#stuck")
    for row in fox.select(".stages tbody tr"):
        weeks = [Stage(cell["data-stage"]) for cell in row.select("td")]
        assert weeks == sorted(weeks, key=list(Stage).index), "a setback that did not happen"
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


def test_the_fullest_report_fits_a_phone_and_prints_on_one_page(browser, sample_family):
    parent, (fox, owl, _panda, frog) = sample_family
    for locale in ("en-US", "es-MX"):
        with (
            serving(parent.app) as server,
            browser.new_page(
                base_url=f"http://{HOST}:{server.port}",
                viewport={"width": 360, "height": 640},
                locale=locale,
            ) as page,
        ):
            for child_id in (fox, owl, frog):
                visit(page, parent, f"/reports/{child_id}")
                assert page.evaluate(OVERLAPS) == []
                picture = page.locator(".verdict table").bounding_box()
                assert picture["y"] + picture["height"] <= 640
                for paper in ("Letter", "A4"):
                    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
