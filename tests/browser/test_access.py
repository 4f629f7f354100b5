"""A child's own settings for pressing: repeats, holding, and one or two switches."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import Fingers, middle
from tests.browser.playing import (
    actions,
    button,
    card,
    open_deal,
    stock,
    stop_the_clock,
    stored_game,
    table,
)
from tests.browser.questions import hurry, key
from tests.browser.tour import visit
from tests.support.deadlines import deadline
from tests.support.deals import deal_with

DEAL = deal_with("7H 3H 10S 8S 6D 5H", stock="2S 9H")
FELT = 200, 20
IS_LIT = "(control) => control.hasAttribute('data-scanned')"


def open_as_child(page, cast, address="/play", **settings):
    cast.parent.set_access(cast.child_id, **settings)
    visit(page, cast.tablet, address)


def scan_to(control, step):
    expect(control).to_be_visible()
    for _ in range(40):
        if control.evaluate(IS_LIT):
            return
        step()
    pytest.fail(f"the light never reached {control}")


def test_repeated_taps_and_keys_are_ignored_wherever_they_land(page, cast):
    page.clock.install()
    open_as_child(page, cast, ignore_repeats="y")
    open_deal(page, DEAL)
    stop_the_clock(page)
    fingers = Fingers(page)
    fingers.tap(card(page, "7H"))
    page.clock.run_for(400)
    fingers.tap(card(page, "8S"))
    stock(page).press("Enter")
    page.clock.run_for(500)
    fingers.tap(card(page, "3H"))
    page.clock.resume()
    assert actions(page) == [{"sheet": True}, {"move": "7H+3H"}]


@pytest.mark.feature
def test_only_a_held_press_counts_by_finger_or_mouse(page, cast):
    page.clock.install()
    open_as_child(page, cast, hold="y")
    open_deal(page, DEAL)
    stop_the_clock(page)
    fingers = Fingers(page)
    fingers.tap(card(page, "10S"))
    page.mouse.click(*middle(stock(page)))
    for _ in range(9):
        page.mouse.click(*middle(page.locator(".card[data-state=covered]").first))
    fingers.press(0, middle(card(page, "7H")))
    page.clock.run_for(1200)
    fingers.lift(0)
    page.mouse.move(*middle(card(page, "3H")))
    page.mouse.down()
    page.clock.run_for(700)
    page.mouse.up()
    page.clock.resume()
    assert [event.get("move") for event in stored_game(page)["events"] if "sheet" not in event] == [
        "7H+3H"
    ]


def test_a_whole_game_by_one_switch(page, cast):
    page.clock.install()
    open_as_child(page, cast, switches=1, scan_seconds=1, step="rows3")
    first = stored_game(page)["id"]
    stop_the_clock(page)
    fingers, presses = Fingers(page), 0

    def choose(control):
        nonlocal presses
        scan_to(control, lambda: page.clock.run_for(1000))
        presses += 1
        if presses % 3:
            page.keyboard.press("Space" if presses % 3 == 1 else "Enter")
        else:
            # On a control that is not lit, which must not be pressed itself.
            fingers.tap(page.locator("#toggle-sheet"))

    in_time = deadline()
    while in_time() and table(page).get_attribute("data-over") != "true":
        names = page.locator(".card:enabled").evaluate_all(
            "(all) => all.map((c) => c.dataset.target)"
        )
        rank = {name: 1 if name[0] == "A" else int(name[:-1]) for name in names}
        takes = [*combinations(names, 1), *combinations(names, 2)]
        take = next((each for each in takes if sum(map(rank.get, each)) == 10), ["stock"])
        for target in take:
            choose(page.locator(f"button[data-target='{target}']"))
    page.clock.run_for(1500)
    page.clock.resume()
    game = stored_game(page)
    assert (game["id"], game["score"]) == (first, 0)
    assert all("move" in event for event in game["events"] if event["ms"])
    assert not any("hint" in event for event in game["events"])
    expect(page.locator(".overlay [data-scanned]")).to_be_visible()


@pytest.mark.feature
def test_a_lesson_by_two_switches(page, cast):
    hurry(page)
    open_as_child(page, cast, "/lesson?total=10&low=3", switches=2)

    def choose(control):
        scan_to(control, lambda: page.keyboard.press("Space"))
        page.keyboard.press("Enter")

    for _ in range(10):
        expect(page.locator(".wanted")).to_be_visible()
        choose(button(page, "Count one more"))
    choose(button(page, "Turn it round"))
    for given in (7, 3):
        expect(page.locator("#question")).to_have_attribute("data-given", str(given))
        choose(key(page, 10 - given))
    page.wait_for_url(lambda url: "/lesson" not in url)


def round_of_the_light(page):
    """The name of each control that the light stops on, with two switches."""
    names = []
    for _ in range(20):
        page.keyboard.press("Space")
        lit = page.locator("[data-scanned]")
        names.append((lit.get_attribute("aria-label") or lit.inner_text()).strip())
    return set(names)


def test_the_light_offers_only_pages_that_it_can_leave(page, cast):
    cast.parent.add_child("Sample Owl", "owl")
    open_as_child(page, cast, "/bluff", switches=2)
    page.get_by_text("For grown-ups").click()
    names = round_of_the_light(page)
    assert {"Home", "Join a table"} <= names
    assert not names & {"How to play", "Open a table"}
    page.goto("/")
    assert round_of_the_light(page) == {"Sample Fox", "Join a class"}
    scan_to(button(page, "Sample Fox"), lambda: page.keyboard.press("Space"))
    page.keyboard.press("Enter")
    page.wait_for_url("**/mine")


def test_a_switch_leads_home_from_a_refusal(page, cast):
    open_as_child(page, cast, "/nothing-here", switches=1)
    expect(page.locator("[data-scanned]")).to_have_text("Home")
    page.keyboard.press("Space")
    expect(button(page, "Sample Fox")).to_be_visible()


@pytest.mark.parametrize("settings", [{"switches": 1}, {"hold": "y"}])
def test_on_the_front_page_a_tap_opens_what_was_tapped(page, cast, settings):
    cast.parent.add_child("Sample Owl", "owl")
    open_as_child(page, cast, "/", **settings)
    page.get_by_role("link", name="Parents and teachers").tap()
    page.wait_for_url(lambda url: "/unlock" in url)
    page.goto("/")
    expect(page.locator("[data-scanned], .holds")).to_have_count(1)
    button(page, "Sample Owl").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Sample Owl")
