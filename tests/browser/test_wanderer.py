"""A seeded child wanders off the happy path. docs/contributing.md says how to run more seeds."""

import os
from itertools import groupby
from random import Random

import pytest
from playwright.sync_api import expect

from edu_pyramid.learning.evidence import TAKING_AWAY, THREE_NUMBERS
from edu_pyramid.learning.facts import ORDER, fact_of, needed_for
from edu_pyramid.learning.pairs import pairs_of
from edu_pyramid.learning.welcome import first_deal
from tests.browser.tour import serving
from tests.browser.wandering.device import Device
from tests.browser.wandering.diary import Child
from tests.browser.wandering.wanderer import Wanderer
from tests.support.deals import events_of
from tests.support.records import a_day_passes
from tests.support.snapshots import Snapshot

STEPS = 36
WELCOME = first_deal(piles=1).to_json()
WELCOME_MOVES = events_of(["9H+AS", "turn", "5C+5D", "turn", "turn", "7D+3H"])
WELCOME_MOVES += events_of(["turn", "turn", "8C+2D", "turn", "turn", "4H+6H"])
#: Each kind of lesson past ten. Making ten has so many that it would crowd out the others.
KINDS_OF_LESSON = [
    ORDER[:1],
    [topic for topic in ORDER if fact_of(topic) and 2 * topic.low != topic.total],
    [topic for topic in ORDER if topic.low == THREE_NUMBERS],
    [topic for topic in ORDER if 2 * topic.low == topic.total],
    [topic for topic in ORDER if topic.low == TAKING_AWAY],
    ORDER[-1:],
]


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


def collect_finds(cast, child, random):
    """Thirteen clears bring the first gem if they come on one day, and else the second place."""
    tablet, is_one_day = cast.parent.tablet_for(child.id), random.random() < 0.5
    for _clear in range(13):
        tablet.play(WELCOME, WELCOME_MOVES)
        if not is_one_day:
            a_day_passes(cast)
    a_day_passes(cast)


def climb_past_ten(cast, child, next_lesson):
    """On earlier days the child learned ten, and all that comes before one lesson past it."""
    tablet, lessons = cast.parent.tablet_for(child.id), ORDER[: ORDER.index(next_lesson)]
    for total, low in lessons:
        tablet.answer([(10, total - 10)] * 2, path="/api/lessons", total=total, low=low)
        child.answers += 2
    known = {*pairs_of(10), *needed_for(next_lesson), *filter(None, map(fact_of, lessons))}
    for _day in range(3):
        for total, pairs in groupby(sorted(known, key=sum), key=sum):
            answers = [*pairs] * 3
            tablet.answer(answers, total=total)
            child.answers += len(answers)
        a_day_passes(cast)


@pytest.mark.parametrize("seed", seeds())
@pytest.mark.feature
def test_a_wandering_child(page, server, cast, monkeypatch, seed):
    random = Random(seed)
    fox = add_child(cast, "fox", random, has_switch=seed % 3 == 0)
    owl = add_child(cast, "owl", random, has_switch=False)
    if seed % 4 == 0:
        collect_finds(cast, fox, random)
    if seed % 2 == 0:
        # The second term keeps the kinds out of step with the switch and the finds.
        kind = KINDS_OF_LESSON[(seed // 2 + seed // 12) % len(KINDS_OF_LESSON)]
        climb_past_ten(cast, fox, random.choice(kind))
    device = Device(page, server, monkeypatch)
    # A browser runs a service worker for localhost, as it does for HTTPS.
    home = f"http://localhost:{server.port}"
    cookie = cast.parent.tablet_for(fox.id).client.get_cookie("edu_pyramid")
    page.context.add_cookies([{"name": cookie.key, "value": cookie.value, "url": home}])
    page.goto(home)
    expect(page.locator("html")).to_have_attribute("data-offline", "ready", timeout=30_000)

    wanderer = Wanderer(device, [fox, owl], random)
    with cast.app.app_context():
        wanderer.diary.note_earlier_games()
    print(f"Seed {seed}", fox, owl, sep="\n")
    try:
        wanderer.wander(STEPS)
        wanderer.come_to_rest()
    finally:
        # Pytest shows what was printed only if the test fails, as a script error may yet make it.
        print(*wanderer.steps, sep="\n")
    with cast.app.app_context():
        wanderer.diary.check_the_database()
