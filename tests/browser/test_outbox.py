import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    button,
    card,
    cut_off_the_games_api,
    fetch,
    open_deal,
    stock,
    stored_game,
    table,
    tap_events,
    tap_move,
    wait_until_sent,
)
from tests.support.deals import deal_with, whole_game

DEAL, EVENTS, _ = whole_game()
SMALL = deal_with("7H 3H 10S 8S 6D 4H")


def moves(events):
    return [event["move"].replace("turn:1", "turn") for event in events if "move" in event]


def test_play_goes_on_through_a_server_restart(page, server):
    open_deal(page, DEAL)
    tap_events(page, EVENTS[:5])
    server.kill()
    tap_events(page, EVENTS[5:10])
    expect(page.locator(".offline")).to_be_visible()
    server.start()
    assert moves(stored_game(page)["events"]) == moves(EVENTS[:10])


@pytest.mark.feature
def test_a_reload_resumes_a_table_that_the_server_has_not_seen(page):
    open_deal(page, DEAL)
    mend = cut_off_the_games_api(page)
    button(page, "More games").tap()
    button(page, "Try this deal again").tap()
    tap_events(page, EVENTS[:6])
    shown = [table(page).get_attribute(name) for name in ("data-game", "data-score")]
    page.reload()
    mend()
    game = stored_game(page)
    assert [game["id"], str(game["score"])] == shown
    assert moves(game["events"]) == moves(EVENTS[:6])


def test_fast_taps_during_animations_with_slow_replies(new_page):
    page = new_page(reduced_motion="no-preference")
    open_deal(page, DEAL)
    held = []
    page.route("**/events", lambda route: held.append(route))
    taps = [["stock"] if move == "turn" else move.split("+") for move in moves(EVENTS[:16])]
    targets = [target for tap in taps for target in tap]
    assert len(targets) >= 20
    for target in targets:
        page.locator(f"button[data-target='{target}']").dispatch_event("click")
    held[0].continue_()
    page.unroute_all()
    game = stored_game(page)
    assert moves(game["events"]) == moves(EVENTS[:16])
    expect(table(page)).to_have_attribute("data-score", str(game["score"]))


@pytest.mark.feature
def test_two_tabs_follow_each_other(page):
    open_deal(page, SMALL)
    other = page.context.new_page()
    other.goto("/play")
    tap_move(page, "10S")
    expect(card(other, "10S")).to_have_count(0)
    tap_move(other, "7H+3H")
    expect(table(page)).to_have_attribute("data-score", "18")
    assert moves(stored_game(other)["events"]) == ["10S", "7H+3H"]


def test_a_page_that_disagrees_takes_the_servers_table_and_keeps_a_branch(page, server):
    game_id = open_deal(page, SMALL)
    elsewhere = {"start": 0, "events": [{"move": "6D+4H", "ms": 900}]}
    fetch(page, f"/api/games/{game_id}/events", elsewhere)
    tap_move(page, "10S")
    expect(table(page)).to_have_attribute("data-score", "19")
    tap_move(page, "7H+3H")
    assert moves(stored_game(page)["events"]) == ["6D+4H", "7H+3H"]
    with closing(sqlite3.connect(server.folder / "edu-pyramid.sqlite3")) as database:
        assert database.execute("SELECT score FROM games WHERE branch").fetchall() == [(20,)]


def test_a_refused_event_does_not_jam_the_outbox(page):
    game_id = open_deal(page, SMALL)
    page.context.set_offline(True)
    tap_move(page, "10S")
    page.evaluate(
        """(key) => {
            const record = JSON.parse(localStorage[key]);
            record.events.push({move: "9C+9D", ms: 1});
            localStorage[key] = JSON.stringify(record);
        }""",
        f"edu-pyramid:game:{game_id}",
    )
    page.context.set_offline(False)
    wait_until_sent(page)
    stock(page).tap()
    assert moves(stored_game(page)["events"]) == ["10S", "turn"]


def test_a_browser_that_keeps_nothing_still_plays(page):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    open_deal(page, DEAL)
    tap_events(page, EVENTS[:4])
    assert moves(stored_game(page)["events"]) == moves(EVENTS[:4])


def test_a_table_that_the_server_sent_before_a_move_does_not_take_the_move_back(page):
    game_id = open_deal(page, SMALL)
    wait_until_sent(page)
    page.evaluate(
        """(address) => new Promise((isAnswered) => {
            const real = fetch, released = new Promise((release) => (window.release = release));
            window.fetch = async (path, how) => {
                const reply = await real(path, how);
                if (path === address) await (isAnswered(), released);
                return reply;
            };
            document.dispatchEvent(new Event("visibilitychange"));
        })""",
        f"/api/games/{game_id}",
    )
    tap_move(page, "10S")
    wait_until_sent(page)
    with page.expect_response("**/api/state?*deals=1"):
        page.evaluate("release()")
    assert table(page).get_attribute("data-score") == "20"
