"""Opening the app with no network, and never landing a child on the browser's error page."""

import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.playing import button, play_out, stock, table, wait_until_sent
from tests.browser.questions import answer_until_the_table, hurry
from tests.browser.tour import visit
from tests.support.cast import soup
from tests.support.deadlines import deadline
from tests.support.servers import Server

KEPT = "Object.keys(localStorage).join(' ') + Object.values(localStorage).join(' ')"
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
def server(browser, app, tmp_path):
    """It shares its database with the cast's app."""
    with Server(tmp_path / "data") as server:
        yield server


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
    home = visit_once(page, server, cast.tablet, "/mine")
    server.kill()
    page.goto(f"{home}/play")
    total = page.evaluate(f"JSON.parse(localStorage['edu-pyramid:pack:{cast.child_id}']).total")
    play_out(page, total=total)
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("Done for today!")
    page.clock.set_system_time(datetime.now().astimezone() + timedelta(days=1))
    page.goto(f"{home}/play")
    expect(table(page)).to_have_attribute("data-over", "false")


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
    expect(page.get_by_text("This page will open when it is back")).to_be_visible()
    expect(page.locator(".face")).to_have_text(["Sample Fox"])

    server.start()
    page.evaluate('localStorage[\'edu-pyramid:parcel:x\'] = \'{"id":"x","path":"/help"}\'')
    button(page, "Sign out").tap()
    page.wait_for_function(f"() => !/Sample|{fox}/.test({KEPT})")
    assert "parcel:x" in page.evaluate(KEPT)
    assert page.url.startswith(home)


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
