from playwright.sync_api import expect

from tests.browser.playing import button, open_deal, tap_move
from tests.deals import deal_with

DEAL = deal_with("7H 3H 9S 8S 6D 5H")
# The test machine has no voices, so it is given some that only take notes.
VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => %s;
speechSynthesis.speak = ({text, voice}) => spoken.push(`${voice.name}: ${text}`);
"""
REMOTE = "{name: 'remote', lang: 'en-GB', localService: false, default: true}"
OWN = "{name: 'own', lang: 'en-GB', localService: true}"


def test_instructions_equations_and_hints_are_read_aloud_until_muted(page):
    page.add_init_script(VOICES % f"[{REMOTE}, {OWN}]")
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
    page.add_init_script(VOICES % f"[{REMOTE}]")
    open_deal(page, DEAL)
    tap_move(page, "7H+3H")
    assert page.evaluate("spoken") == []
