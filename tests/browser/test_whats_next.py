"""An open page follows what changes while it is open."""

import re

import pytest
from playwright.sync_api import expect

from edu_pyramid.store.models import Game, Pupil
from tests.browser.playing import (
    button,
    choose,
    open_deal,
    stored_game,
    table,
    tap_events,
    tap_move,
    wait_for_every_answer,
)
from tests.browser.tour import visit
from tests.support.deals import whole_game
from tests.support.school import class_code, stored

DEAL, EVENTS, _ = whole_game()


def save_settings(cast, **settings):
    address = f"/family/children/{cast.child_id}/edit"
    cast.parent.submit(address, name="Sample Fox", avatar="fox", **settings)


def open_table(page, device):
    visit(page, device, "/play")
    expect(page.locator("html")).to_have_attribute("data-in-hand", re.compile(r"^\d"))


def new_game(page):
    before = table(page).get_attribute("data-game")
    button(page, "More games").tap()
    button(page, "New game").tap()
    expect(table(page)).not_to_have_attribute("data-game", before)
    return table(page).get_attribute("data-game")


def card_of(cast, number):
    return f"/card/{stored(cast, Pupil, cast.pupil_ids[number]).card_token}"


def test_settings_hold_from_the_next_game_and_replace_an_untouched_deal(page, cast):
    wait_for_every_answer(page)
    open_table(page, cast.tablet)
    save_settings(cast, piles=3, step="rows5", sheet_pinned="False")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(table(page)).to_have_attribute("data-score", "15")
    expect(page.locator(".slot")).to_have_count(4)
    expect(page.locator("#sheet")).to_be_hidden()

    save_settings(cast, piles=1, step="rows4")
    new_game(page)
    game = stored_game(page)
    assert (game["rows"], game["piles"]) == (4, 1)

    cast.tablet.play(DEAL, EVENTS)
    save_settings(cast, daily_games=1)
    new_game(page)
    # A beginner's menu stays, as it holds their sound button.
    button(page, "More games").tap()
    expect(button(page, "Sound")).to_be_visible()
    expect(button(page, "New game")).to_be_hidden()


def test_a_pick_outlasts_a_visit_to_the_journey(page):
    page.goto("/play")
    choose(page, "3 rows")
    expect(table(page)).to_have_attribute("data-score", "6")
    page.goto("/mine")
    expect(page.locator(".traveller")).to_be_visible()
    page.goto("/play")
    new_game(page)
    assert stored_game(page)["rows"] == 3


def test_a_beginner_offline_has_ten_suitable_deals_and_then_the_same_again(page, cast):
    wait_for_every_answer(page)
    open_table(page, cast.tablet)
    page.context.set_offline(True)
    ids = [new_game(page) for _ in range(11)]
    page.context.set_offline(False)
    stored_game(page)
    played = [stored(cast, Game, game_id) for game_id in ids]
    assert {(game.level, game.step, game.child_id) for game in played} == {
        ("sure", "rows3", cast.child_id)
    }
    # Deals that come a few at a time may leave the hand one short.
    assert len({game.cards for game in played}) in (9, 10)


def test_offline_play_on_two_days_stays_on_both(page, cast):
    page.clock.install()
    visit(page, cast.tablet, "/play")
    game_id = open_deal(page, DEAL)
    page.context.set_offline(True)
    tap_events(page, EVENTS[:2])
    page.clock.fast_forward("24:00:00")
    tap_events(page, EVENTS[2:3])
    sent = []
    page.on(
        "request", lambda call: call.url.endswith("/events") and sent.append(call.post_data_json)
    )
    page.context.set_offline(False)
    assert stored_game(page)["id"] == game_id
    ages = {batch["events"][-1]["move"]: round(batch["age_ms"] / 3_600_000) for batch in sent}
    assert list(ages.values()) == [24, 0]


def test_a_tab_follows_a_card_opened_in_another_and_back_opens_no_guest_table(page, cast):
    page.goto(card_of(cast, 0))
    page.goto("/play")
    tap_move(page, "turn")
    first = stored_game(page)["id"]
    page.context.new_page().goto(card_of(cast, 1))
    expect(table(page)).not_to_have_attribute("data-game", first)
    owner = stored(cast, Game, stored_game(page)["id"]).child_id
    assert owner == stored(cast, Pupil, cast.pupil_ids[1]).child_id

    button(page, "Next child").tap()
    page.wait_for_url("**/class")
    page.go_back()
    expect(page.get_by_role("link", name="Sample Dog")).to_be_visible()


def test_an_open_table_stops_when_its_pupil_gets_a_new_card(page, cast):
    page.goto(card_of(cast, 0))
    page.goto("/play")
    stored_game(page)
    cast.teacher.submit(f"/pupils/{cast.pupil_ids[0]}/new-card")
    expect(page.get_by_role("link", name="Sample Dog")).to_be_visible()


@pytest.mark.feature
def test_the_faces_and_the_call_follow_a_session(page, cast):
    page.goto(f"/join/{class_code(cast)}")
    session_id = cast.teacher.start_session(cast.classroom_id, stations="y")
    expect(page.locator(".called")).to_have_text("Sample Bee")
    cast.teacher.submit(f"/sessions/{session_id}/pause", paused="yes")
    expect(page.get_by_role("alertdialog")).to_be_visible()
    cast.teacher.submit(f"/sessions/{session_id}/end")
    expect(page.get_by_role("link", name="Sample Dog")).to_be_visible()
