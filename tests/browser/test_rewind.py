"""After a loss, the ending offers the way back to the move that mattered."""

import math

import pytest
from playwright.sync_api import expect

from edu_pyramid.solitaire.deal import Variant
from edu_pyramid.solitaire.moves import Take
from edu_pyramid.solitaire.turning_point import find_turning_point
from edu_pyramid.store.models import Game
from tests.browser.hearing import heard, listen, wait_to_hear
from tests.browser.playing import SCREENS, button, fetch, open_deal, stored_game, table, tap_move
from tests.browser.tour import visit
from tests.support.deals import events_of, lost_game
from tests.support.school import stored

#: In the first game the better move is a pair, and in the second a turn.
BY_A_PAIR, BY_A_TURN = (lost_game(seed, Variant()) for seed in (0, 1))


def lose(page, deal, moves):
    game_id = open_deal(page, deal.to_json())
    start = len(stored_game(page)["events"])
    body = {"start": start, "events": events_of(map(str, moves))}
    fetch(page, f"/api/games/{game_id}/events", body)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#ending")).to_be_visible()
    return game_id


def test_a_child_goes_back_to_the_better_move_and_clears_the_pyramid(page, cast):
    deal, moves = BY_A_PAIR
    kept, line = find_turning_point(deal, moves, math.inf)
    listen(page)
    visit(page, cast.tablet, "/play")
    lost = lose(page, deal, moves)
    expect(button(page, "Try this deal again")).to_be_hidden()
    expect(button(page, "Go back").locator(".numeral")).to_have_text(["9", "1"])
    wait_to_hear(page, "Go back")

    button(page, "Go back").evaluate("(button) => { button.click(); button.click(); }")
    expect(page.locator(".pointed")).to_have_count(2)
    expect(page.locator("#hand")).to_have_attribute("data-target", str(max(line[0].cards)))
    retry = stored_game(page)
    assert retry["step"] is None
    assert retry["events"][:kept] == [
        {"move": str(m), "guided": True, "ms": 0} for m in moves[:kept]
    ]
    assert stored(cast, Game, retry["id"]).tens == 0

    page.reload()
    expect(table(page)).to_have_attribute("data-game", retry["id"])
    for move in line:
        tap_move(page, str(move))
    expect(page.locator("#ending")).to_contain_text("You cleared the pyramid!")
    expect(button(page, "Go back")).to_be_hidden()
    assert stored_game(page)["id"] != lost
    assert stored(cast, Game, retry["id"]).tens == sum(isinstance(move, Take) for move in line)


@pytest.mark.parametrize("locale", ["en-US", "es-MX"])
def test_the_offer_fits_every_screen(new_page, locale):
    page = new_page(locale=locale)
    lose(page, *BY_A_PAIR)
    expect(page.locator("#rewind")).to_be_visible()
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        for control in page.locator("#ending :is(a, button):visible").all():
            expect(control).to_be_in_viewport(ratio=1)
            assert control.evaluate("(node) => node.scrollWidth <= node.clientWidth")


@pytest.mark.feature
def test_the_better_move_can_be_a_turn(page):
    lose(page, *BY_A_TURN)
    expect(button(page, "Go back").locator(".card-back")).to_be_visible()
    button(page, "Go back").tap()
    expect(page.locator("#hand")).to_have_attribute("data-target", "stock")


def test_a_late_answer_changes_nothing(page):
    held = []
    page.route("**/api/turning-point", lambda route: held.append(route))
    lose(page, *BY_A_PAIR)
    with page.expect_response("**/api/turning-point") as reply:
        held[0].continue_()
    reply.value.finished()
    expect(button(page, "Try this deal again")).to_be_visible()
    expect(button(page, "Go back")).to_be_hidden()


def test_there_is_no_going_back_once_the_days_games_are_played(page, cast):
    address = f"/family/children/{cast.child_id}/edit"
    cast.parent.submit(address, name="Sample Fox", avatar="fox", daily_games=1)
    listen(page)
    visit(page, cast.tablet, "/play")
    lose(page, *BY_A_PAIR)
    expect(page.get_by_role("link", name="Done for today!")).to_be_visible()
    expect(button(page, "Go back")).to_be_hidden()
    wait_to_hear(page, "New cards are ready")
    assert "Go back" not in " ".join(heard(page))
