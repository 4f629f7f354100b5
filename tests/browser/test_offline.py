"""Opening the app with no network, and never landing a child on the browser's error page."""

import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from edu_pyramid.web import create_app
from tests.browser.chromium import HOST
from tests.browser.playing import (
    button,
    play_out,
    stock,
    stored_game,
    table,
    unlock,
    wait_until_sent,
)
from tests.browser.questions import answer_until_the_table, hurry
from tests.browser.tour import serving, visit
from tests.support.cast import soup
from tests.support.deadlines import deadline

KEPT = "Object.keys(localStorage).join(' ') + Object.values(localStorage).join(' ')"
#: New play must not wait behind requests whose pass or token is in the given text.
NEVER_ANSWER = """(text) => {
  const real = fetch, isIn = (value) => value && text.includes(value);
  window.fetch = (path, how) =>
    isIn(how.headers["X-Player-Pass"] ?? how.headers["X-Game-Token"])
      ? new Promise(() => {})
      : real(path, how);
}"""
CACHED = """async () => {
  const texts = {};
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      const path = new URL(request.url).pathname;
      if (!path.startsWith("/static/")) texts[path] = await (await cache.match(request)).text();
    }
  }
  return texts;
}"""


@pytest.fixture
def server(browser, app):
    with serving(app) as server:
        yield server


@pytest.fixture
def other_app(tmp_path):
    """Another installation, in an empty folder."""
    app = create_app(tmp_path / "other", "")
    app.testing = True
    return app


def visit_once(page, server, device, path="/"):
    """By localhost, which a browser trusts as it does HTTPS."""
    home = f"http://localhost:{server.port}"
    cookie = device.client.get_cookie("edu_pyramid")
    page.context.add_cookies([{"name": cookie.key, "value": cookie.value, "url": home}])
    page.goto(home + path)
    expect(page.locator("html")).to_have_attribute("data-offline", "ready", timeout=30_000)
    return home


def kinds_played(cast, child_id):
    report = soup(cast.parent.get(f"/reports/{child_id}?range=all"))
    return sorted(row["data-kind"] for row in report.select("tr[data-kind]"))


@pytest.mark.long
def test_two_siblings_play_with_no_server_and_both_reports_are_right(page, server, cast):
    fox, owl = cast.child_id, cast.parent.add_child("Sample Owl", "owl")
    home = visit_once(page, server, cast.tablet)
    server.kill()
    tab = page.context.new_page()
    page.close()
    hurry(tab)

    tab.goto(home)
    button(tab, "Sample Fox").tap()
    tab.get_by_role("link", name="Play", exact=True).tap()
    assert answer_until_the_table(tab, knows=True)[0] == "placing"
    expect(tab.locator("html")).to_have_attribute("data-in-hand", "9")
    total = tab.evaluate(f"JSON.parse(localStorage['edu-pyramid:pack:{fox}']).total")
    play_out(tab, total=total)
    tab.get_by_role("dialog").get_by_role("link", name="Home").tap()
    expect(tab.get_by_role("link", name="Meadow: 1 of 12 found")).to_be_visible()

    tab.get_by_role("link", name="Who is playing?").tap()
    button(tab, "Sample Owl").tap()
    expect(tab.get_by_role("link", name="Meadow: 0 of 12 found")).to_be_visible()
    tab.goto(f"{home}/play")
    play_out(tab, total=total)
    first = table(tab).get_attribute("data-game")
    tab.reload()
    expect(table(tab)).not_to_have_attribute("data-game", first)
    play_out(tab, total=total)

    server.start()
    wait_until_sent(tab)
    assert kinds_played(cast, owl) == ["pyramid", "pyramid"]
    assert kinds_played(cast, fox).count("pyramid") == 1
    assert {"quick", "lesson"} <= set(kinds_played(cast, fox))
    tab.get_by_role("dialog").get_by_role("link", name="Home").tap()
    expect(tab.get_by_role("link", name="Meadow: 2 of 12 found")).to_be_visible()
    expect(tab.get_by_role("heading", level=1)).to_have_text("Sample Owl")
    assert tab.locator("html").get_attribute("data-kept") is None


def test_a_daily_amount_holds_offline_and_starts_again_next_day(page, server, cast):
    address = f"/family/children/{cast.child_id}/edit"
    cast.parent.submit(address, name="Sample Fox", avatar="fox", piles=1, daily_games=1)
    page.add_init_script(
        "if (isSecureContext) navigator.storage.persist = async () => (window.isKept = true)"
    )
    home = visit_once(page, server, cast.tablet, "/mine")
    assert page.evaluate("window.isKept"), "the browser must be asked to keep the pack"
    server.kill()
    page.goto(f"{home}/play")
    total = page.evaluate(f"JSON.parse(localStorage['edu-pyramid:pack:{cast.child_id}']).total")
    play_out(page, total=total)
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("Done for today!")
    page.clock.set_system_time(datetime.now().astimezone() + timedelta(days=1))
    page.goto(f"{home}/play")
    expect(table(page)).to_have_attribute("data-over", "false")


def test_the_light_goes_round_the_front_page_with_no_server(page, server, cast):
    cast.parent.add_child("Sample Owl", "owl")
    cast.parent.set_access(cast.child_id, switches=1)
    home = visit_once(page, server, cast.tablet)
    server.kill()
    page.goto(home)
    expect(page.locator("[data-scanned]")).to_have_text("Sample Fox")
    page.touchscreen.tap(5, 5)
    expect(page.get_by_role("heading", level=1)).to_have_text("Sample Fox")
    page.goto(home)
    expect(page.locator("[data-scanned]")).to_have_text("Sample Fox")
    button(page, "Sample Owl").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Sample Owl")


def test_nothing_of_a_child_or_an_adult_is_cached_or_left_after_signing_out(page, server, cast):
    fox, owl = cast.child_id, cast.parent.add_child("Sample Owl", "owl")
    home = visit_once(page, server, cast.parent.other_device(), "/family")
    cached = page.evaluate(CACHED)
    assert all(path == "/language" or path.startswith("/offline/") for path in cached)
    assert not re.search(
        'Sample|csrf-token|data-game|data-score|csrf_token" value="[^"]', str(cached)
    )
    assert owl in page.evaluate(KEPT)

    cast.parent.submit(f"/family/children/{owl}/delete")
    page.reload()
    page.wait_for_function(f"() => !({KEPT}).includes('{owl}')")
    server.kill()
    page.reload()
    expect(page.get_by_text("Start the app on this computer.")).to_be_visible()
    expect(page.locator(".face")).to_have_text(["Sample Fox"])

    server.start()
    page.evaluate('localStorage[\'edu-pyramid:parcel:x\'] = \'{"id":"x","path":"/help"}\'')
    button(page, "Sign out").tap()
    page.wait_for_function(f"() => !/Sample|{fox}/.test({KEPT})")
    assert "parcel:x" in page.evaluate(KEPT)
    assert page.url.startswith(home)


def kept(page, start):
    return page.evaluate(
        """(start) => Object.fromEntries(Object.entries(localStorage)
            .filter(([key]) => key.startsWith(`edu-pyramid:${start}`)))""",
        start,
    )


def store_as_the_first_release_did(page):
    """It kept one list of players, and did not know whose they were."""
    page.evaluate(
        """() => {
            const installation = JSON.parse(localStorage["edu-pyramid:installation"]);
            const key = `edu-pyramid:players:${installation}`;
            localStorage["edu-pyramid:players"] = localStorage[key];
            delete localStorage[key];
            delete localStorage["edu-pyramid:installation"];
        }"""
    )


def test_unsent_play_and_packs_wait_for_their_own_installation(page, server, cast, other_app):
    hurry(page)
    home = visit_once(page, server, cast.tablet, "/play")
    html, begun = page.locator("html"), stored_game(page)["id"]
    server.kill()
    stock(page).click(click_count=2)
    button(page, "More games").tap()
    button(page, "New game").tap()
    expect(table(page)).not_to_have_attribute("data-game", begun)
    stock(page).click(click_count=2)
    page.goto(f"{home}/quick")
    button(page, str(10 - int(page.get_attribute("#question[data-given]", "data-given")))).tap()
    page.goto(home)
    before = kept(page, "game:") | kept(page, "parcel:") | kept(page, "pack:")
    assert [key.split(":")[1] for key in before] == ["game", "game", "parcel", "pack"]

    server.start(other_app)
    page.goto(f"{home}/play")
    expect(html).to_have_attribute("data-offline", "ready")
    assert len(kept(page, "pack:")) == 2
    page.evaluate(NEVER_ANSWER, " ".join(before.values()))
    with page.expect_response(f"**/{table(page).get_attribute('data-game')}/events") as reply:
        stock(page).click(click_count=2)
    assert reply.value.status == 200
    expect(html).to_have_attribute("data-outbox", "held")
    assert kept(page, "").items() >= before.items()

    page.goto(f"{home}/help")
    expect(html).to_have_attribute("data-outbox", "held")
    server.kill()
    server.start()
    page.reload()
    wait_until_sent(page)
    assert kinds_played(cast, cast.child_id) == ["pyramid", "pyramid", "quick"]


def test_its_own_installation_can_say_that_play_is_unwanted(page, cast):
    visit(page, cast.tablet, "/play")
    wait_until_sent(page)
    page.context.set_offline(True)
    stock(page).click(click_count=2)
    expect(page.locator("html")).to_have_attribute("data-outbox", "waiting")
    cast.parent.submit(f"/family/children/{cast.child_id}/delete")
    page.context.set_offline(False)
    wait_until_sent(page)
    assert kept(page, "game:") == {}


def test_the_first_releases_packs_go_only_on_their_own_installations_word(
    page, server, cast, other_app
):
    home = visit_once(page, server, cast.tablet)
    store_as_the_first_release_did(page)
    server.kill()
    server.start(other_app)
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    server.kill()
    page.goto(home)
    expect(page.locator(".face")).to_have_text(["Sample Fox"])

    cast.parent.submit(f"/family/children/{cast.child_id}/delete")
    server.start()
    page.reload()
    page.wait_for_function(f"() => !({KEPT}).includes('{cast.child_id}')")
    assert kept(page, "pack:") == {}


def test_back_finds_the_family_page_locked_once_a_child_was_picked_offline(page, server, cast):
    cast.parent.add_child("Sample Fox")
    home = visit_once(page, server, cast.parent.other_device(), "/family")
    server.kill()
    page.goto(home)
    button(page, "Sample Fox").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Sample Fox")
    # Only the Back button's own request may tell the server.
    page.evaluate("window.fetch = () => new Promise(() => {}); 0")
    server.start()
    page.evaluate("history.go(-2)")
    page.wait_for_url(f"{home}/unlock?next=/family")
    unlock(page)
    expect(page.get_by_role("heading", level=1)).to_have_text("Your family")


def test_an_ipad_in_safari_is_led_to_the_home_screen_once(page, cast):
    cast.parent.add_child("Sample Fox")
    advice = page.get_by_text("Add to Home Screen")
    page.add_init_script('if (location.search) navigator.standalone = location.search === "?icon"')
    visit(page, cast.parent, "/help")
    for device, is_advised in (("", False), ("?icon", False), ("?tab", True), ("?tab", False)):
        page.goto(f"/family{device}")
        expect(advice).to_be_visible(visible=is_advised)


def test_only_a_loopback_address_is_told_to_start_the_app(page):
    page.goto("/offline/en/front")
    expect(page.get_by_text("This page will open when it is back.")).to_be_visible()
    page.goto(page.url.replace(HOST, "127.0.0.1"))
    expect(page.get_by_text("Start the app on this computer.")).to_be_visible()


@pytest.mark.long
def test_an_upgrade_renews_the_cache_under_a_game_in_progress(page, server, cast):
    home = visit_once(page, server, cast.tablet, "/play")
    stock(page).click()
    game = table(page).get_attribute("data-game")
    [old] = [name for name in page.evaluate("caches.keys()") if name.startswith("app-")]
    script = cast.guest.get("/worker.js").text.replace(old.removeprefix("app-"), "newer")
    page.context.route(
        "**/worker.js?newer",
        lambda route: route.fulfill(body=script, content_type="text/javascript"),
    )
    page.evaluate("navigator.serviceWorker.register('/worker.js?newer').then(Boolean)")
    in_time = deadline()
    while in_time() and old in page.evaluate("caches.keys()"):
        page.wait_for_timeout(100)
    wait_until_sent(page)
    server.kill()
    old_art = f"/static/{old.removeprefix('app-')}/art/places/sea.svg"
    assert page.evaluate("(path) => fetch(path).then((reply) => reply.ok)", old_art)
    page.goto(f"{home}/play")
    expect(table(page)).to_have_attribute("data-game", game)


def test_on_plain_http_a_child_stays_on_the_page_until_the_next_can_open(page, cast):
    visit(page, cast.pupil_tablet(cast.pupil_ids[0]), "/play")
    page.context.set_offline(True)
    for way_out in (page.get_by_role("link", name="Home"), button(page, "Next child")):
        page.evaluate("document.querySelector('.device-notice')?.remove()")
        way_out.tap()
        expect(page.get_by_role("alert")).to_contain_text("No connection")
        expect(table(page)).to_be_visible()
    page.context.set_offline(False)
    page.get_by_role("link", name="Home").tap()
    page.wait_for_url("**/mine")


def test_full_storage_gets_a_word_and_play_goes_on(page, cast):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    visit(page, cast.tablet, "/play")
    expect(page.get_by_role("alert")).to_contain_text("storage is full or blocked")
    play_out(page)
    wait_until_sent(page)
    assert kinds_played(cast, cast.child_id) == ["pyramid"]
