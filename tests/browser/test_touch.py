"""A small child's fingers: long presses, double taps, a resting thumb, and pinching."""

import pytest
from playwright.sync_api import expect

from edu_pyramid.store.models import Pupil
from tests.browser.fingers import Fingers, middle
from tests.browser.playing import actions, button, card, open_deal, stock, stop_the_clock, table
from tests.browser.tour import visit
from tests.support.deals import deal_with
from tests.support.school import class_tablet, stored

DEAL = deal_with("7H 3H 10S 8S 6D 5H", stock="2S 9H")
THUMB, FINGER = 0, 1
EDGE = 3, 400
#: Longer than any double tap, in milliseconds.
A_MOMENT = 400


def test_a_long_press_counts_once_and_a_finger_that_slides_off_does_not(page):
    open_deal(page, DEAL)
    fingers = Fingers(page)
    fingers.press(FINGER, middle(card(page, "8S")))
    fingers.slide(FINGER, (500, 5))
    fingers.lift(FINGER)
    fingers.press(FINGER, middle(card(page, "7H")))
    page.wait_for_timeout(1200)
    fingers.lift(FINGER)
    expect(card(page, "7H")).to_have_attribute("aria-pressed", "true")
    card(page, "3H").tap()
    assert actions(page) == [{"move": "7H+3H"}]


def test_a_resting_thumb_blocks_no_card_tool_or_ending_and_presses_nothing(page):
    first = open_deal(page, DEAL)
    fingers = Fingers(page)
    fingers.press(THUMB, middle(button(page, "Cheat sheet")))
    for target in (card(page, "7H"), card(page, "3H"), button(page, "Undo")):
        fingers.tap(target)
    fingers.lift(THUMB)
    assert actions(page) == [{"move": "7H+3H"}, {"undo": True}]

    stock(page).focus()
    page.keyboard.type("t" * 19)
    button(page, "Finish the game").click()
    expect(button(page, "New game")).to_be_visible()
    fingers.press(THUMB, EDGE)
    fingers.tap(button(page, "New game"))
    expect(table(page)).not_to_have_attribute("data-game", first)


def test_a_resting_thumb_does_not_block_signing_in(page, cast):
    pupil = stored(cast, Pupil, cast.pupil_ids[0])
    visit(page, class_tablet(cast), "/class")
    fingers = Fingers(page)
    fingers.press(THUMB, EDGE)
    fingers.tap(page.get_by_role("link", name=pupil.name, exact=True))
    page.wait_for_url(f"**/{pupil.id}")
    fingers.lift(THUMB)
    fingers.press(THUMB, EDGE)
    for picture in pupil.pictures.split():
        fingers.tap(button(page, picture.title()))
    expect(page.locator(".traveller")).to_be_visible()


def test_a_key_of_quick_tens_takes_a_double_tap_once_beside_a_resting_thumb(page):
    page.clock.install()
    page.goto("/quick")
    page.wait_for_selector("#question[data-given]")
    stop_the_clock(page)
    page.evaluate("window.presses = 0; addEventListener('click', () => presses++)")
    given = int(page.get_attribute("#question[data-given]", "data-given"))
    wrong = 1 if given != 9 else 2
    fingers = Fingers(page)
    fingers.press(THUMB, EDGE)
    fingers.tap(button(page, str(wrong)), times=2)
    expect(page.locator("#result")).to_have_text(f"{given} + {wrong} = {given + wrong}")
    fingers.tap(button(page, str(10 - given)), times=2)
    expect(page.locator("#result")).to_have_text(f"{given} + {10 - given} = 10")
    assert page.evaluate("presses") == 2


@pytest.mark.feature
def test_a_double_tap_counts_once_wherever_it_lands(page):
    page.clock.install()
    open_deal(page, DEAL | {"piles": 3})
    stop_the_clock(page)
    fingers = Fingers(page)

    def double_tap(target):
        page.clock.run_for(A_MOMENT)
        fingers.tap(target, times=2)

    double_tap(card(page, "8S"))
    expect(card(page, "8S")).to_have_attribute("aria-pressed", "true")
    double_tap(card(page, "7H"))
    expect(page.locator("#equation")).to_have_text("8 + 7 = 15")
    double_tap(stock(page))
    expect(button(page, "Put it on pile 2")).to_be_hidden()
    double_tap(stock(page))
    double_tap(button(page, "Put it on pile 2"))
    expect(card(page, "2S")).to_have_attribute("aria-pressed", "false")
    double_tap(button(page, "Cheat sheet"))
    page.clock.resume()
    assert actions(page) == [
        {"wrong": "8S+7H"},
        {"move": "turn:1"},
        {"move": "turn:2"},
        {"sheet": True},
    ]


def test_only_a_double_tap_on_the_stock_loses_a_turn(page):
    page.clock.install()
    open_deal(page, DEAL)
    stop_the_clock(page)
    left = page.locator(".stock-count")
    Fingers(page).tap(stock(page), times=2)
    expect(left).to_have_text("18")
    for _ in range(2):
        stock(page).press("Enter")
    expect(left).to_have_text("16")
    page.clock.run_for(A_MOMENT)
    page.mouse.dblclick(*middle(stock(page)))
    expect(left).to_have_text("14")
    page.clock.resume()
    for _ in range(3):
        stock(page).tap()
    expect(left).to_have_text("11")


def test_a_child_may_count_a_gap_as_fast_as_they_like(page):
    page.clock.install()
    open_deal(page, DEAL | {"level": "sure"})
    stop_the_clock(page)
    card(page, "7H").tap()
    Fingers(page).tap(page.locator(".bubble-count"), times=3)
    expect(page.locator("#equation")).to_have_text("7 + 3 = 10")


def test_a_pinch_zooms_and_presses_neither_card_under_it(new_page):
    page = new_page(is_mobile=True)
    open_deal(page, DEAL)
    controls = "[...document.querySelectorAll('button, a, .tap-guard')]"
    actions_allowed = page.evaluate(f"{controls}.map((node) => getComputedStyle(node).touchAction)")
    assert set(actions_allowed) == {"manipulation"}
    fingers = Fingers(page)
    (left, y), (right, _) = middle(card(page, "7H")), middle(card(page, "3H"))
    fingers.press(THUMB, (left, y))
    fingers.press(FINGER, (right, y))
    for spread in range(5, 45, 5):
        fingers.slide(THUMB, (left - spread, y))
        fingers.slide(FINGER, (right + spread, y))
    fingers.lift(FINGER)
    fingers.lift(THUMB)
    page.wait_for_function("() => visualViewport.scale > 1.2")
    assert page.locator(".card[aria-pressed=true]").count() == 0
    assert actions(page) == []
