"""Opening the app with no network, and never landing a child on the browser's error page."""

import json
import re
import time
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from edu_pyramid.web import create_app
from tests.browser.chromium import HOST
from tests.browser.hearing import allow_sound, listen, wait_to_hear
from tests.browser.playing import (
    button,
    open_partners,
    play_out,
    stock,
    stored_game,
    table,
    unlock,
    wait_until_sent,
)
from tests.browser.questions import hurry
from tests.browser.tour import serving, visit
from tests.support.cast import soup
from tests.support.deadlines import deadline
from tests.support.deals import CASES

KEPT = "Object.keys(localStorage).join(' ') + Object.values(localStorage).join(' ')"
#: New play must not wait behind requests whose pass or token is in the given text.
NEVER_ANSWER = """(text) => {
  const real = fetch, isIn = (value) => value && text.includes(value);
  window.fetch = (path, how) =>
    isIn(how?.headers["X-Player-Pass"] ?? how?.headers["X-Game-Token"])
      ? new Promise(() => {})
      : real(path, how);
}"""
CACHED = """async () => {
  const texts = {};
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      const path = new URL(request.url).pathname;
      if (!/^.(static|voice)/.test(path)) texts[path] = await (await cache.match(request)).text();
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


def visit_once(page, server, device, path="/", *more):
    """By localhost, which a browser trusts as it does HTTPS."""
    home = f"http://localhost:{server.port}"
    cookie = device.client.get_cookie("edu_pyramid")
    page.context.add_cookies([{"name": cookie.key, "value": cookie.value, "url": home}])
    for each in (path, *more):
        page.goto(home + each)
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
    expect(tab.locator("html")).to_have_attribute("data-in-hand", "9")
    total = tab.evaluate(f"JSON.parse(localStorage['edu-pyramid:player:{fox}']).state.quick.total")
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
    assert kinds_played(cast, fox) == ["pyramid"]
    tab.get_by_role("dialog").get_by_role("link", name="Home").tap()
    expect(tab.get_by_role("link", name="Meadow: 2 of 12 found")).to_be_visible()
    expect(tab.get_by_role("heading", level=1)).to_have_text("Sample Owl")
    assert tab.locator("html").get_attribute("data-kept") is None


@pytest.mark.feature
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
    play_out(page, total=10)
    ending, own_home = page.context.new_page(), page.context.new_page()
    ending.goto(f"{home}/play")
    expect(ending.get_by_role("heading", level=1)).to_have_text("Done for today!")
    own_home.goto(f"{home}/mine")
    for tab in (page, own_home):
        expect(tab.get_by_role("link", name="Done for today!")).to_be_visible()
    page.clock.set_system_time(datetime.now().astimezone() + timedelta(days=1))
    # The pages that were left open overnight wake with the tablet.
    for tab in (page, own_home):
        tab.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(tab.get_by_role("link", name="Done for today!")).to_be_hidden()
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


def test_a_sibling_who_has_used_their_amount_is_no_partner_offline(page, server, cast):
    cast.parent.add_child("Sample Owl", "owl")
    cast.parent.set_access(cast.child_id, daily_games=1)
    home = visit_once(page, server, cast.tablet)
    server.kill()
    page.goto(f"{home}/play")
    play_out(page, total=10)
    page.goto(home)
    button(page, "Sample Owl").tap()
    open_partners(page)
    expect(page.locator("#companions a")).to_have_text(["A grown-up"])


def test_a_game_given_up_offline_does_not_come_back(page, server, cast):
    home = visit_once(page, server, cast.tablet)
    server.kill()
    page.goto(f"{home}/play")
    stock(page).click(click_count=2)
    given_up = table(page).get_attribute("data-game")
    button(page, "More games").tap()
    button(page, "New game").tap()
    expect(table(page)).not_to_have_attribute("data-game", given_up)
    play_out(page, total=10)
    page.reload()
    expect(table(page)).to_have_attribute("data-over", "false")
    assert table(page).get_attribute("data-game") != given_up


def test_a_form_that_must_wait_leaves_the_way_home_open(page, server, cast):
    home = visit_once(page, server, cast.tablet)
    page.goto(f"{home}/bluff")
    server.kill()
    button(page, "Play with robots").tap()
    expect(page.get_by_role("alert")).to_be_visible()
    page.get_by_role("link", name="Home").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Sample Fox")


def test_nothing_of_a_child_or_an_adult_is_cached_or_left_after_signing_out(page, server, cast):
    fox, owl = cast.child_id, cast.parent.add_child("Sample Owl", "owl")
    home = visit_once(page, server, cast.parent.other_device(), "/", "/family")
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


def store_as_the_last_release_did(page, cast, name="format-0017"):
    """Only its player and their pass are changed, to those of this database."""
    text = (CASES / name / "tablet.json").read_text()
    stored = json.loads(text)
    text = text.replace(stored["player"], cast.child_id)
    text = text.replace(stored["pass"], cast.tablet.mine()["pass"])
    page.evaluate(
        """([items, later]) => {
            localStorage.clear();
            const day = new Date().toISOString().slice(0, 10);
            const toNow = (key, value) =>
                /^(startedAt|playedAt)$/.test(key) ? value + later
                : /^(keptOn|day)$/.test(key) ? day : value;
            for (const [key, value] of Object.entries(items))
                localStorage[key] = JSON.stringify(JSON.parse(value, toNow));
        }""",
        [json.loads(text)["storage"], int(time.time() * 1000) - stored["at"]],
    )


def test_the_last_releases_pack_opens_offline_with_its_finds_and_its_game(page, server, cast):
    home = visit_once(page, server, cast.tablet, "/help")
    store_as_the_last_release_did(page, cast)
    begun = max(map(json.loads, kept(page, "game:").values()), key=lambda game: game["startedAt"])
    server.kill()
    page.goto(home)
    button(page, "Sample Fox").tap()
    expect(page.get_by_role("link", name="Meadow: 1 of 12 found")).to_be_visible()
    assert [key.split(":")[1] for key in kept(page, "") if cast.child_id in key] == ["player"]
    page.get_by_role("link", name="Play", exact=True).tap()
    expect(table(page)).to_have_attribute("data-game", begun["id"])


@pytest.mark.parametrize("release", ["format-0009", "format-0017"])
def test_an_earlier_releases_unsent_play_arrives_whole(page, cast, release):
    visit(page, cast.tablet, "/help")
    store_as_the_last_release_did(page, cast, release)
    games = [json.loads(text) for text in kept(page, "game:").values()]
    [parcel] = [json.loads(text) for text in kept(page, "parcel:").values()]
    page.reload()
    wait_until_sent(page)
    record = json.loads(cast.parent.export(cast.child_id))
    arrived, sent = (
        {str(g["cards"]): g["events"] for g in each} for each in (record["games"], games)
    )
    assert (arrived, len(record["games"])) == (sent, 2)
    assert [each["answers"] for each in record["rounds"]] == [parcel["body"]["answers"]]


def test_a_game_together_goes_on_offline_and_earns_for_both(page, server, cast):
    owl = cast.parent.add_child("Sample Owl", "owl")
    cast.parent.set_access(owl, name="Sample Owl", avatar="owl", daily_games=1)
    home = visit_once(page, server, cast.tablet, "/", f"/play?with={owl}")
    stock(page).click(click_count=2)
    server.kill()
    page.reload()
    expect(page.locator("#turns .turn")).to_have_count(2)
    play_out(page, total=10)
    page.goto(home)
    button(page, "Sample Owl").tap()
    expect(page.get_by_role("link", name="Meadow: 1 of 12 found")).to_be_visible()
    expect(page.get_by_role("link", name="Done for today!")).to_be_visible()
    server.start()
    wait_until_sent(page)
    assert kinds_played(cast, owl) == kinds_played(cast, cast.child_id) == ["pyramid"]


def test_what_needs_the_server_comes_back_with_it(page, server, cast):
    cast.tablet.answer([(given, 10 - given) for given in range(1, 10)])
    visit_once(page, server, cast.tablet, "/mine")
    server.kill()
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-kept", "")
    expect(page.locator(".spot-bluff")).to_be_hidden()
    server.start()
    expect(page.locator(".spot-bluff")).to_be_visible()


def test_the_blank_table_asks_for_a_deal_of_the_step_that_was_picked(page, server, cast):
    home = visit_once(page, server, cast.tablet)
    server.kill()
    # The server is back by the time that the blank page asks it.
    page.route("**/api/state*", lambda route: route.fulfill(json=answer_to(route.request.url)))

    def answer_to(address):
        return cast.tablet.get(address.removeprefix(home)).json

    page.goto(f"{home}/play?step=rows3")
    expect(table(page)).to_have_attribute("data-score", "6")
    game_id = table(page).get_attribute("data-game")
    kept = page.evaluate(f"JSON.parse(localStorage['edu-pyramid:game:{game_id}'])")
    assert kept["level"] == "sure"


def test_emptied_caches_are_filled_again(page, server, cast):
    visit_once(page, server, cast.tablet, "/mine")
    page.evaluate(
        "caches.keys().then((all) => Promise.all(all.map((each) => caches.delete(each))))"
    )
    visit_once(page, server, cast.tablet, "/mine")
    server.kill()
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("Sample Fox")


def test_the_voice_works_offline_and_only_a_changed_clip_is_fetched_again(page, server, cast):
    listen(page)
    home = visit_once(page, server, cast.tablet, "/mine")
    expect(page.locator("html")).to_have_attribute("data-voice", "kept", timeout=180_000)
    page.evaluate("""async () => {
        const cache = await caches.open("voice"), path = "/voice/en/clips.json";
        const listing = await (await cache.match(path)).json();
        listing["7"].digest = "of the last release";
        await cache.put(path, Response.json(listing));
    }""")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(home)
    expect(page.locator("html")).to_have_attribute("data-voice", "kept")
    assert [url.split("/voice/")[1] for url in asked if url.endswith(".mp3")] == ["en/7.mp3"]

    server.kill()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(f"{home}/quick")
    given = page.get_attribute("#question[data-given]", "data-given")
    allow_sound(page)
    wait_to_hear(page, f"{given} and what make 10?")


def test_an_adults_page_fetches_no_state(page, server, cast):
    cast.parent.add_child("Sample Fox")
    asked = []
    page.on("request", lambda request: "/api/" in request.url and asked.append(request.url))
    visit_once(page, server, cast.parent, "/family")
    assert [url.split("/api/")[1] for url in asked] == ["players"]


def test_unsent_play_and_packs_wait_for_their_own_installation(page, server, cast, other_app):
    hurry(page)
    cast.parent.set_access(cast.child_id, step="rows3")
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
    before = kept(page, "game:") | kept(page, "parcel:") | kept(page, "player:")
    assert [key.split(":")[1] for key in before] == ["game", "game", "parcel", "player"]

    server.start(other_app)
    page.goto(f"{home}/play")
    expect(html).to_have_attribute("data-offline", "ready")
    assert len(kept(page, "player:")) == 2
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


def test_the_last_releases_packs_go_only_on_their_own_installations_word(
    page, server, cast, other_app
):
    home = visit_once(page, server, cast.tablet)
    store_as_the_last_release_did(page, cast)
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
    assert kept(page, "player:") == {}


def test_back_finds_the_family_page_locked_once_a_child_was_picked_offline(page, server, cast):
    cast.parent.add_child("Sample Fox")
    home = visit_once(page, server, cast.parent.other_device(), "/", "/family")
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


def test_an_upgrade_renews_the_cache_under_a_game_in_progress(page, server, cast):
    home = visit_once(page, server, cast.tablet, "/play")
    stock(page).click()
    game = table(page).get_attribute("data-game")
    # Chromium lets a new worker take over only once the old one has nothing to do.
    expect(page.locator("html")).to_have_attribute("data-voice", "kept", timeout=180_000)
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


@pytest.mark.feature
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
