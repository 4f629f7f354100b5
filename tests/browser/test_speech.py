from playwright.sync_api import expect

from tests.browser import voices
from tests.browser.playing import button, open_deal, tap_move
from tests.support.deals import deal_with

DEAL = deal_with("7H 3H 9S 8S 6D 5H")
REMOTE, OWN = voices.voice("remote", "en-GB", on_device=False), voices.voice("own", "en-GB")


def test_instructions_equations_and_hints_are_read_aloud_until_muted(page):
    voices.install(page, REMOTE, OWN)
    open_deal(page, DEAL)
    tap_move(page, "9S+8S")
    button(page, "Hint").tap()
    expect(page.locator("#equation")).to_contain_text("?")
    button(page, "Sound").tap()
    tap_move(page, "7H+3H")
    first, *_, wrong, hint = page.evaluate("spoken")
    assert first == "own: Tap two cards that make 10."
    assert wrong.startswith("own: 9 and 8 make 17.")
    assert hint.endswith("has a partner.")
    expect(page.locator("#announcer")).to_contain_text("7 and 3 make 10. 19 cards left.")
    page.reload()
    expect(button(page, "Sound")).to_have_attribute("aria-pressed", "false")


def test_a_voice_that_is_not_on_the_device_is_never_used(page):
    voices.install(page, REMOTE)
    open_deal(page, DEAL)
    tap_move(page, "7H+3H")
    assert page.evaluate("spoken") == []


def test_a_page_away_from_the_table_is_read_aloud_too(page):
    voices.install(page, OWN)
    page.goto("/quick")
    given = page.get_attribute("#question", "data-given")
    page.wait_for_function("() => spoken.length")
    assert page.evaluate("spoken") == [f"own: {given} and what make 10?"]
