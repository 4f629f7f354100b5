import pytest
from playwright.sync_api import expect

from edu_pyramid.solitaire.deal import parse_deal
from edu_pyramid.solitaire.solver import best_line
from edu_pyramid.solitaire.table import Table
from tests.browser.playing import (
    actions,
    button,
    card,
    choose,
    fetch,
    open_choices,
    open_deal,
    stock,
    stored_game,
    table,
    tap_move,
    wait_for_every_answer,
    wait_until_sent,
)
from tests.browser.questions import answer_any_question
from tests.browser.tour import visit
from tests.support.deadlines import deadline
from tests.support.deals import deal_with, whole_game

DEAL = deal_with("7H 3H 9S 8S 6D 5H")


def pointed(page):
    return sorted(
        page.locator(".pointed").evaluate_all("(all) => all.map((n) => n.dataset.target)")
    )


def ask_for_hint(page):
    count = len(stored_game(page)["events"])
    button(page, "Hint").click()
    in_time = deadline()
    while in_time() and len(events := stored_game(page)["events"]) == count:
        page.wait_for_timeout(20)
    return events[-1]


@pytest.mark.feature
def test_hints_come_smallest_first_and_work_offline(page):
    open_deal(page, DEAL)
    page.route("**/api/hints", lambda route: route.abort())
    assert (ask_for_hint(page)["cards"], pointed(page)) == (["7H"], ["7H"])
    assert ask_for_hint(page)["hint"] == 2
    for _ in range(3):
        page.locator(".bubble-count").tap()
    expect(page.locator("#equation")).to_have_text("7 + 3 = 10")
    assert (ask_for_hint(page)["hint"], pointed(page)) == (3, ["3H", "7H"])
    expect(page.get_by_role("status")).to_have_text("Take the 7 with the 3.")
    expect(card(page, "3H")).to_have_attribute("aria-current", "true")


def test_following_the_hints_clears_three_piles(page):
    wait_for_every_answer(page)
    open_deal(page, whole_game(piles=3)[0])
    in_time = deadline(240)
    while in_time() and table(page).get_attribute("data-over") == "false":
        hint = ask_for_hint(page)
        while (
            in_time() and len(hint.get("cards", ())) == 1 and not hint["cards"][0].startswith("10")
        ):
            hint = ask_for_hint(page)
        for name in hint.get("cards", ()):
            card(page, name).tap()
        if "cards" not in hint:
            stock(page).click()
            if button(page, "Put it on pile 1").count():
                page.locator(".pointed").click()
    expect(table(page)).to_have_attribute("data-score", "0")


def test_a_beginner_is_nudged_once_before_turning_past_a_match(page):
    open_deal(page, DEAL | {"level": "sure"})
    stock(page).tap()
    expect(page.locator("#equation")).to_have_text("Look again!")
    stock(page).tap()
    assert [event.get("move") for event in stored_game(page)["events"]] == [None, "turn:1"]


def test_the_hand_follows_the_picked_card(page):
    open_deal(page, deal_with("AH 9H 5S 5D 8S 7H"))
    assert pointed(page) == ["AH"]
    card(page, "8S").click()
    assert pointed(page) == ["8S"], "a card with no partner is put down again"
    card(page, "8S").click()
    card(page, "5S").click()
    assert pointed(page) == ["5D"]
    card(page, "5D").click()
    assert actions(page) == [{"move": "5S+5D"}]


def test_a_hint_is_never_spoilt_by_what_the_child_has_picked(page):
    open_deal(page, deal_with("7H 3H 9S 8S 6D 5H", stock="AS 8D", piles=3))
    page.route("**/api/hints", lambda route: route.abort())
    card(page, "8S").click()
    assert (ask_for_hint(page)["cards"], pointed(page)) == (["7H"], ["7H"])
    expect(page.locator(".card[aria-pressed=true]")).to_have_count(0)
    card(page, "6D").click()
    assert pointed(page) == ["6D"]
    stock(page).click(click_count=2)
    expect(button(page, "Put it on pile 1")).to_be_visible()
    ask_for_hint(page)
    expect(button(page, "Put it on pile 1")).to_be_hidden()


def test_after_two_losses_the_hint_never_points_at_the_stock_that_is_refused(page, cast):
    page.route("**/api/hints", lambda route: route.fulfill(json={"moves": ["turn:1"]}))
    # The welcome cannot be lost either, and a lesson takes the child past it.
    for low in (1, 5):
        cast.tablet.take_lesson(low)
    visit(page, cast.tablet, "/play")
    in_time = deadline()
    for _loss in range(2):
        lost = stored_game(page)["id"]
        while in_time() and stock(page).count():
            stock(page).click()
        if table(page).get_attribute("data-over") == "false":
            button(page, "Finish the game").click()
        page.get_by_role("dialog").get_by_role("button", name="New game").click()
        expect(table(page)).not_to_have_attribute("data-game", lost)
    while in_time() and "cards" not in ask_for_hint(page):
        before = stock(page).get_attribute("aria-label")
        stock(page).click()
        expect(stock(page)).not_to_have_attribute("aria-label", before)
    moves = actions(page).count({"move": "turn:1"})
    stock(page).click()
    assert actions(page).count({"move": "turn:1"}) == moves, "this game lets no match go by"


def answer_quick_tens(page):
    page.clock.install()
    page.goto("/quick")
    in_time = deadline()
    while in_time() and not page.get_by_role("dialog").is_visible():
        page.clock.run_for(1500)
        answer_any_question(page)
        page.clock.run_for(750)
    wait_until_sent(page)


def test_a_child_who_knows_the_pairs_outgrows_the_sheet_and_the_small_pyramid(page, cast):
    visit(page, cast.tablet, "/play")
    expect(page.locator("#sheet .frame")).to_have_count(6)
    # An untouched deal would give way as soon as the path moved on.
    tap_move(page, "9H+AS")
    begun = stored_game(page)["id"]
    answer_quick_tens(page)
    play, *others = (way.bounding_box()["width"] for way in page.locator(".tile:visible").all())
    assert play > sum(others), "the one next thing is the biggest"
    page.goto("/play")
    expect(page.locator("#sheet")).to_be_visible()
    expect(table(page)).to_have_attribute("data-game", begun)
    button(page, "More games").tap()
    button(page, "New game").tap()
    expect(table(page)).not_to_have_attribute("data-game", begun)
    assert stored_game(page)["rows"] == 6
    expect(page.locator("#sheet")).to_be_hidden()
    button(page, "Cheat sheet").tap()
    expect(page.locator("#sheet li")).to_have_count(6)


@pytest.mark.feature
def test_a_friend_plays_the_same_deal_by_its_code(page, new_page):
    page.goto("/play")
    choose(page, "Make 20")
    expect(page.locator(".flash")).to_have_attribute("data-rule", "20")
    expect(page.locator("#goal")).to_have_text("20")
    ours = stored_game(page)
    open_choices(page)
    friend = new_page()
    friend.goto("/play")
    open_choices(friend)
    friend.get_by_label("A friend's code").fill(page.inner_text("#deal-code").lower())
    button(friend, "Play").tap()
    expect(friend.locator("#choices")).to_be_hidden()
    assert (stored_game(friend)["cards"], ours["total"]) == (ours["cards"], 20)


def test_the_ending_mentions_par_only_when_it_was_reached(page):
    deal, _events, _ = whole_game(cleared=False)
    for moves, reached in [(best_line(Table.start(parse_deal(deal)), 5), True), ([], False)]:
        game_id = open_deal(page, deal)
        in_time = deadline()
        while in_time() and (par := fetch(page, f"/api/games/{game_id}")["par"]) is None:
            page.wait_for_timeout(200)
        assert par > 0
        for move in moves:
            tap_move(page, str(move))
        in_time = deadline()
        while in_time() and stock(page).count():
            stock(page).click()
        if table(page).get_attribute("data-over") == "false":
            button(page, "Finish the game").tap()
        assert (
            "Nobody could have done better" in page.get_by_role("dialog").inner_text()
        ) == reached


def test_the_hint_offers_itself_after_four_turns_in_a_row(page):
    open_deal(page, DEAL)
    for _ in range(4):
        expect(page.locator("#hint.offered")).to_have_count(0)
        stock(page).tap()
    expect(page.locator("#hint.offered")).to_have_count(1)
    tap_move(page, "7H+3H")
    expect(page.locator("#hint.offered")).to_have_count(0)
