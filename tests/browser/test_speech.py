import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser import voices
from tests.browser.playing import NEXT_FRAME, button, card, open_deal, tap_move, wait_until_sent
from tests.browser.questions import answer_any_question
from tests.browser.tour import visit
from tests.support.deals import deal_with

DEAL = deal_with("7H 3H 9S 8S 6D 5H")
REMOTE, OWN = voices.voice("remote", "en-GB", on_device=False), voices.voice("own", "en-GB")


@pytest.mark.feature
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
    assert re.fullmatch(r"own: The \d has a partner\.", hint)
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
    given = page.get_attribute("#question[data-given]", "data-given")
    page.wait_for_function("() => spoken.length")
    assert page.evaluate("spoken") == [f"own: {given} and what make 10?"]


def test_on_ios_words_wait_for_the_first_tap_and_come_in_a_natural_voice(page):
    listed = [
        ("Bubbles", "en-US", "com.apple.speech.synthesis.voice.Bubbles"),
        ("Oma", "en-US", "com.apple.eloquence.en-US.Grandma"),
        ("Daniel", "en-GB", "com.apple.voice.compact.en-GB.Daniel"),
    ]
    apple = [voices.voice(name, lang, voiceURI=uri, default=True) for name, lang, uri in listed]
    voices.install(page, *apple, like_ios=True)

    def first_tap_says(words):
        page.evaluate(NEXT_FRAME)
        assert page.evaluate("spoken") == []
        page.touchscreen.tap(3, 3)
        page.wait_for_function("() => spoken.length")
        assert page.evaluate("spoken") == [f"Daniel: {words}"]

    page.goto("/quick")
    first_tap_says(f"{page.get_attribute('#question[data-given]', 'data-given')} and what make 10?")
    open_deal(page, DEAL)
    first_tap_says("Tap two cards that make 10.")
    tap_move(page, "9S+8S")
    page.wait_for_function("() => spoken.some((words) => words.includes('9 and 8 make 17.'))")


#: After sleep, iOS calls its sound "interrupted", and lets it resume only during a gesture.
SLEEPY_SOUND = """
window.asleep = false;
Object.defineProperty(AudioContext.prototype, "state", {
    get: () => (asleep ? "interrupted" : "running"),
});
AudioContext.prototype.resume = async () => {
    if (["touchend", "click"].includes(window.event?.type)) asleep = false;
};
window.notes = [];
OscillatorNode.prototype.stop = () => notes.push(asleep ? "lost" : "heard");
"""


def test_chimes_come_back_after_sleep(page):
    page.add_init_script(SLEEPY_SOUND)
    open_deal(page, DEAL)
    card(page, "7H").tap()
    page.wait_for_function("() => notes.length === 1")
    page.evaluate("asleep = true")
    card(page, "3H").tap()
    page.wait_for_function("() => notes.length === 3")
    assert page.evaluate("notes") == ["heard"] * 3


def test_listening_is_not_thinking_and_a_balloon_times_the_hand(page, cast):
    voices.install(page, OWN, ms=3000)
    page.clock.install()
    visit(page, cast.tablet, "/quick")
    for _question in range(3):
        page.wait_for_selector("#question[data-given]", state="attached")
        page.clock.run_for(4000)
        answer_any_question(page)
        page.clock.run_for(750)
    wait_until_sent(page)
    [round_] = json.loads(cast.parent.export(cast.child_id))["rounds"]
    times = [*round_["taps"], *(answer["ms"] for answer in round_["answers"])]
    assert len(round_["taps"]) == 1
    # Each took four seconds and the test's own time, of which the voice spoke for three.
    assert all(900 < ms < 3900 for ms in times), times


def test_a_child_who_taps_as_the_voice_ends_is_reading_and_is_timed_in_full(page, cast):
    voices.install(page, OWN, ms=2000)
    page.clock.install()
    visit(page, cast.tablet, "/quick")
    page.wait_for_selector("#question[data-given]", state="attached")
    # With the clock stopped, the test's own time is in no answer but the first.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    for ms in (3600, 2100, 3600):
        page.wait_for_selector("#question[data-given]", state="attached")
        page.clock.run_for(ms)
        answer_any_question(page)
        page.clock.run_for(710)
    page.clock.resume()
    wait_until_sent(page)
    [round_] = json.loads(cast.parent.export(cast.child_id))["rounds"]
    first, second = (answer["ms"] for answer in round_["answers"])
    assert [*round_["taps"], second] == pytest.approx([2100, 3600], abs=100)
    assert first > 5500


def test_a_child_who_taps_the_balloon_itself_is_shown_its_key_and_not_timed(page, cast):
    visit(page, cast.tablet, "/quick")
    page.wait_for_selector("#question[data-given]", state="attached")
    answer_any_question(page)
    balloon = page.locator(".balloon")
    balloon.tap()
    expect(page.locator(".wanted")).to_have_text(balloon.text_content())
    answer_any_question(page)
    expect(balloon).to_have_count(0)
    answer_any_question(page)
    expect(page.locator("#tens")).to_have_text("2")
    wait_until_sent(page)
    [round_] = json.loads(cast.parent.export(cast.child_id))["rounds"]
    assert (len(round_["answers"]), round_["taps"]) == (2, [])
