import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    button,
    fetch,
    play_the_end,
    unlock,
    wait_until_sent,
)
from tests.browser.tour import visit
from tests.support.deadlines import deadline
from tests.support.deals import deal_with, events_of, whole_game


def send_game(page, deal, events):
    game_id = fetch(page, "/api/games", deal)["id"]
    fetch(page, f"/api/games/{game_id}/events", {"start": 0, "events": events})
    in_time = deadline()
    while in_time() and fetch(page, f"/api/games/{game_id}")["usual"] is None:
        page.wait_for_timeout(200)
    return game_id


@pytest.mark.feature
def test_the_report_gives_the_numbers_of_known_games_and_replays_them(page, cast):
    visit(page, cast.tablet, "/play")
    deal, events, _ = whole_game()
    pairs = sum("+" in event["move"] for event in events)
    won = send_game(page, deal, events)
    slips = [{"sheet": True, "ms": 0}, {"wrong": "7H+2H", "ms": 3000}, *events_of(["6D+4H"])]
    send_game(page, deal_with("7H 2H 9S 9C 6D 4H"), slips)
    page.goto("/family")
    unlock(page)
    page.get_by_role("link", name="Sample Fox").tap()

    expect(page.locator("#cleared")).to_have_text("Cleared the pyramid in 1 of 1 finished game.")
    expect(page.locator("#accuracy")).to_contain_text(f"{pairs + 1} of {pairs + 2} pairs")
    expect(page.locator("#help")).to_contain_text("The cheat sheet was open in 1 of 2 games.")
    expect(page.locator(".practised")).to_have_text("2")
    expect(page.locator("tr[data-game] strong")).to_have_text(["19", "0"])

    page.locator(f"[data-game='{won}'] a").tap()
    expect(page.locator("#yardstick")).to_contain_text("The best possible on this deal: 0.")
    expect(page.get_by_text("Make 10")).to_be_visible()
    button(page, "Next move").tap()
    expect(page.locator("#caption")).to_contain_text(f"1 of {len(events)}")
    page.get_by_role("slider").press("End")
    expect(page.locator("#board")).to_have_attribute("data-score", "0")


def test_the_days_last_game_ends_with_done_for_today(page, cast):
    visit(page, cast.tablet, "/play")
    page.goto("/family")
    unlock(page)
    page.get_by_role("link", name="Settings").tap()
    page.get_by_label("Daily amount").select_option("1")
    page.get_by_role("radio", name="Off").check(force=True)
    button(page, "Save").tap()
    button(page, "Play as Sample Fox").tap()
    page.wait_for_url("**/mine")
    deal, events, _ = whole_game()
    play_the_end(page, deal, events)
    expect(
        page.get_by_role("button", name="Sound", exact=True, include_hidden=True)
    ).to_have_attribute("aria-pressed", "false")
    expect(page.get_by_role("link", name="Done for today!")).to_be_visible()
    expect(button(page, "New game")).to_have_count(0)
    wait_until_sent(page)
