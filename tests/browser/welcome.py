"""Playing a new child's first pyramid."""

from playwright.sync_api import expect

from tests.browser.playing import card, play_out, table
from tests.support.deadlines import deadline

#: The cards and turns that clear it.
WELCOME_TAPS = (
    *("9H", "AS", "stock", "5C", "5D", "stock", "stock", "7D", "3H"),
    *("stock", "stock", "8C", "2D", "stock", "stock", "4H", "6H"),
)


def play_the_welcome(page, *, knows):
    """One who does not know follows the hand, and else tries wrong pairs until it comes."""
    if knows:
        return play_out(page)
    in_time = deadline()
    while in_time() and table(page).get_attribute("data-over") != "true":
        lit = page.locator(".pointed").evaluate_all("(all) => all.map((c) => c.dataset.target)")
        if lit == ["stock"] or len(lit) == 2 or (lit and lit[0][0] in "9A5"):
            for target in lit:
                page.locator(f"button[data-target='{target}']").click()
            continue
        wrong = next(pair for pair in ("7D 9S", "8C 4C", "4H 5S") if is_showing(page, pair))
        for name in wrong.split():
            card(page, name).click()
        page.wait_for_timeout(1300)
    return None


def is_showing(page, names):
    return all(page.locator(f"button[data-target='{name}']").is_enabled() for name in names.split())


def go_on(page):
    page.locator("#ending :is([data-next], #next-in-class):visible").click()
    expect(page.locator("#ending:visible")).to_have_count(0)
