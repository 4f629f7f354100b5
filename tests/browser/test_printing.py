import re
from urllib.parse import urlencode

import pytest

from edu_pyramid.learning.groups import Need
from tests.browser.playing import fetch, unlock
from tests.browser.tour import visit
from tests.support.deals import whole_game

ONE_PAGE = {"A4": 1, "Letter": 1}


def pages(page):
    return {size: len(re.findall(rb"/Type /Page\b", page.pdf(format=size))) for size in ONE_PAGE}


@pytest.mark.feature
def test_the_rules_and_the_cheat_sheets_each_print_on_one_page(page):
    sheets = [f"cheat-sheet?total={total}" for total in (9, 10, 11, 20)]
    for address in ("how-to-play", *sheets):
        page.goto(f"/print/{address}")
        assert pages(page) == ONE_PAGE, address


def test_the_report_leads_to_a_certificate_that_prints_on_one_page(page, cast):
    visit(page, cast.tablet, "/play")
    deal, events, _ = whole_game()
    game_id = fetch(page, "/api/games", deal)["id"]
    fetch(page, f"/api/games/{game_id}/events", {"start": 0, "events": events})
    page.goto("/family")
    unlock(page)
    page.get_by_role("link", name="Sample Fox").tap()
    page.locator("#more summary").tap()
    page.get_by_role("link", name="Certificate").tap()
    page.wait_for_url("**/certificate")
    assert pages(page) == ONE_PAGE


def test_each_sheet_prints_on_one_page_in_spanish_too(new_page):
    page = new_page(locale="es-MX")
    for address in ("how-to-play", "how-to-play?total=13", "cheat-sheet?total=20", "bluff"):
        page.goto(f"/print/{address}")
        assert pages(page) == ONE_PAGE, address


@pytest.mark.parametrize("locale", ["en-GB", "es-MX"])
def test_the_deck_takes_two_pages_and_a_practice_pyramid_one(new_page, locale, cast):
    page = new_page(locale=locale)
    page.goto("/print/deck")
    assert pages(page) == {"A4": 2, "Letter": 2}
    visit(page, cast.parent, "/family")
    page.goto("/family/add-child")
    page.locator("[name=name]").fill("W" * 40)
    page.locator("[name=name]").press("Enter")
    page.locator("a[href^='/reports/']").first.tap()
    page.locator("a[href$='/practice']").tap()
    page.wait_for_url("**/practice")
    assert pages(page) == ONE_PAGE


@pytest.mark.parametrize("locale", ["en-GB", "es-MX"])
def test_each_activity_for_a_group_prints_on_one_page(new_page, locale, cast):
    page = new_page(locale=locale)
    room, pupils = cast.teacher.add_class("Sample", [f"{'W' * 39}{n}" for n in range(6)])
    for need in Need:
        query = urlencode({"need": need, "pupil": pupils}, doseq=True)
        visit(page, cast.teacher, f"/classes/{room}/group-activity?{query}")
        assert page.locator(".ticks bdi").count() == 6
        assert pages(page) == ONE_PAGE, need
