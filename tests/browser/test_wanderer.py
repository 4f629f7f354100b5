"""A seeded child wanders off the happy path. docs/contributing.md says how to run more seeds."""

import os
from random import Random

import pytest
from playwright.sync_api import expect

from edu_pyramid.learning.facts import ORDER, needed_for
from edu_pyramid.learning.pairs import pairs_of
from tests.browser.tour import serving
from tests.browser.wandering.device import Device
from tests.browser.wandering.diary import Child
from tests.browser.wandering.wanderer import Wanderer
from tests.support.records import a_day_passes
from tests.support.snapshots import Snapshot

STEPS = 36


def seeds():
    first, _dash, last = os.environ.get("EDU_PYRAMID_WANDER", "1-3").partition("-")
    return range(int(first), int(last or first) + 1)


@pytest.fixture(scope="module")
def empty(module_app):
    return Snapshot(module_app)


@pytest.fixture
def app(module_app, empty):
    empty.restore()
    return module_app


@pytest.fixture
def server(browser, app):
    """In this process, so that its date can be moved on."""
    with serving(app) as server:
        yield server


def add_child(cast, avatar, random, has_switch):
    name = f"Sample {avatar.title()}"
    child = Child(cast.parent.add_child(name, avatar), name, avatar, has_switch)
    child.skill = random.choice([0.5, 0.9, 1])
    child.daily_games = random.choice([None, None, None, 1, 2, 4])
    cast.parent.set_access(
        child.id,
        name=name,
        avatar=avatar,
        switches=int(has_switch),
        piles=random.choice([1, 1, 3]),
        step=random.choice(["", "", "rows3"]),
        daily_games=child.daily_games or "",
    )
    return child


def climb_past_ten(cast, child, random):
    """On earlier days the child learned ten, and some way into the lessons after it."""
    tablet, lessons = cast.parent.tablet_for(child.id), ORDER[: random.randrange(len(ORDER))]
    totals = {10, *(total for topic in ORDER[: len(lessons) + 1] for total in needs(topic))}
    for _day in range(2):
        for total in totals:
            answers = [*pairs_of(total)] * 2
            tablet.answer(answers, total=total)
            child.answers += len(answers)
        a_day_passes(cast)
    for total, low in lessons:
        tablet.answer([(10, total - 10)] * 2, path="/api/lessons", total=total, low=low)
        child.answers += 2
    for _day in range(3):
        a_day_passes(cast)


def needs(topic):
    return [pair.total for pair in needed_for(topic)]


@pytest.mark.parametrize("seed", seeds())
@pytest.mark.feature
def test_a_wandering_child(page, server, cast, monkeypatch, seed):
    random = Random(seed)
    fox = add_child(cast, "fox", random, has_switch=seed % 3 == 0)
    owl = add_child(cast, "owl", random, has_switch=False)
    if seed % 2 == 0:
        climb_past_ten(cast, fox, random)
    device = Device(page, server, monkeypatch)
    # A browser runs a service worker for localhost, as it does for HTTPS.
    home = f"http://localhost:{server.port}"
    cookie = cast.parent.tablet_for(fox.id).client.get_cookie("edu_pyramid")
    page.context.add_cookies([{"name": cookie.key, "value": cookie.value, "url": home}])
    page.goto(home)
    expect(page.locator("html")).to_have_attribute("data-offline", "ready", timeout=30_000)

    wanderer = Wanderer(device, [fox, owl], random)
    print(f"Seed {seed}", fox, owl, sep="\n")
    try:
        wanderer.wander(STEPS)
        wanderer.come_to_rest()
    finally:
        # Pytest shows what was printed only if the test fails, as a script error may yet make it.
        print(*wanderer.steps, sep="\n")
    with cast.app.app_context():
        wanderer.diary.check_the_database()
