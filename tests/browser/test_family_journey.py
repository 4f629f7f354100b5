import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    add_child,
    button,
    open_deal,
    play_as_new_child,
    sign_up,
    table,
    tap_events,
    unlock,
    wait_until_sent,
)
from tests.support.deals import whole_game


def scores_shown(page):
    page.get_by_role("link", name="Report").first.tap()
    rows = page.locator("tr[data-game]")
    expect(rows.first).to_be_visible()
    return {
        row.get_attribute("data-game"): int(row.get_attribute("data-score")) for row in rows.all()
    }


def test_a_parent_finds_the_scores_of_games_played_on_a_bad_network(page):
    sign_up(page)
    add_child(page, "Sample Fox")
    button(page, "Play as Sample Fox").tap()
    page.wait_for_url("**/mine")

    deal, events, one_pile_score = whole_game(piles=1, cleared=False)
    one_pile = open_deal(page, deal)
    tap_events(page, events[:6])
    page.context.set_offline(True)
    tap_events(page, events[6:])
    expect(page.get_by_role("dialog")).to_contain_text("You made")
    button(page, "New game").tap()
    expect(table(page)).not_to_have_attribute("data-game", one_pile)
    page.context.set_offline(False)

    deal, events, _ = whole_game(piles=3)
    three_piles = open_deal(page, deal)
    tap_events(page, events)
    expect(page.get_by_role("dialog")).to_contain_text("You cleared the pyramid!")
    wait_until_sent(page)

    page.goto("/family")
    unlock(page)
    assert scores_shown(page) == {one_pile: one_pile_score, three_piles: 0}


@pytest.mark.feature
def test_back_after_signing_out_shows_nothing_of_the_last_user(page):
    sign_up(page)
    add_child(page, "Sample Fox")
    expect(page.locator("main")).to_contain_text("Sample Fox")
    button(page, "Sign out").tap()
    page.wait_for_url(lambda url: "/family" not in url)
    page.go_back()
    expect(page.locator("[name=username]")).to_be_visible()
    expect(page.locator("body")).not_to_contain_text("Sample Fox")


def test_the_recovery_code_is_copied_on_plain_http(page):
    sign_up(page)
    code = page.inner_text(".secret-code")
    button(page, "Copy").tap()
    expect(button(page, "Copied")).to_be_visible()
    page.goto("/forgotten-password")
    page.locator("[name=code]").press("Control+V")
    expect(page.locator("[name=code]")).to_have_value(code)


def test_a_child_who_taps_every_button_of_the_locked_page_signs_nobody_out(page):
    play_as_new_child(page)
    page.goto("/family")
    expect(button(page, "Sign out")).to_have_count(0)
    page.get_by_text("Not your account?").tap()
    page.once("dialog", lambda question: question.dismiss())
    button(page, "Sign out").tap()
    page.get_by_role("link", name="Back to the game").tap()
    expect(button(page, "Sample Fox")).to_be_visible()
