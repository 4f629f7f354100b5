import re
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from edu_pyramid.bluff.house import CLASSIC
from tests.bluff.tables import stacked
from tests.browser.playing import button, sign_up
from tests.support.deadlines import deadline

HANDS = "7H KD 9C / QS 9D 9H / JC 8D 8H / KS KH KC"
#: Seeds the robot, which then passes on the first card and ends in a tie.
WHIMS = "steady"
QUIET = re.compile("^(Ready|Pass|I believe it)")


def prompt(page):
    return page.locator("#prompt")


def show_card(page, place):
    page.locator("button.held").nth(place).tap()


def answer_quietly(page):
    """Make the choice that risks least, if there is one to make."""
    choices = page.locator("#options").get_by_role("button", name=QUIET)
    # In one step, since another player's move may take the button away at any moment.
    choices.evaluate_all("([first]) => first?.click()")
    page.wait_for_timeout(50)


def test_three_players_and_a_robot_play_a_whole_classic_game(new_page, server):
    players = host, second, third = new_page(), new_page(360, 640), new_page(640, 360)
    sign_up(host)
    host.goto("/bluff")
    host.get_by_role("radio", name="Classic").check(force=True)
    button(host, "Open a table").tap()
    button(host, "Take a seat").tap()
    for number, guest in enumerate((second, third), 2):
        expect(host.get_by_role("heading", name=f"{number - 1} player")).to_be_visible()
        guest.goto("/bluff/join")
        guest.get_by_label("The table’s code").fill(host.inner_text("#code"))
        button(guest, "Join").tap()
        button(guest, "Take a seat").tap()
    expect(host.get_by_role("heading", name="3 players")).to_be_visible()
    button(host, "Clever robot").tap()
    expect(host.get_by_role("heading", name="4 players")).to_be_visible()
    button(host, "Start").tap()
    # One who was still on the way from the lobby would be left on the browser's error page.
    for page in players:
        expect(prompt(page)).to_contain_text("Remember your cards!")

    # Stacking the deck behind a stopped server also shows that a restart keeps every seat.
    server.kill()
    with closing(sqlite3.connect(server.folder / "edu-pyramid.sqlite3")) as database, database:
        cards = " ".join(stacked(CLASSIC, "7S", HANDS, "QD JD"))
        database.execute("UPDATE bluff_tables SET cards = ?, secret = ?", [cards, WHIMS])
    for page in players:
        expect(page.locator("html")).to_have_attribute("data-link", "lost")
    server.start()
    host.reload()
    expect(host.get_by_role("img", name="7 of hearts")).to_be_visible()
    for page in players:
        expect(page.locator("html")).to_have_attribute("data-link", "up")
        button(page, "Ready").tap()
        expect(button(page, "Ready")).to_be_hidden()
    host.reload()
    expect(host.get_by_role("img", name="face down")).to_have_count(3)

    for page, seat in ((host, 0), (second, 1)):
        button(page, "I have it!").tap()
        page.locator("#options button").nth(seat).tap()
        expect(prompt(page)).to_contain_text("Waiting for")
    button(third, "Pass").tap()

    button(second, "Show me!").tap()
    show_card(host, 0)
    expect(third.locator("#news")).to_contain_text("7 = 7")
    expect(third.locator("#news")).to_contain_text("takes 2 pebbles")
    button(host, "Ready").tap()
    button(host, "Pass").tap()

    button(third, "Show me!").tap()
    show_card(second, 0)
    expect(host.locator("#news")).to_contain_text("7 ≠ Q")
    expect(host.locator(".seat .pebbles").nth(1)).to_have_text("4")

    in_time = deadline()
    while in_time() and host.get_attribute("#bluff", "data-phase") != "recital":
        for page in players:
            answer_quietly(page)
    for page, named, verdict in (
        (host, "QK9", "remembered"),
        (second, "J99", "remembered"),
        (third, "J82", "forgot"),
    ):
        for rank in named:
            button(page, rank).tap()
        button(page, "Turn them over").tap()
        expect(page.locator("#news")).to_contain_text(verdict)
    for page in players:
        expect(prompt(page)).to_contain_text("share the win")
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")

    for page in (second, host):
        if page is host:
            expect(prompt(page)).to_contain_text("A friend is playing again.")
        button(page, "Play again").tap()
        expect(prompt(page)).to_contain_text("Remember your cards!")
    assert host.url == second.url
