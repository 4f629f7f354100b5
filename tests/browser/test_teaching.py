"""Two children's first days. Neither reads: they follow the hand, and count what they see."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    button,
    card,
    open_deal,
    play_out,
    stock,
    stored_game,
    table,
    tap_move,
    wait_until_sent,
)
from tests.browser.questions import answer_until_the_table, hurry, key
from tests.browser.tour import visit
from tests.browser.welcome import go_on, play_the_welcome
from tests.support.deadlines import deadline
from tests.support.deals import deal_with
from tests.support.records import a_day_passes

DEAL = deal_with("7H 3C 2C 6H 4S 9S", stock="9H AH 9C 9D")
FIRST_CARDS = "5C 2C 3C AC 4C 2D 3D AD 4D 5D 5H 5S AH 4H 2H 3H AS 4S 2S 3S"
FIRST_DEAL = {"cards": FIRST_CARDS.split(), "rows": 3, "total": 5}


def test_a_child_who_knows_nothing_wins_a_find_is_taught_helped_and_clears(page, cast):
    hurry(page)
    visit(page, cast.tablet, "/mine")
    page.locator("#play").tap()
    assert answer_until_the_table(page, knows=False) == []
    play_the_welcome(page, knows=False)
    expect(table(page)).to_have_attribute("data-score", "0")
    go_on(page)
    page.wait_for_url("**/today")
    assert answer_until_the_table(page, knows=False) == ["lesson 10 0", "lesson 5 1", "lesson 5 2"]
    game = stored_game(page)
    assert (game["total"], game["rows"], game["frames"]) == (5, 3, [1, 2])
    expect(page.locator("#hand")).to_be_visible()

    # A small pyramid may never show a wrong pair beside a right one, so this one is fixed.
    open_deal(page, FIRST_DEAL | {name: game[name] for name in ("level", "step", "frames")})
    assert play_out(page, misses=2) == 1
    expect(table(page)).to_have_attribute("data-score", "0")
    assert [event["ms"] for event in stored_game(page)["events"] if event.get("hint") == 2] == [0]
    expect(page.locator(".prize-won")).to_be_visible()


def test_a_knower_gets_six_rows_bare_cards_and_by_heart(page, app, cast):
    hurry(page)
    visit(page, cast.tablet, "/mine")
    for day in range(3):
        page.locator("#play").tap()
        parts = answer_until_the_table(page, knows=True)
        if parts == ["questions", "lesson 13 3"]:
            # Those questions showed ten to be by heart, and the teens follow at once.
            page.goto("/mine")
            break
        assert parts == (["questions"] if day else [])
        if not day:
            play_the_welcome(page, knows=True)
            go_on(page)
        assert stored_game(page)["rows"] == 6
        page.goto("/quick")
        answer_until_the_table(page, knows=True)
        wait_until_sent(page)
        a_day_passes(cast)
        page.evaluate("localStorage.clear()")
        page.goto("/mine")
        levels = page.locator(".badge[data-level='3']")
        expect(page.locator(".badge").first).to_be_attached()
        if day and levels.count() == 5:
            break
        assert levels.count() == 0 or day
    expect(levels).to_have_count(5)

    page.goto("/play?step=rows6")
    expect(page.locator(".card .pip").first).to_be_attached()
    expect(page.locator(".card .frame")).to_have_count(0)
    button(page, "Ten frames").tap()
    expect(page.locator(".card .frame")).to_have_count(40)
    assert stored_game(page)["events"][-1]["frames"] == [1, 2, 3, 4, 5]


@pytest.mark.feature
def test_help_grows_with_each_miss_and_frames_come_back(page):
    open_deal(page, DEAL | {"frames": []})

    def miss():
        card(page, "7H").click()
        card(page, "2C").click()

    miss()
    expect(card(page, "3C").locator(".frame")).to_be_visible()
    expect(card(page, "6H").locator(".frame")).to_have_count(0)
    expect(page.locator("#equation")).to_contain_text("7 + 2 = 9")
    miss()
    expect(page.locator(".flash .counted")).to_have_text(["1", "2", "3"])
    expect(page.locator(".card.pointed")).to_have_count(1)
    miss()
    expect(page.locator(".card.pointed")).to_have_count(2)
    card(page, "7H").click()
    card(page, "3C").click()
    expect(table(page)).to_have_attribute("data-score", "19")
    expect(page.locator(".flash")).to_have_count(0)


def test_a_new_child_who_only_looks_is_shown_the_gap_and_then_the_pair(page, cast):
    page.clock.install()
    visit(page, cast.tablet, "/play?today")
    for move in ("9H+AS", "turn", "5C+5D", "turn", "turn"):
        tap_move(page, move)
    expect(page.locator(".pointed")).to_have_count(0)
    for pointed in (1, 2):
        page.clock.run_for(11_500)
        expect(page.locator(".card.pointed")).to_have_count(pointed)


def reach_the_first_pair_to_find(page, cast):
    page.clock.install()
    visit(page, cast.tablet, "/play?today")
    for target in ("9H", "AS", "stock", "5C", "5D", "stock", "stock"):
        expect(page.locator(".pointed")).to_have_count(1)
        page.locator(f"button[data-target='{target}']").dispatch_event("click")
        page.clock.run_for(1000)
    expect(card(page, "3H")).to_be_enabled()


def test_a_new_child_who_has_just_picked_a_card_is_left_to_finish(page, cast):
    reach_the_first_pair_to_find(page, cast)
    page.clock.run_for(5000)
    card(page, "3H").click()
    page.clock.run_for(6000)
    card(page, "7D").click()
    page.clock.run_for(1000)
    assert [event.get("move") for event in stored_game(page)["events"][-2:]] == ["turn:1", "3H+7D"]


@pytest.mark.parametrize("access", [{"switches": 2}, {"untimed": "True"}])
def test_a_new_child_who_is_not_timed_is_not_helped_for_being_slow(page, cast, access):
    cast.parent.set_access(cast.child_id, **access)
    reach_the_first_pair_to_find(page, cast)
    page.clock.run_for(25_000)
    assert page.locator(".pointed").count() == 0


def test_a_still_child_is_shown_a_lone_card_only_once(page):
    page.clock.install()
    open_deal(page, deal_with("10H 10S 2C 6H 6S 9S") | {"level": "sure"})
    card(page, "10H").click()
    page.clock.run_for(20_000)
    assert sum("hint" in event for event in stored_game(page)["events"]) == 1


def test_the_hand_shows_a_new_child_a_pile_at_every_turn(page, cast):
    settings = {"name": "Sample Fox", "avatar": "fox", "piles": 3}
    cast.parent.submit(f"/family/children/{cast.child_id}/edit", **settings)
    visit(page, cast.tablet, "/play?today")
    for move in ("9H+AS", "turn", "5C+5D", "turn", "turn", "7D+3H", "turn"):
        tap_move(page, move)
    stock(page).click()
    expect(page.locator(".drop.pointed")).to_be_visible(timeout=4000)


def test_a_pair_that_is_taught_again_is_taught_another_way(page, cast):
    hurry(page)
    ways = []
    for _lesson in range(3):
        visit(page, cast.tablet, "/lesson?total=10&low=3")
        in_time = deadline()
        while in_time() and not page.get_attribute("#question", "data-given"):
            page.evaluate("document.querySelector('.wanted')?.click()")
        ways.append(page.get_attribute("body", "data-way"))
        expect(page.locator("#picture :is(.cell-hidden, .thing-gone)")).to_have_count(3)
        for given in (7, 3):
            expect(page.locator("#question")).to_have_attribute("data-given", str(given))
            key(page, 10 - given).click()
        page.wait_for_url("**/mine")
    assert ways == ["frame", "fingers", "hiders"]


def test_the_keys_for_twenty_fit_a_small_screen(new_page, cast):
    page = new_page(640, 360)
    cast.parent.set_access(cast.child_id, step="total20")
    visit(page, cast.tablet, "/quick")
    for number in (1, 19):
        expect(key(page, number)).to_be_in_viewport(ratio=1)


def test_a_run_of_random_taps_brings_help(page):
    open_deal(page, DEAL)
    card(page, "7H").click(click_count=8)
    expect(page.locator(".flash")).to_be_visible()


@pytest.mark.feature
def test_quick_tens_steps_in_and_brings_the_pair_back(page):
    hurry(page)
    page.goto("/quick")
    question = page.locator("#question[data-given]")
    given = int(question.get_attribute("data-given"))
    for _miss in range(2):
        key(page, 1 if given != 9 else 2).click()
    expect(page.locator("#numbers .wanted")).to_have_text(str(10 - given))
    expect(page.locator("#picture .counted")).to_have_count(10 - given)
    asked = []
    for count in range(1, 5):
        if count in (2, 4):
            key(page, page.locator(".balloon:not(.popped)").text_content()).click()
            expect(page.locator(".balloon")).to_have_count(0)
        asked.append(int(question.get_attribute("data-given")))
        key(page, 10 - asked[-1]).click()
        expect(page.locator("#tens")).to_have_text(str(count))
    assert asked[0] == asked[3] == given
