import re

import pytest
from playwright.sync_api import expect

from tests.browser.hearing import listen, wait_to_hear
from tests.browser.playing import button, open_deal
from tests.support.deals import deal_with


@pytest.mark.feature
def test_a_guest_switches_to_spanish_and_the_table_speaks_it(page):
    listen(page)
    page.goto("/")
    button(page, "Español").tap()
    page.get_by_role("link", name="Jugar", exact=True).tap()
    page.wait_for_url("**/play")
    open_deal(page, deal_with("7H 3H 9S 8S 6D 5H"))
    for name in ("7 de corazones", "3 de corazones"):
        page.get_by_role("button", name=re.compile(f"^{name}")).tap()
    expect(page.locator("#announcer")).to_contain_text("7 más 3 son 10. Quedan 19 cartas.")
    wait_to_hear(page, "7 más 3 son 10.", "es")


def test_a_scripts_plurals_follow_the_catalogues_rule(new_page):
    page = new_page(locale="es-MX")
    page.goto("/")
    said = page.evaluate(
        """async () => {
            const folder = document.querySelector("script[src]").src;
            const { ngettext } = await import(new URL("i18n.js", folder));
            return [0, 1, 201].map((n) => ngettext("%(num)s card left.", "%(num)s cards left.", n));
        }"""
    )
    assert said == ["Quedan 0 cartas.", "Queda una carta.", "Quedan 201 cartas."]
