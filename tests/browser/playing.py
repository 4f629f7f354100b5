"""What a person does in the browser, through the names that a screen reader would give."""

import re
from itertools import combinations

from playwright.sync_api import expect

from tests.support.cast import PASSWORD
from tests.support.deadlines import deadline

SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
#: A phone both ways up, a tablet and a laptop.
SCREENS = [(360, 640), (640, 360), (1024, 768), (1366, 650)]
NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def card(page, name):
    rank = "ace" if name[0] == "A" else name[:-1]
    return page.get_by_role("button", name=re.compile(f"^{rank} of {SUITS[name[-1]]}"))


def stock(page):
    return page.get_by_role("button", name=re.compile("^Turn"))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def table(page):
    return page.locator("[data-game]").first


def stop_the_clock(page):
    """The page's time then passes only as the test says, however busy the machine is."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)


def fetch(page, path, body=None):
    """Call the API as the page's visitor."""
    return page.evaluate(
        """async ([path, body]) => (await fetch(path, body ? {
            method: "POST", body: JSON.stringify(body),
            headers: {"X-CSRFToken": document.querySelector("[name=csrf-token]").content},
        } : {})).json()""",
        [path, body],
    )


def open_deal(page, deal):
    if page.url.endswith("/play"):
        wait_until_sent(page)
    else:
        # Any page has a CSRF token, and this one opens in a fraction of the table's time.
        page.goto("/print")
    game = fetch(page, "/api/games", deal)
    page.goto("/play")
    expect(table(page)).to_have_attribute("data-game", game["id"])
    # The server writes the game's id into the page, and the script adds this once it has opened it.
    expect(table(page)).to_have_attribute("data-over", "false")
    return game["id"]


def tap_move(page, move):
    if not move.startswith("turn"):
        for name in move.split("+"):
            card(page, name).tap()
        return
    # A second tap on the stock would have to wait until it could not be half of a double tap.
    stock(page).click()
    pile = button(page, f"Put it on pile {move.partition(':')[2] or 1}")
    if pile.count():
        pile.click()


def tap_events(page, events):
    for event in events:
        tap_move(page, event["move"])


def play_the_end(page, deal, events):
    """Only the last move is tapped. The rest go straight to the server."""
    game_id = open_deal(page, deal)
    earlier = {"start": len(stored_game(page)["events"]), "events": events[:-1]}
    fetch(page, f"/api/games/{game_id}/events", earlier)
    page.reload()
    tap_events(page, events[-1:])


def wait_until_sent(page):
    expect(page.locator("html")).to_have_attribute("data-outbox", "sent")


def stored_game(page):
    wait_until_sent(page)
    return fetch(page, f"/api/games/{table(page).get_attribute('data-game')}")


def actions(page):
    kept = ("move", "wrong", "undo", "sheet", "finish")
    return [{k: event[k] for k in kept if k in event} for event in stored_game(page)["events"]]


def sign_up(page, username="sample-parent"):
    page.goto("/signup")
    page.locator("[name=username]").fill(username)
    page.locator("[name=password]").fill(PASSWORD)
    page.locator("[name=password]").press("Enter")
    page.wait_for_url(lambda url: not url.endswith("/signup"))


def add_child(page, name, avatar="Fox"):
    page.goto("/family/add-child")
    page.locator("[name=name]").fill(name)
    page.get_by_role("radio", name=avatar).check(force=True)
    button(page, "Add child").tap()


def unlock(page):
    page.locator("[name=password]").fill(PASSWORD)
    button(page, "Unlock").tap()


def play_as_new_child(page, name="Sample Fox"):
    sign_up(page)
    add_child(page, name)
    button(page, f"Play as {name}").tap()
    page.wait_for_url("**/mine")
    page.goto("/play")


def play_out(page, misses=0, total=None):
    """Take any match that shows, or else turn. Before the first pair that allows it, miss and wait
    for the hand. Returns how often the game stepped in."""
    expect(page.locator(".card:enabled").first).to_be_visible()
    total, helped = total or stored_game(page)["total"], 0
    in_time = deadline()
    while in_time() and table(page).get_attribute("data-over") != "true":
        names = page.locator(".card:enabled").evaluate_all(
            "(all) => all.map((c) => c.dataset.target)"
        )
        rank = {name: 1 if name[0] == "A" else int(name[:-1]) for name in names}
        pairs = [pair for pair in combinations(names, 2) if sum(map(rank.get, pair)) == total]
        wrong = [
            pair
            for pair in combinations(names, 2)
            if pair not in pairs and total not in map(rank.get, pair)
        ]
        if misses and pairs and wrong and not helped:
            for name in wrong[0] * misses:
                card(page, name).click()
            expect(page.locator(".flash[data-gap]")).to_be_visible()
            helped += 1
        takes = pairs or [[name] for name in names if rank[name] == total]
        for name in takes[0] if takes else ():
            card(page, name).click()
        if not takes:
            stock(page).click()
    return helped


def cut_off_the_games_api(page):
    """Returns a function that mends it. `page.route` lets a request slip out as its page closes."""
    script = """{
        const real = fetch;
        const isCut = (path) => sessionStorage.cut && String(path).startsWith("/api/games");
        fetch = (path, how) => (isCut(path) ? Promise.reject(new TypeError()) : real(path, how));
    }"""
    page.add_init_script(script)
    page.evaluate(f"{script}; sessionStorage.cut = 'yes'")
    return lambda: page.evaluate("delete sessionStorage.cut")


def wait_for_every_answer(page):
    """A page goes on without a slow server, and on a busy machine any answer may be slow."""
    page.add_init_script(
        "{ const real = fetch; fetch = (path, how) => real(path, {...how, signal: null}); }"
    )


def open_choices(page):
    button(page, "More games").tap()
    page.get_by_role("button", name="For grown-ups").tap()


def choose(page, pyramid=None, piles=None):
    """As a grown-up does."""
    before = table(page).get_attribute("data-game")
    open_choices(page)
    for select, label in (("#step-choice", pyramid), ("#piles-choice", piles)):
        if label:
            page.select_option(select, label=label)
    button(page, "Deal").tap()
    expect(table(page)).not_to_have_attribute("data-game", before)


def open_partners(page):
    """From the child's home."""
    button(page, "More").tap()
    button(page, "Play together").tap()
