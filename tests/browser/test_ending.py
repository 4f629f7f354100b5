"""The end of a game shows its score, whatever that is."""

import pytest
from playwright.sync_api import expect

from edu_pyramid.solitaire.events import MAX_EVENTS
from tests.browser.playing import (
    SCREENS,
    button,
    fetch,
    open_deal,
    play_the_end,
    stored_game,
    tap_move,
)
from tests.browser.tour import visit
from tests.support.deals import deal_with, events_of, whole_game

TEXT_SIZE = "(node) => parseFloat(getComputedStyle(node).fontSize)"
WAYS_ON = ["New game", "Try this deal again", "My journey", "Home", "Grown-ups: keep this score"]


def show_ending(page, deal, events):
    game_id = open_deal(page, deal)
    start = len(stored_game(page)["events"])
    fetch(page, f"/api/games/{game_id}/events", {"start": start, "events": events})
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(button(page, "New game")).to_be_visible()
    return page.get_by_role("dialog")


def given_up_after(*moves, turns=19):
    return [*events_of([*moves, *["turn:1"] * turns]), {"finish": True, "ms": 900}]


def test_every_ending_shows_the_cards_left_as_a_number_and_as_a_picture(page):
    # With no answer from the server, a loss offers the whole deal again.
    page.route("**/api/turning-point", lambda route: route.abort())
    deal = deal_with("7H 3H 10S 8S 6D 5H")
    for game, left, words in [
        (whole_game()[:2], 0, "You cleared the pyramid!"),
        ((deal, given_up_after()), 21, "Thanks for playing!"),
        ((deal, given_up_after("7H+3H", "10S")), 18, "You made 2 tens!"),
    ]:
        ending = show_ending(page, *game)
        expect(ending).to_contain_text(words)
        expect(ending).to_contain_text(f"{left} cards left")
        expect(ending.locator(".score .left")).to_have_count(left)

    for width, height in [*SCREENS, (768, 1024)]:
        page.set_viewport_size({"width": width, "height": height})
        expect(ending.locator(".score")).to_be_in_viewport(ratio=1)
        score = ending.locator(".score strong").evaluate(TEXT_SIZE)
        assert score > 1.5 * ending.locator("h2").evaluate(TEXT_SIZE)
        controls = ending.locator("a:visible, button:visible")
        expect(controls).to_have_text(WAYS_ON)
        for control in controls.all():
            expect(control).to_be_in_viewport(ratio=1)
            assert control.bounding_box()["height"] >= 44


def overlap(first, second):
    return all(
        first[start] < second[start] + second[size] and second[start] < first[start] + first[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


def test_a_win_shows_the_find_and_one_big_way_on_and_a_badge_covers_neither(new_page, cast):
    page = new_page(640, 360)
    visit(page, cast.tablet, "/mine")
    play_the_end(page, *whole_game()[:2])
    ending = page.get_by_role("dialog")
    expect(ending.locator("a:visible, button:visible")).to_have_count(2)
    expect(ending.locator("#friend")).to_have_attribute("data-mood", "glad")
    zero, headline = (ending.locator(each).evaluate(TEXT_SIZE) for each in (".score strong", "h2"))
    assert zero < headline
    banner = page.locator(".celebration[data-occasion=badge]").bounding_box()
    for part in (".score", ".prize-won", ".main-way"):
        expect(ending.locator(part)).to_be_in_viewport(ratio=1)
        assert not overlap(banner, ending.locator(part).bounding_box()), part


@pytest.mark.feature
def test_another_total_is_praised_in_plain_words(page):
    cards = [f"{rank}{suit}" for rank in "5432A" for suit in "CDHS"]
    deal = {"cards": cards, "piles": 1, "rows": 3, "total": 5}
    ending = show_ending(page, deal, given_up_after("5S", turns=14))
    expect(ending).to_contain_text("You earned 1 star for making 5!")
    expect(ending).to_contain_text("5 cards left")


def test_the_event_that_fills_a_game_ends_it_kindly(page):
    game_id = open_deal(page, deal_with("7H 3H 10S 8S 6D 5H"))
    start = len(stored_game(page)["events"])
    filling = [{"sheet": False, "ms": 1}] * (MAX_EVENTS - 1 - start)
    fetch(page, f"/api/games/{game_id}/events", {"start": start, "events": filling})
    page.reload()
    tap_move(page, "7H+3H")
    expect(page.get_by_role("dialog")).to_contain_text("19 cards left")
    assert stored_game(page)["over"]
