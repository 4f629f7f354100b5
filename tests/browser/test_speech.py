import json
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.hearing import allow_sound, heard, listen, wait_to_hear
from tests.browser.playing import button, card, open_deal, tap_move, wait_until_sent
from tests.browser.questions import answer_any_question, key
from tests.browser.tour import visit
from tests.support.deadlines import deadline
from tests.support.deals import deal_with

DEAL = deal_with("7H 3H 9S 8S 6D 5H")


def given_in_question(page):
    return int(page.get_attribute("#question[data-given]", "data-given"))


@pytest.mark.feature
def test_each_step_at_the_table_plays_its_clip_until_the_sound_is_turned_off(page):
    listen(page)
    open_deal(page, DEAL)
    allow_sound(page)
    wait_to_hear(page, "Tap two cards that make 10.")
    tap_move(page, "9S+8S")
    wait_to_hear(page, "too many")
    expect(page.locator("#announcer")).to_contain_text("9 and 8 make 17.")
    tap_move(page, "7H+3H")
    wait_to_hear(page, "7 and 3 make 10.")
    expect(page.locator("#announcer")).to_contain_text("7 and 3 make 10. 19 cards left.")

    page.evaluate("""async () => {
        const clips = played.length;
        document.getElementById("hint").click();
        while (played.length === clips) await new Promise(requestAnimationFrame);
        document.getElementById("sound").click();
    }""")
    cut = page.wait_for_function("() => played.at(-1).ended && played.at(-1)").json_value()
    assert cut["ended"] - cut["began"] < cut["ms"] - 200
    before = heard(page)
    tap_move(page, "9S+8S")
    expect(page.locator("#announcer")).to_contain_text("9 and 8 make 17.")
    page.wait_for_load_state("networkidle")
    assert heard(page) == before
    page.reload()
    expect(button(page, "Sound")).to_have_attribute("aria-pressed", "false")


def test_a_new_child_hears_the_first_pyramid_with_no_tap_after_play(page, cast):
    listen(page)
    visit(page, cast.tablet, "/mine")
    page.locator("#play").tap()
    page.wait_for_url("**/play*")
    wait_to_hear(page, "Tap two cards that make 10.")
    tap_move(page, "9H+AS")
    page.wait_for_function("() => played.some(({name}) => name === '9-and-1-make-10')")


def test_a_lesson_says_the_right_line_at_each_step(page, cast):
    listen(page)
    visit(page, cast.tablet, "/lesson?total=5&low=2")
    expect(page.locator(".flash")).to_be_visible()
    allow_sound(page)
    tapped_after = ["count with me", "1", "2", "How many more make 5?", "1", "Now turn it round."]
    for words in tapped_after:
        wait_to_hear(page, words)
        page.wait_for_function("() => played.at(-1).ended")
        page.locator(".wanted").click()
    wait_to_hear(page, "How many are hiding?")
    said = " ".join(heard(page))
    assert said.partition("count with me. ")[2] == (
        "1 2 3 How many more make 5? 1 2 3 and 2 make 5. Now turn it round. 2 and 3 make 5."
        " 3 and what make 5? How many are hiding?"
    )


def test_a_stuck_child_hears_each_number_whole_and_with_its_dot(page):
    listen(page)
    page.goto("/quick")
    given = given_in_question(page)
    allow_sound(page)
    wait_to_hear(page, f"{given} and what make 10?")
    gap = 10 - given
    wrong, verdict = (gap - 1, "not enough") if gap > 1 else (2, "too many")
    key(page, wrong).click()
    wait_to_hear(page, verdict)
    key(page, wrong).click()
    expect(page.locator(".wanted")).to_have_text(str(gap))
    assert heard(page)[-gap:] == [str(number + 1) for number in range(gap)]
    played = page.evaluate("played")
    assert [clip["dots"] for clip in played[-gap:]] == list(range(1, gap + 1))
    for clip, following in pairwise(played[-gap - 1 :]):
        assert following["began"] - clip["began"] > clip["ms"] - 5
    key(page, gap).click()
    wait_to_hear(page, f"{given} and {gap} make 10.")


def test_a_clip_that_fails_is_silence_and_one_that_never_comes_holds_up_no_tap(page):
    listen(page)
    page.route("**/tap-two-cards-*.mp3", lambda route: None)
    page.route("**/that-is-too-many.mp3", lambda route: route.fulfill(body="<h1>Sign in to Wi-Fi"))
    open_deal(page, DEAL)
    with page.expect_response("**/that-is-too-many.mp3"):
        tap_move(page, "9S+8S")
    tap_move(page, "7H+3H")
    wait_to_hear(page, "7 and 3 make 10.")
    assert not [words for words in heard(page) if "too many" in words or "two cards" in words]


def test_a_count_keeps_its_beat_when_no_clip_comes(page, cast):
    page.route("**/*.mp3", lambda route: None)
    visit(page, cast.tablet, "/quick")
    allow_sound(page)
    took = page.evaluate(
        """async () => {
            const folder = document.querySelector("script[src*='/common/']").src;
            const {BigFrame} = await import(new URL("big_frame.js", folder));
            const frame = new BigFrame(10), began = performance.now();
            document.body.append(frame.root);
            await frame.countAlone(0, 6, 0);
            return performance.now() - began;
        }"""
    )
    # Waiting for each of the six would take 15 s.
    assert took < 12_000


#: iOS starts a page's sound only during a gesture.
LIKE_IOS = """
window.AudioContext = class extends AudioContext {
    constructor() {
        super();
        this.suspend();
    }
    resume() {
        const isGesture = ["touchend", "click", "keydown"].includes(window.event?.type);
        return isGesture ? super.resume() : new Promise(() => {});
    }
};
"""


def test_on_ios_a_pages_first_line_waits_for_the_first_tap(page):
    listen(page)
    page.add_init_script(LIKE_IOS)
    page.goto("/quick", wait_until="networkidle")
    assert heard(page) == []
    page.touchscreen.tap(3, 3)
    wait_to_hear(page, f"{given_in_question(page)} and what make 10?")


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


def answer_after_the_voice(page, ms):
    """The clock is stopped, so that only these times pass. Returns how long the voice took."""
    page.wait_for_selector("#question[data-given]", state="attached")
    page.evaluate("played.length = 0")
    page.clock.run_for(20)
    in_time = deadline()
    while in_time() and not (played := page.evaluate("played")):
        page.wait_for_timeout(20)
    page.clock.run_for(round(played[0]["ms"]) + ms)
    answer_any_question(page)
    page.clock.run_for(700)
    return played[0]["ms"]


def times_of_a_round(page, cast, *waits):
    """Answers at these times after the voice. Returns the stored times, and the voice's."""
    listen(page)
    page.clock.install()
    visit(page, cast.tablet, "/quick")
    given_in_question(page)
    allow_sound(page)
    page.wait_for_function("() => played.length")
    # The page ends the clip by a timer of its own, which must not fall inside the clock's jump.
    page.evaluate("new Promise((later) => setTimeout(later, played[0].ms + 20))")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    page.clock.run_for(1000)
    answer_any_question(page)
    page.clock.run_for(700)
    voices = [answer_after_the_voice(page, ms) for ms in waits]
    page.clock.resume()
    wait_until_sent(page)
    [round_] = json.loads(cast.parent.export(cast.child_id))["rounds"]
    return [*round_["taps"], round_["answers"][1]["ms"]], voices


def test_listening_is_not_thinking_and_a_balloon_times_the_hand(page, cast):
    times, _voices = times_of_a_round(page, cast, 1000, 2000)
    assert times == pytest.approx([1000, 2000], abs=100)


def test_a_child_who_taps_as_the_voice_ends_is_reading_and_is_timed_in_full(page, cast):
    times, voices = times_of_a_round(page, cast, 100, 2000)
    assert times == pytest.approx([voices[0] + 100, voices[1] + 2000], abs=100)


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
