"""Earning, keeping and arranging finds; a day's shape; and taking turns."""

import re
from itertools import product

import pytest
from playwright.sync_api import expect

from edu_pyramid import paths
from edu_pyramid.learning.finds import FINDS, Collection
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Child
from tests.browser.playing import (
    button,
    card,
    open_deal,
    open_partners,
    play_out,
    play_the_end,
    table,
    wait_until_sent,
)
from tests.browser.tour import visit
from tests.support.deals import deal_with, whole_game

DEAL, EVENTS, _ = whole_game()
TWIN = """async (cases) => {
    const {src} = document.querySelector("[src$='home.js']");
    const {afterClear} = await import(new URL("collection.js", src));
    const {FINDS, GIFTS} = await import(new URL("catalogue.js", src));
    const after = cases.map(afterClear).map(({finds, extras, gems}) => [finds, extras, gems]);
    return [after, FINDS.map(({id, place}) => [place.id, id]), GIFTS];
}"""


def prize(page):
    return page.locator(".behind").get_attribute("data-prize")


@pytest.mark.feature
def test_the_page_counts_as_the_server_does_and_every_find_is_drawn(page):
    page.goto("/mine")
    counts = (0, 2, 3, 72, 143, 144, 145, 156, 167, 168)
    cases = list(product(counts, (0, 8, 9, 215, 216, 219, 251, 252), (True, False)))
    sent = [{"finds": f, "extras": e, "gems": 1, "hasClearedToday": t} for f, e, t in cases]
    after, finds, gifts = page.evaluate(TWIN, sent)
    assert after == [
        list(Collection(f, e, 1).after_clear(is_first_today=not t)) for f, e, t in cases
    ]
    assert len({name for _place, name in finds}) == FINDS
    for place, name in [*finds, *(("shared", gift) for gift in gifts)]:
        assert f'id="{name}"' in (paths.STATIC / "art" / "places" / f"{place}.svg").read_text()


@pytest.mark.feature
def test_finds_are_earned_kept_and_arranged_with_the_network_or_without(page, new_page, cast):
    # On the path a quick first game leads to six rows, which this way of playing may lose.
    settings = {"name": "Sample Fox", "avatar": "fox", "piles": 1, "step": "rows3"}
    cast.parent.submit(f"/family/children/{cast.child_id}/edit", **settings)
    visit(page, cast.tablet, "/play")
    expect(page.locator("html")).to_have_attribute("data-in-hand", "9")
    assert prize(page) == "find 0"
    play_out(page)
    expect(page.get_by_role("dialog")).to_contain_text("A new find: Duck!")
    expect(page.locator(".celebration")).to_have_attribute("data-occasion", "badge")
    button(page, "New game").tap()
    expect(table(page)).to_have_attribute("data-over", "false")
    wait_until_sent(page)

    page.context.set_offline(True)
    play_out(page, total=10)
    expect(page.get_by_role("dialog")).to_contain_text("A new find: Bunny!")
    button(page, "New game").tap()
    expect(page.locator(".behind")).to_have_attribute("data-prize", "find 2")
    page.context.set_offline(False)
    wait_until_sent(page)

    page.get_by_role("link", name="Home").tap()
    page.get_by_role("link", name="Meadow: 2 of 12 found").tap()
    page.context.set_offline(True)
    duck, bunny = button(page, "Duck"), button(page, "Bunny")
    first = [each.bounding_box() for each in (duck, bunny)]
    duck.drag_to(page.locator(".ground"), target_position={"x": 100, "y": 100})
    bunny.press("ArrowUp")
    bunny.tap()
    expect(page.get_by_role("status")).to_have_text("Bunny")
    moved = [each.bounding_box() for each in (duck, bunny)]
    assert all(now != before for now, before in zip(moved, first, strict=True))
    page.go_back()
    expect(page.locator("#place")).to_be_hidden()
    page.context.set_offline(False)
    wait_until_sent(page)

    other = new_page()
    visit(other, cast.tablet, "/mine#meadow")
    assert [button(other, name).bounding_box() for name in ("Duck", "Bunny")] == moved


@pytest.mark.parametrize(
    ("finds", "place", "next_prize", "links"),
    [(143, "space", "dragon", 0), (144, "castle", "knight", 1), (157, "castle", "frog-prince", 1)],
)
def test_the_castle_opens_with_the_last_shine(page, cast, finds, place, next_prize, links):
    with cast.app.app_context():
        db.session.get(Child, cast.child_id).most_found = {"home": [finds, 0, 0]}
        db.session.commit()
    visit(page, cast.tablet, "/mine")
    expect(page.locator("body")).to_have_attribute("data-place", place)
    expect(page.locator("#peeking .grown use")).to_have_attribute("href", re.compile(next_prize))
    expect(page.get_by_role("link", name="Castle")).to_have_count(links)


def test_a_find_stands_behind_the_cards_and_waits_after_a_loss(page):
    open_deal(page, deal_with("7H 3C 2C 6H 4S 9S"))
    find, first = page.locator(".behind").bounding_box(), card(page, "2C").bounding_box()
    assert find["x"] < first["x"] < find["x"] + find["width"]
    assert find["y"] + find["height"] == pytest.approx(first["y"] + first["height"], abs=1)
    deal, events, _score = whole_game(cleared=False)
    play_the_end(page, deal, events)
    expect(page.locator(".prize-waiting")).to_be_visible()
    button(page, "New game").tap()
    expect(table(page)).to_have_attribute("data-over", "false")
    assert prize(page) == "find 0"


def test_a_day_ends_happily_after_three_pyramids_and_the_child_may_go_on(page, cast):
    cast.tablet.answer([(given, 10 - given) for given in range(1, 10)])
    for _ in range(2):
        cast.tablet.play(DEAL | {"frames": []}, EVENTS)
    cast.parent.submit(
        f"/family/children/{cast.child_id}/edit",
        name="Sample Fox",
        avatar="fox",
        piles=1,
        step="rows3",
    )
    visit(page, cast.tablet, "/mine")
    page.get_by_role("link", name="Play", exact=True).tap()
    page.wait_for_url(re.compile(r"/play\?today"))
    play_out(page)
    page.get_by_role("link", name="Done for today!").tap()
    expect(page.locator(".won")).to_have_count(3)
    expect(page.locator("#tomorrow use")).to_have_attribute("href", re.compile("#snail"))
    page.get_by_role("link", name="Play more").tap()
    play_out(page)
    button(page, "New game").tap()
    expect(table(page)).to_have_attribute("data-over", "false")


@pytest.mark.feature
def test_two_children_take_turns(page, cast):
    sibling = cast.parent.add_child("Sample Owl", "owl")
    visit(page, cast.tablet, "/mine")
    open_partners(page)
    page.get_by_role("link", name="Sample Owl").tap()
    expect(page.locator("#turns")).to_have_attribute("aria-label", "Sample Fox, it is your turn.")
    play_out(page)
    names = ["Sample Fox", "Sample Owl"]
    turn = names[int(page.text_content("#tens")) % 2]
    expect(page.locator("#turns")).to_have_attribute("aria-label", f"{turn}, it is your turn.")
    wait_until_sent(page)
    assert cast.parent.tablet_for(sibling).mine()["collection"]["finds"] == 1


def test_a_page_does_not_bring_back_a_player_whom_the_device_has_forgotten(page, cast):
    visit(page, cast.tablet, "/play")
    key = f"edu-pyramid:player:{cast.child_id}"
    page.wait_for_function("(key) => localStorage[key]", arg=key)
    page.context.set_offline(True)
    page.evaluate("(key) => localStorage.removeItem(key)", key)
    play_out(page, total=10)
    expect(page.get_by_role("dialog")).to_contain_text("A new find")
    assert page.evaluate("(key) => localStorage[key]", key) is None
