import pytest
from playwright.sync_api import expect

from edu_pyramid.solitaire.cards import deck
from edu_pyramid.store.models import Game
from tests.browser.playing import (
    NEXT_FRAME,
    SCREENS,
    actions,
    button,
    card,
    choose,
    open_deal,
    stock,
    stored_game,
    table,
    tap_events,
    tap_move,
)
from tests.support.deadlines import deadline
from tests.support.deals import deal_with, whole_game
from tests.support.school import stored

DEAL = deal_with("7H 3H 10S 8S 6D 5H", stock="2S 9H")


@pytest.mark.feature
def test_the_hand_teaches_a_first_game_one_tap_from_the_front_page(page):
    page.goto("/")
    page.get_by_role("link", name="Play").tap()
    expect(page.locator("#hand")).to_be_visible()
    open_deal(page, DEAL)
    in_time = deadline()
    while in_time() and page.locator("#hand").is_visible():
        page.locator(f"button[data-target='{page.get_attribute('#hand', 'data-target')}']").tap()
    events = stored_game(page)["events"]
    assert [event["move"] for event in events] == ["7H+3H", "4C+6D", "10S", "turn:1"]
    assert events[0]["guided"]
    open_deal(page, DEAL)
    expect(page.locator("#hand")).to_be_hidden()


@pytest.mark.parametrize("base", ["7H 3H 9S 8S 6D 5H", "9H 9D 9S 8S 6D 5H"], ids=["card", "stock"])
def test_the_hand_stays_on_the_screen(page, base):
    open_deal(page, deal_with(base))
    expect(page.locator("#hand svg")).to_be_in_viewport(ratio=1)


@pytest.mark.feature
def test_pairs_show_what_they_make_and_a_wrong_one_costs_nothing(page):
    open_deal(page, DEAL)
    tap_move(page, "8S+7H")
    expect(page.locator("#equation")).to_have_text("8 + 7 = 15")
    expect(table(page)).to_have_attribute("data-score", "21")
    tap_move(page, "3H+7H")
    expect(page.locator("#equation")).to_have_text("3 + 7 = 10")
    expect(table(page)).to_have_attribute("data-score", "19")
    assert actions(page) == [{"wrong": "8S+7H"}, {"move": "3H+7H"}]


def test_covered_cards_are_disabled_and_one_five_is_not_a_pair(page):
    open_deal(page, DEAL)
    tap_move(page, "10S")
    expect(card(page, DEAL["cards"][11])).to_be_disabled()
    expect(card(page, "10S")).to_have_count(0)
    tap_move(page, "5H+5H")
    assert actions(page) == [{"move": "10S"}]


def test_undo_try_again_and_new_game(page, cast):
    first = open_deal(page, DEAL)
    tap_move(page, "turn")
    tap_move(page, "2S+8S")
    button(page, "Undo").tap()
    expect(card(page, "2S")).to_be_enabled()
    button(page, "More games").tap()
    button(page, "Try this deal again").tap()
    expect(table(page)).not_to_have_attribute("data-game", first)
    retry = stored_game(page)
    assert (retry["cards"], stored(cast, Game, retry["id"]).retry) == (DEAL["cards"], True)
    choose(page, piles="Three piles")
    expect(table(page)).not_to_have_attribute("data-game", retry["id"])
    fresh = stored_game(page)
    assert (fresh["piles"], stored(cast, Game, fresh["id"]).retry) == (3, False)


def test_a_player_may_finish_once_the_stock_is_empty(page):
    open_deal(page, DEAL)
    for _ in range(19):
        stock(page).click()
    button(page, "Finish the game").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Thanks for playing!")
    assert stored_game(page)["over"]


@pytest.mark.feature
def test_a_whole_game_by_keyboard(page):
    deal, events, _ = whole_game(piles=3)
    open_deal(page, deal)
    stock(page).focus()
    for move in (event["move"] for event in events):
        if move.startswith("turn"):
            page.keyboard.type("t" + (move.partition(":")[2] or "1"))
            continue
        for name in move.split("+"):
            for _ in range(12):
                if page.evaluate("document.activeElement.dataset.target") == name:
                    break
                page.keyboard.press("ArrowRight")
            page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("You cleared the pyramid!")
    expect(button(page, "New game")).to_be_focused()


def test_the_sheet_is_remembered_as_a_first_event(page):
    open_deal(page, DEAL)
    button(page, "Cheat sheet").tap()
    open_deal(page, DEAL)
    expect(page.locator("#sheet")).to_contain_text("3 + 7")
    assert [(event["sheet"], event["ms"]) for event in stored_game(page)["events"]] == [(True, 0)]


def test_ten_hidden_minutes_add_nothing(page):
    page.clock.install()
    open_deal(page, DEAL)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    tap_move(page, "10S")
    set_hidden = """(value) => {
        Object.defineProperty(document, "hidden", {value, configurable: true});
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    page.clock.run_for(3000)
    page.evaluate(set_hidden, True)
    page.clock.run_for(600_000)
    page.evaluate(set_hidden, False)
    tap_move(page, "7H+3H")
    page.clock.resume()
    assert [(e.get("move"), e["ms"]) for e in stored_game(page)["events"]][1:] == [("7H+3H", 2750)]


BOXES = """(selector) => [...document.querySelectorAll(selector)]
    .filter((node) => node.offsetParent).map((node) => node.getBoundingClientRect().toJSON())"""


@pytest.mark.parametrize("piles", [1, 3])
def test_everything_fits_every_screen_and_the_sheet_covers_no_card(page, piles):
    deal, events, _ = whole_game(piles)
    open_deal(page, deal)
    tap_events(page, events[:2])
    button(page, "Cheat sheet").tap()
    for width, height in [*SCREENS, (3840, 2160)]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(NEXT_FRAME)
        [sheet] = page.evaluate(BOXES, "#sheet")
        assert sheet["bottom"] <= height
        for box in page.evaluate(BOXES, ".card[data-state=free], .stock, .slot, .tool"):
            assert min(box["width"], box["height"]) >= 44
            assert 0 <= box["left"] < box["right"] <= width
            assert 0 <= box["top"] < box["bottom"] <= height
        for box in page.evaluate(BOXES, ".card[data-state=free], .stock, .slot"):
            assert box["bottom"] <= sheet["top"] or box["right"] <= sheet["left"]
        size = page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]")
        assert size == [width, height]


SHEET_FORMS = """async (total) => {
    const script = document.querySelector("script[src*='pyramid/main']").src;
    const {drawSheet} = await import(new URL("sheet.js", script));
    const [sheet, board] = ["sheet", "board"].map((id) => document.getElementById(id));
    const forms = [[], [[1]], [[1, 2, 3]], [[1, 2, 3, 4, 5]]];
    return forms.map((form) => {
        drawSheet(sheet, total, ...form);
        const [box, cards] = [sheet, board].map((node) => node.getBoundingClientRect());
        const isClear = box.top >= cards.bottom || box.left >= cards.right;
        return isClear && sheet.scrollWidth <= sheet.clientWidth && box.bottom <= innerHeight;
    });
}"""


@pytest.mark.parametrize("total", [10, 20])
def test_the_sheet_moves_no_card_and_fits_its_room_in_every_form(page, total):
    open_deal(page, {"cards": [str(card) for card in deck(total)], "piles": 1, "total": total})
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(NEXT_FRAME)
        before = page.evaluate(BOXES, ".piece, .tool")
        button(page, "Cheat sheet").click()
        page.evaluate(NEXT_FRAME)
        assert page.evaluate(BOXES, ".piece, .tool") == before
        assert page.evaluate(SHEET_FORMS, total) == [True] * 4, width
        button(page, "Cheat sheet").click()
