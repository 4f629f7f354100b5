"""Every button does what it says, and what a child has begun is there when they come back."""

import json

import pytest
from playwright.sync_api import expect
from sqlalchemy import select

from edu_pyramid.solitaire.deal import Variant
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Round
from tests.browser.playing import (
    button,
    choose,
    open_deal,
    open_partners,
    play_out,
    stock,
    stop_the_clock,
    stored_game,
    table,
    tap_events,
    wait_until_sent,
)
from tests.browser.questions import answer_until_the_table, hurry, key, mark_as_tried, what_shows
from tests.browser.tour import visit
from tests.support.deals import events_of, lost_game, whole_game
from tests.support.records import a_day_passes

DEAL, EVENTS, _ = whole_game()
KNOWN = [(given, 10 - given) for given in range(1, 10)]
HAS_HAD_A_DAY = """async (cases) => {
    const {src} = document.querySelector("[src$='home.js']");
    const {hasHadADaysPlay} = await import(new URL("../play/next.js", src));
    const {rules} = await (await fetch("/api/state")).json();
    return cases.map(([games, ms]) =>
        hasHadADaysPlay({rules, today: {finished: Array(games).fill(""), ms: {only: ms}}}));
}"""
#: The page holds an old state, and the page before it had moves taken while it was on its way.
ARRIVE_LATE = """(old) => document.addEventListener("readystatechange", () => {
    if (!document.getElementById("state")) return;
    document.getElementById("state").textContent = old;
    localStorage["edu-pyramid:sent-at"] = Date.now();
}, {once: true})"""


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def on_three_rows(cast):
    """Any way of playing clears these, and the day has no questions left."""
    cast.parent.set_access(cast.child_id, step="rows3")
    cast.tablet.answer(KNOWN * 3)


def game_on_table(page):
    expect(table(page)).to_have_attribute("data-over", "false")
    return table(page).get_attribute("data-game")


def begin_game(page):
    game_id = game_on_table(page)
    stock(page).click(click_count=2)
    return game_id


def play_together(page, name):
    open_partners(page)
    page.get_by_role("link", name=name).tap()


@pytest.mark.feature
def test_a_day_is_three_pyramids_or_two_after_seven_minutes(page):
    page.goto("/mine")
    cases = [(2, 419_999), (2, 420_000), (3, 0), (1, 999_999)]
    assert page.evaluate(HAS_HAD_A_DAY, cases) == [False, True, True, False]


@pytest.mark.parametrize("address", ["/play", "/play?today"])
def test_opening_a_table_makes_at_most_two_api_requests(page, cast, address):
    on_three_rows(cast)
    asked = []
    page.on("request", lambda request: "/api/" in request.url and asked.append(request.url))
    visit(page, cast.tablet, address)
    game_on_table(page)
    wait_until_sent(page)
    assert len(asked) <= 2
    assert not any("/api/state" in url for url in asked)


def test_go_back_after_the_days_third_game_opens_that_table(page, cast):
    cast.tablet.answer(KNOWN)
    for _ in range(2):
        cast.tablet.play(DEAL, EVENTS)
    deal, moves = lost_game(0, Variant())
    lost, events = deal.to_json(), events_of(map(str, moves))
    cast.tablet.play(lost, events[:-1])
    visit(page, cast.tablet, "/play?today")
    game_on_table(page)
    tap_events(page, events[-1:])
    expect(link(page, "Done for today!")).to_be_visible()
    button(page, "Go back").tap()
    game_on_table(page)
    assert stored_game(page)["cards"] == lost["cards"]
    expect(page.locator(".pointed")).to_have_count(2)


def test_the_same_deal_again_outlasts_a_reload(page, cast):
    on_three_rows(cast)
    lost, events, _score = whole_game(cleared=False)
    cast.tablet.play(lost, events[:-1])
    # With no answer from the server, a loss offers the whole deal again.
    page.route("**/api/turning-point", lambda route: route.abort())
    visit(page, cast.tablet, "/play?today")
    game_on_table(page)
    tap_events(page, events[-1:])
    cards = lost["cards"]
    button(page.get_by_role("dialog"), "Try this deal again").tap()
    again = game_on_table(page)
    page.reload()
    assert (game_on_table(page), stored_game(page)["cards"]) == (again, cards)


@pytest.mark.parametrize(("choice", "waits"), [("Try this deal again", False), ("New game", True)])
def test_with_no_deal_in_hand_only_a_new_game_waits_for_a_slow_server(page, choice, waits):
    page.clock.install()
    dealt = open_deal(page, DEAL)
    # The hand has no deal for a choice that the server has not heard of.
    page.route("**/api/state?*", lambda route: route.abort())
    choose(page, piles="Three piles")
    expect(table(page)).not_to_have_attribute("data-game", dealt)
    first = game_on_table(page)
    page.route("**/api/state?*", lambda route: None)
    button(page, "More games").tap()
    stop_the_clock(page)
    with page.expect_request("**/api/state?*"):
        button(page, choice).tap()
        page.clock.run_for(700)
    page.clock.run_for(1200)
    if waits:
        expect(table(page)).to_have_attribute("data-game", first)
        page.clock.run_for(4800)
    expect(table(page)).not_to_have_attribute("data-game", first)


@pytest.mark.feature
def test_a_lesson_goes_on_after_home(page, cast):
    hurry(page)
    cast.tablet.answer([(7, 3)], path="/api/lessons", low=3, over=False)
    visit(page, cast.tablet, "/today")
    expect(page.locator("#question")).to_have_attribute("data-given", "3")
    link(page, "Home").tap()
    link(page, "Play").tap()
    expect(page.locator("#question")).to_have_attribute("data-given", "3")
    key(page, 7).click()
    expect(page.locator("body")).to_have_attribute("data-part", "lesson 10 1")


def test_the_days_questions_go_on_after_home_in_the_same_round(page, cast):
    hurry(page)
    on_three_rows(cast)
    a_day_passes(cast)
    givens = [each["given"] for each in cast.tablet.get("/api/state").json["questions"]]
    visit(page, cast.tablet, "/today")
    key(page, what_shows(page)["right"]).click()
    link(page, "Home").tap()
    link(page, "Play").tap()
    assert answer_until_the_table(page, knows=True) == ["questions"]
    wait_until_sent(page)
    with cast.app.app_context():
        [stored] = db.session.scalars(select(Round).filter_by(opening=True))
        assert ([each["given"] for each in stored.answers], stored.over) == (givens, True)


def test_questions_that_were_left_after_missing_the_last_are_finished(page, cast):
    hurry(page)
    on_three_rows(cast)
    a_day_passes(cast)
    left = len(cast.tablet.get("/api/state").json["questions"])
    visit(page, cast.tablet, "/today")
    while left:
        right = what_shows(page)["right"]
        left -= not page.locator(".balloon").count()
        mark_as_tried(page)
        key(page, right if left else right % 9 + 1).click()
    link(page, "Home").tap()
    link(page, "Play").tap()
    answer_until_the_table(page, knows=True)
    wait_until_sent(page)
    with cast.app.app_context():
        assert db.session.scalars(select(Round.over).filter_by(opening=True)).all() == [True]


def test_a_game_alone_and_a_game_together_wait_for_each_other(page, cast):
    on_three_rows(cast)
    visit(page, cast.tablet, "/mine")
    link(page, "Play").tap()
    alone = begin_game(page)
    link(page, "Home").tap()
    play_together(page, "A grown-up")
    together = begin_game(page)
    link(page, "Home").tap()
    link(page, "Play").tap()
    assert game_on_table(page) == alone != together
    link(page, "Home").tap()
    play_together(page, "A grown-up")
    assert game_on_table(page) == together


@pytest.mark.feature
def test_the_ending_comes_once_to_a_child_who_went_home_after_the_third_pyramid(page, cast):
    on_three_rows(cast)
    for _ in range(3):
        cast.tablet.play(DEAL, EVENTS)
    visit(page, cast.tablet, "/mine")
    link(page, "Play").tap()
    expect(page.locator(".won")).to_have_count(3)
    link(page, "Home").tap()
    link(page, "Play").tap()
    game_on_table(page)


def test_a_win_together_shows_both_prizes_and_offers_no_game_past_the_partners_amount(page, cast):
    sibling = cast.parent.add_child("Sample Owl", "owl")
    on_three_rows(cast)
    cast.parent.set_access(sibling, name="Sample Owl", avatar="owl", daily_games=1)
    visit(page, cast.tablet, "/mine")
    play_together(page, "Sample Owl")
    play_out(page)
    ending = page.get_by_role("dialog")
    expect(ending.get_by_role("img", name="Sample Owl: A new find: Duck!")).to_be_visible()
    expect(ending.locator(".prize-won")).to_have_count(2)
    expect(ending.get_by_role("button")).to_have_count(0)
    link(ending, "Home").tap()
    open_partners(page)
    expect(page.locator("#companions a")).to_have_text(["A grown-up"])


def test_a_class_tablet_keeps_nothing_of_a_pupil_once_their_play_is_sent(page, cast):
    visit(page, cast.pupil_tablet(cast.pupil_ids[0]), "/play")
    open_deal(page, DEAL)
    stock(page).click()
    wait_until_sent(page)
    kept = page.evaluate("Object.keys(localStorage)")
    assert set(kept) <= {"edu-pyramid:visit", "edu-pyramid:here", "edu-pyramid:sent-at"}


def test_a_game_whose_moves_arrive_after_the_page_was_drawn_is_still_the_one_shown(page, cast):
    on_three_rows(cast)
    visit(page, cast.tablet, "/mine")
    too_early = cast.tablet.setup("/play?today")
    link(page, "Play").tap()
    begun = begin_game(page)
    wait_until_sent(page)
    link(page, "Home").tap()
    page.add_init_script(f"({ARRIVE_LATE})({json.dumps(json.dumps(too_early))})")
    link(page, "Play").tap()
    assert game_on_table(page) == begun
