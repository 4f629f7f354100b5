"""WCAG 2.2 AA as far as a machine can judge it, and play with no pointer."""

import re
from itertools import cycle

import pytest
from playwright.sync_api import expect

from edu_pyramid.bluff.house import CLASSIC
from edu_pyramid.store.database import db
from edu_pyramid.store.models import BluffTable
from tests.bluff.tables import stacked
from tests.browser import axe
from tests.browser.playing import (
    button,
    card,
    open_deal,
    play_the_end,
    stock,
)
from tests.browser.questions import answer_any_question
from tests.browser.tour import PAGES, Tour, serving, visit
from tests.support.deadlines import deadline
from tests.support.deals import deal_with, whole_game

#: What WCAG asks a page to fit: a laptop's screen at 400% zoom.
NARROWEST = 320, 568
DEAL = deal_with("7H 3H 9S 8S 6D 5H", piles=3)


@pytest.fixture
def server(browser, app):
    """The cast's own app, so that the browser shares their records."""
    with serving(app) as server:
        yield server


@pytest.fixture
def page(new_page):
    return new_page(*NARROWEST)


@pytest.fixture
def audit():
    if not axe.SCRIPT.exists():
        pytest.skip("These need axe-core. Install Node.js, and run: npm ci")
    return axe.Audit()


@pytest.mark.timeout(600)
def test_every_page(cast, page, audit):
    assert Tour(cast, page, audit).run() >= PAGES
    audit.assert_clean()


def test_the_door_on_the_home_page(cast, page, audit):
    visit(page, cast.tablet, "/mine")
    button(page, "More").tap()
    audit(page, "more")
    audit.assert_clean()


def test_the_table_with_its_help_its_menus_and_its_ending(page, audit):
    open_deal(page, DEAL)
    button(page, "Cheat sheet").tap()
    for hint in ("first", "second"):
        button(page, "Hint").tap()
        expect(page.locator(".pointed" if hint == "first" else ".bubble-count")).to_be_visible()
    audit(page, "sheet and hint")
    for name in ("9S", "8S"):
        card(page, name).tap()
    audit(page, "wrong pair")
    button(page, "More games").tap()
    audit(page, "menu")
    page.get_by_role("button", name="For grown-ups").tap()
    audit(page, "choices")
    play_the_end(page, *whole_game()[:2])
    expect(button(page, "New game")).to_be_focused()
    audit(page, "ending")
    page.keyboard.press("Enter")
    expect(page.locator("#board :focus")).to_be_enabled()
    audit.assert_clean()


def test_quick_tens_after_a_slip_and_at_its_end(page, audit):
    page.clock.install()
    page.goto("/quick")
    given = int(page.get_attribute("#question[data-given]", "data-given"))
    button(page, "1" if given != 9 else "2").tap()
    audit(page, "slip")
    in_time = deadline()
    while in_time() and not page.get_by_role("dialog").is_visible():
        page.clock.fast_forward(15_000)
        answer_any_question(page)
        page.clock.run_for(750)
    audit(page, "ending")
    audit.assert_clean()


def test_a_session_on_the_board_and_its_pause_on_a_tablet(cast, new_page, audit):
    session_id = cast.teacher.start_session(cast.classroom_id, games=1)
    asking, stuck, finished = map(cast.pupil_tablet, cast.pupil_ids)
    stuck.play(deal_with("7H 2H 9S 9C 6D 6H"), [{"wrong": "7H+2H", "ms": 3000}] * 2)
    finished.play(*whole_game()[:2])
    tablet, board = new_page(*NARROWEST), new_page(*NARROWEST)
    visit(tablet, asking, "/play")
    button(tablet, "Raise my hand").press("Enter")
    visit(board, cast.teacher, f"/classes/{cast.classroom_id}/live")
    expect(board.locator(".pupil-tile.tile-hand")).to_be_visible()
    audit(board, "board")

    cast.teacher.submit(f"/sessions/{session_id}/pause", paused="yes")
    expect(tablet.get_by_role("alertdialog")).to_be_focused()
    assert tablet.get_by_role("button").count() == 0
    audit(tablet, "pause")
    cast.teacher.submit(f"/sessions/{session_id}/pause")
    expect(button(tablet, "Raise my hand")).to_be_focused()
    audit.assert_clean()


@pytest.mark.feature
def test_a_menu_hides_the_table_from_a_screen_reader_and_focus_is_never_lost(page):
    open_deal(page, DEAL)
    button(page, "More games").press("Enter")
    assert stock(page).count() == 0
    page.keyboard.press("Escape")
    expect(button(page, "More games")).to_be_focused()
    stock(page).press("Enter")
    button(page, "Undo").press("Enter")
    expect(page.locator("#board :focus")).to_be_enabled()


def press_by_keyboard(page, choice):
    """Tab to a button, and press it. The focus must then be on the next question."""
    for _ in range(20):
        page.keyboard.press("Tab")
        if choice.evaluate("(node) => node === document.activeElement"):
            page.keyboard.press("Enter")
            return expect(page.locator("#prompt")).to_be_focused()
    pytest.fail("The keyboard cannot reach it.")


def test_bluff_by_keyboard_with_each_question_announced(app, cast, page, audit):
    table_id, code = cast.parent.open_table(preset="classic")
    cast.parent.submit(f"/bluff/tables/{table_id}/seats", do="sit")
    friends = [cast.guest, cast.outsider]
    for friend in friends:
        friend.submit("/bluff/join", code=code)
    cast.parent.submit(f"/bluff/tables/{table_id}/seats", do="start")
    with app.app_context():
        cards = stacked(CLASSIC, "7S", "7H KD 9C / QS 9D 9H / JC 8D 8H", "QD JD")
        db.session.get(BluffTable, table_id).cards = " ".join(cards)
        db.session.commit()
    api, phases = f"/api/bluff/{table_id}", set()

    def act(device, kind, **details):
        action = {"kind": kind, "turn": device.get(api).json["turn"], **details}
        assert device.post(f"{api}/actions", json=action).status_code == 200

    def answer(question, *names):
        expect(page.get_by_role("status")).to_contain_text(question)
        if (phase := page.get_attribute("#bluff", "data-phase")) not in phases:
            phases.add(phase)
            audit(page, phase)
        for name in names:
            press_by_keyboard(page, page.get_by_role("button", name=re.compile(name)).first)

    visit(page, cast.parent, f"/bluff/tables/{table_id}")
    for friend in friends:
        act(friend, "ready")
    answer("7 of hearts, king of diamonds, 9 of clubs", "Ready")
    act(friends[0], "claim", target=0)
    act(friends[1], "pass")
    second = cast.parent.get(api).json["players"][1]["name"]
    answer("Do you have a match for the 7?", "I have it!")
    answer("Who gets the pebbles?", second)
    answer("Is it a bluff?", "I believe it")
    answer("takes 1 pebble")
    act(friends[0], "call")
    answer("Tap a card.", "^1")
    answer("Remember your new card!", "Ready")
    answer("Another match?", "Pass")

    devices, in_time = cycle([cast.parent, *friends]), deadline()
    while in_time() and (device := next(devices)).get(api).json["phase"] != "recital":
        act(device, "pass")
    answer("What is your card number 1?", "^Q$", "^K$", "^9$")
    answer("Is that right?", "Turn them over")
    expect(page.get_by_role("status")).to_contain_text("remembered them all")
    for friend in friends:
        act(friend, "recite", ranks=[1, 1, 1])
    answer("You win!")
    assert phases == {"look", "claim", "answer", "show", "again", "recital", "over"}
    audit.assert_clean()


def test_forced_colours_tell_free_covered_and_chosen_cards_apart(new_page):
    page = new_page(forced_colors="active")
    open_deal(page, DEAL)
    card(page, "7H").tap()
    looks = {
        page.locator(f"{state} .card-face").first.evaluate(
            "(node) => ['color', 'backgroundColor', 'borderStyle'].map("
            "(name) => getComputedStyle(node)[name]).join()"
        )
        for state in ("[data-target='9S']", "[data-state=covered]", "[aria-pressed=true]")
    }
    assert len(looks) == 3
