"""The place, the friend and the goal around a game, and how few choices a beginner has."""

import re

import pytest
from playwright.sync_api import expect

from edu_pyramid import paths
from edu_pyramid.store.accounts.children import AVATARS
from tests.browser.playing import SCREENS, button, card, open_deal, tap_move
from tests.browser.tour import visit
from tests.support.deals import deal_with

DEAL = deal_with("7H 3H 10S 8S 4H 5H")
CARDS_UNDER_THE_FRIEND = """() => {
    const friend = document.getElementById("friend").getBoundingClientRect();
    return [...document.querySelectorAll("#board .piece:not(.hand, [hidden])")].filter((piece) => {
        const {left, right, top, bottom} = piece.getBoundingClientRect();
        const isAcross = left < friend.right && right > friend.left;
        return isAcross && top < friend.bottom && bottom > friend.top;
    }).length;
}"""
NOTE_PITCHES = """{
    window.pitches = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) {
        pitches.push(this.frequency.value);
        start.call(this, at);
    };
}"""


def names_of(controls):
    return controls.evaluate_all("(all) => all.map((each) => each.ariaLabel)")


@pytest.mark.feature
def test_every_animal_has_a_head_and_eyelids_for_the_friend():
    art = (paths.STATIC / "art" / "avatars.svg").read_text()
    for part in ("head", "lids"):
        assert set(re.findall(rf'id="(\w+)-{part}"', art)) == set(AVATARS)


@pytest.mark.feature
def test_the_friend_and_the_bubble_tell_too_many_from_too_few_and_from_right(page, cast):
    page.add_init_script(NOTE_PITCHES)
    visit(page, cast.tablet, "/mine")
    open_deal(page, DEAL)
    friend = page.locator("#friend")
    expect(page.locator("body")).to_have_attribute("data-place", "meadow")
    expect(friend.locator("use[href$='#fox-head']")).to_be_attached()
    expect(friend).to_have_attribute("aria-hidden", "true")
    tunes = set()
    for first, second, look, mood in [
        ("8S", "7H", ".bubble-over .spill", "ask|point"),
        ("7H", "3H", ".bubble-right", "glad"),
        ("4H", "5H", ".bubble-under .gap", "ask|point"),
    ]:
        card(page, first).click()
        page.wait_for_function("() => pitches.includes(392) && (pitches = [])")
        card(page, second).click()
        expect(page.locator(f"#equation {look}")).to_be_visible()
        expect(friend).to_have_attribute("data-mood", re.compile(mood))
        expect(page.get_by_role("img", name="Pairs that make 10")).to_be_visible()
        tunes.add(page.wait_for_function("() => pitches.join()").json_value())
    assert len(tunes) == 3
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(f"() => ({CARDS_UNDER_THE_FRIEND})() === 0")


def test_a_taken_pair_joins_into_one_full_frame_and_then_nothing_moves(new_page):
    page = new_page(reduced_motion="no-preference")
    cards = [f"{rank}{suit}" for rank in "A4325" for suit in "CDHS"]
    open_deal(page, {"cards": cards, "piles": 1, "rows": 3, "total": 5})
    tap_move(page, "AS+4C")
    joined = page.wait_for_function(
        """() => [...document.querySelectorAll(".joined .dots")]
            .map((dots) => dots.getAttribute("d").split("a3.6").length >> 1).join("+")"""
    )
    assert joined.json_value() in ("1+4", "4+1")
    expect(page.locator(".joined")).to_have_count(0)
    assert page.evaluate(
        "document.getAnimations().every((each) => each.effect.getTiming().iterations < Infinity)"
    )


@pytest.mark.feature
def test_a_beginner_has_few_choices_and_bluff_comes_with_six_rows(page, cast):
    settings = {"name": "Sample Fox", "avatar": "fox", "piles": 1, "step": "rows3"}
    cast.parent.submit(f"/family/children/{cast.child_id}/edit", **settings)
    visit(page, cast.tablet, "/play")
    expect(page.locator(".card:enabled").first).to_be_visible()
    assert names_of(page.locator(".tool:visible")) == ["Home", "Hint", "Cheat sheet", "More games"]
    button(page, "More games").tap()
    button(page, "Sound").tap()
    expect(button(page, "Sound")).to_have_attribute("aria-pressed", "false")

    choices = page.locator(":is(a, button):visible:not(.spot-open)")
    visit(page, cast.tablet, "/mine")
    expect(page.locator(".traveller")).to_be_visible()
    assert names_of(choices) == ["Who is playing?", "Sound", "Play", "More"]
    button(page, "More").press("Enter")
    button(page, "My badges").press("Enter")
    page.keyboard.press("Escape")
    expect(button(page, "More")).to_be_focused()

    cast.tablet.answer([(given, 10 - given) for given in range(1, 10)])
    page.reload()
    expect(page.get_by_role("link", name="Bluff pyramid")).to_be_visible()
    expect(choices).to_have_count(5)
