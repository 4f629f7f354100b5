"""A seeded child wanders off the happy path. docs/contributing.md says how to run more seeds."""

import os
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.tour import serving
from tests.browser.wandering.device import Device
from tests.browser.wandering.diary import Child
from tests.browser.wandering.wanderer import Wanderer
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


@pytest.mark.parametrize("seed", seeds())
@pytest.mark.feature
def test_a_wandering_child(page, server, cast, monkeypatch, seed):
    random = Random(seed)
    fox = add_child(cast, "fox", random, has_switch=seed % 3 == 0)
    owl = add_child(cast, "owl", random, has_switch=False)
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
