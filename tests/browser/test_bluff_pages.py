"""Bluff's guided opening, and the pages that lead to a table and away from it."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from edu_pyramid.store.play.bluff import playing
from tests.browser.fingers import Fingers
from tests.browser.hearing import listen, wait_to_hear
from tests.browser.playing import button
from tests.browser.tour import serving, visit
from tests.support.cast import PASSWORD
from tests.web.bluff.test_bluff import Table, guests
from tests.web.bluff.test_bluff_in_class import Room


@pytest.fixture
def server(browser, app):
    with serving(app) as server:
        yield server


def fits(page):
    return page.evaluate("document.documentElement.scrollHeight <= innerHeight")


@pytest.mark.feature
def test_a_first_game_is_learnt_by_following_the_hand(cast, new_page, monkeypatch):
    monkeypatch.setattr(playing, "ROBOT_PAUSE", timedelta(0))
    page = new_page(320, 568)
    listen(page)
    # A child who knows every pair starts on six rows, and so is offered bluff.
    cast.tablet.answer([(given, 10 - given) for given in range(1, 10)])
    visit(page, cast.tablet, "/mine")
    page.get_by_role("link", name="Bluff pyramid").tap()
    page.wait_for_url("**/bluff")
    expect(page.get_by_role("button")).to_have_count(1)
    button(page, "Play with robots").tap()
    pointed_at = page.locator("main:not(.settling) button:has(.guide-hand)")
    said_instead = {
        "7 and 3 make ten": "7 and 3 make 10",
        "Show your 3": "Tap a card",
        "It may be a bluff": "may be bluffing",
    }

    def follow(*steps, taps=1):
        for advice in steps:
            expect(page.locator("#prompt")).to_contain_text(advice)
            wait_to_hear(page, said_instead.get(advice, advice))
            expect(page.locator("#options button, button.held")).to_have_count(1)
            expect(page.locator("#news :is(.guide-picture, .reveal)")).to_be_visible()
            assert fits(page)
            Fingers(page).tap(pointed_at, taps)

    follow("These cards are yours", "7 and 3 make ten", "this robot", taps=2)
    follow("Show your 3", "the truth")
    expect(page.locator(".seat .robot-oops")).to_have_count(1)
    expect(page.locator("#prompt")).to_contain_text("Pretend")
    page.reload()
    follow("Pretend")

    page.context.set_offline(True)
    pointed_at.tap()
    expect(page.locator(".no-link")).to_be_visible()
    page.context.set_offline(False)
    expect(page.locator(".no-link")).to_be_hidden()

    follow("this robot", "Caught!", "Your bluff was caught")
    follow("This time, pass", "It may be a bluff", "You caught a bluff")
    expect(page.locator(".seat .pebbles")).to_have_text(["2", "2", "2"])
    expect(page.locator("#options button")).to_have_text(["I have it!", "Pass"])


def test_the_game_chosen_before_the_password_is_the_one_opened(cast, page):
    cast.parent.post(f"/play-as/{cast.child_id}")
    visit(page, cast.parent, "/bluff")
    page.get_by_text("For grown-ups").tap()
    page.get_by_role("radio", name="Classic").check(force=True)
    button(page, "Open a table").tap()
    page.locator("[name=password]").fill(PASSWORD)
    page.locator("[name=password]").press("Enter")
    expect(page.locator("#game")).to_have_text("Classic")


def test_a_tap_in_the_lobby_outlasts_another_player_sitting_down(cast, page):
    table, checks = Table(cast, []), []
    visit(page, cast.parent, f"/bluff/tables/{table.id}")
    page.route("**/healthz", lambda check: checks.append(check))
    page.wait_for_event("response", lambda reply: "/lobby" in reply.url)
    button(page, "Take a seat").tap()
    with page.expect_response(lambda reply: "/lobby" in reply.url and "1 player" in reply.text()):
        cast.guest.submit("/bluff/join", code=table.code)
    checks[0].continue_()
    expect(page.get_by_role("heading", name="2 players")).to_be_visible()


def test_the_recital_of_eight_players_fits_a_small_phone(cast, new_page):
    table = Table(cast, [cast.tablet, *guests(cast, 7)], preset="classic")
    table.arrange("start")
    for turn, kind in enumerate(("ready", *["pass"] * 21)):
        for player in table.players:
            player.post(f"{table.address}/actions", json={"kind": kind, "turn": turn})
    page = new_page(320, 568)
    visit(page, cast.tablet, f"/bluff/tables/{table.id}")
    button(page, "K").tap()
    for size in ({"width": 320, "height": 568}, {"width": 640, "height": 360}):
        page.set_viewport_size(size)
        assert fits(page)


def test_a_teacher_is_offered_what_applies_and_goes_back_from_a_table_to_the_board(cast, page):
    room = Room(cast)
    room.arrive(3)
    room.wait(6)
    room.phase(room.tablets[0])
    table_id = room.tablets[0].setup()["table"]
    cast.teacher.submit(f"/sessions/{room.session_id}/end")
    visit(page, cast.teacher, f"/bluff/tables/{table_id}")
    button(page, "Back").tap()
    page.wait_for_url(f"**/classes/{room.id}/live")

    page.get_by_text("Something else").tap()
    partners, classic = page.locator("[name=partners]"), page.locator("[name=classic]")
    page.locator("[name=activity][value=own]").check(force=True)
    expect(classic).to_be_hidden()
    partners.check()
    page.locator("[name=activity][value=bluff]").check(force=True)
    expect(partners).to_be_hidden()
    classic.check()
    button(page, "Start").tap()
    expect(page.get_by_text("Not at a table yet")).to_be_visible()
