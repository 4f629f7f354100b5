"""Dragging one card onto another records what tapping them would."""

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import Fingers, middle
from tests.browser.playing import actions, card, open_deal, tap_move
from tests.support.deals import deal_with

DEAL = deal_with("7H 3H 10S 8S 6D 4H", stock="2S 9H")
THUMB, FINGER = 0, 1
FELT = 200, 150


def by_finger(page):
    fingers = Fingers(page)

    def drag(start, end):
        fingers.press(FINGER, start)
        fingers.slide(FINGER, end)
        fingers.lift(FINGER)

    return drag


def by_mouse(page):
    def drag(start, end):
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end, steps=2)
        page.mouse.up()

    return drag


@pytest.mark.parametrize("by", [by_finger, by_mouse])
@pytest.mark.feature
def test_each_kind_of_drop(page, by):
    open_deal(page, DEAL)
    drag = by(page)
    at = {name: middle(card(page, name)) for name in DEAL["cards"][15:21]}
    drag(at["8S"], FELT)
    drag(at["8S"], at["6D"])
    drag(at["3H"], at["7H"])
    drag(at["10S"], FELT)
    expect(page.locator(".dragged, .card[aria-pressed=true]")).to_have_count(0)
    x, y = at["6D"]
    drag((x, y), (x + 10, y + 16))
    expect(card(page, "6D")).to_have_attribute("aria-pressed", "true")
    drag(at["4H"], at["6D"])
    assert actions(page) == [
        {"wrong": "8S+6D"},
        {"move": "3H+7H"},
        {"move": "10S"},
        {"move": "4H+6D"},
    ]


@pytest.mark.parametrize("by", [by_finger, by_mouse])
def test_the_turned_card_is_discarded_on_a_pile_that_does_not_show_its_partner(page, by):
    open_deal(page, deal_with("7H 3H 10S 8S 6D 4H", stock="2S 9H AS 5D", piles=3))
    drag = by(page)
    tap_move(page, "turn")
    turned, pile = middle(page.locator(".slot").first), middle(page.locator("[data-pile='2']"))
    for name in ("2S", "9H", "AS"):
        card(page, name).hover()
        drag(turned, pile)
    assert actions(page) == [{"move": each} for each in ("turn:1", "turn:2", "turn:2", "AS+9H")]


def test_a_resting_thumb_stops_no_drag_and_a_slip_over_the_edge_is_a_tap(new_page):
    page = new_page(is_mobile=True)
    open_deal(page, DEAL)
    box = card(page, "8S").bounding_box()
    x, bottom = box["x"] + 20, box["y"] + box["height"]
    by_finger(page)((x, bottom - 6), (x, bottom + 12))
    expect(card(page, "8S")).to_have_attribute("aria-pressed", "true")
    fingers = Fingers(page)
    fingers.press(THUMB, (3, 700))
    page.wait_for_timeout(600)
    fingers.press(FINGER, middle(card(page, "7H")))
    fingers.slide(FINGER, middle(card(page, "3H")))
    fingers.lift(FINGER)
    fingers.lift(THUMB)
    assert actions(page) == [{"move": "7H+3H"}]
    assert page.evaluate("visualViewport.scale") == 1
