"""The home edition, from a plain file server and under a sub-path."""

import shutil
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser import axe
from tests.browser.home_tablet import PYTHON_MS, HomeTablet
from tests.browser.playing import button, play_out, stock, table, wait_until_sent
from tests.browser.questions import answer_until_the_table
from tests.support.servers import wait_for
from tests.support.static_host import SUB_PATH, serving

FOX, OWL = "Sample Fox", "Sample Owl"
IS_WAITING = "async () => Boolean((await navigator.serviceWorker.ready).waiting)"
FILL_THE_DISK = """() => {
    IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
}"""


@pytest.fixture
def new_tablet(browser):
    tablets = []

    def new_tablet(address, **options):
        tablets.append(HomeTablet(browser, address, **options))
        return tablets[-1]

    yield new_tablet
    for tablet in tablets:
        tablet.context.close()
        assert not tablet.faults


@pytest.fixture
def audit():
    """It comes from node_modules, as the site's Pyodide does."""
    audit = axe.Audit()
    yield audit
    audit.assert_clean()


def link(app, name):
    return app.get_by_role("link", name=name, exact=True)


def go_to_the_table(tablet, name):
    tablet.go("/")
    tablet.app.get_by_role("button", name=name).tap()
    tablet.app.locator("#play").tap()
    return answer_until_the_table(tablet.app, knows=True)


def finish(app):
    """Returns the cards left."""
    play_out(app, total=10)
    return app.locator("#ending-score strong").inner_text()


def scores_in_report(tablet, name):
    tablet.go("/family")
    link(tablet.app, name).tap()
    tablet.app.wait_for_selector(".verdict")
    rows = tablet.app.locator("tr[data-game]")
    return rows.evaluate_all("(all) => all.map((row) => row.dataset.score)")[::-1]


@pytest.mark.timeout(480)
def test_two_children_play_three_days_with_no_server_and_a_killed_tab(site, new_tablet, audit):
    with serving(site) as host:
        tablet = new_tablet(host.address)
        app = tablet.open()
        link(app, "For grown-ups").tap()
        tablet.wait_for_python()
        for name, animal in ((FOX, "Fox"), (OWL, "Owl")):
            tablet.add_child(name, animal)
        link(app, "Set a PIN").tap()
        app.wait_for_url("**/pin*")
        audit(tablet.page, "pin", app)
        tablet.give_pin("Save")
        tablet.go("/")
        expect(app.locator("html")).to_have_attribute("data-offline", "ready", timeout=PYTHON_MS)
    for method, path, cookie in host.heard:
        assert (method, cookie, (site / path.lstrip("/")).exists()) == ("GET", None, True), path

    scores = {FOX: [], OWL: []}
    for name in scores:
        go_to_the_table(tablet, name)
        scores[name].append(finish(app))
    wait_until_sent(app)
    assert not tablet.context.cookies()
    tablet.page.close()

    tablet.days_later = 1
    app = tablet.open()
    assert "questions" in go_to_the_table(tablet, FOX)
    # The path did not choose a deal that is tried again, so only the reload's note brings it back.
    first = table(app).get_attribute("data-game")
    app.locator("#menu [data-command=again]").dispatch_event("click")
    expect(table(app)).not_to_have_attribute("data-game", first)
    game = table(app).get_attribute("data-game")
    app = tablet.reload()
    expect(table(app)).to_have_attribute("data-game", game)
    stock(app).click()
    tablet.wait_for_python()
    expect(app.locator("html")).to_have_attribute("data-outbox", "sent", timeout=PYTHON_MS)
    stock(app).click()
    left_in_stock = stock(app).inner_text()
    tablet.kill_the_tab()

    tablet.days_later = 2
    app = tablet.open()
    go_to_the_table(tablet, FOX)
    expect(table(app)).to_have_attribute("data-game", game)
    expect(stock(app)).to_have_text(left_in_stock)
    scores[FOX].append(finish(app))
    go_to_the_table(tablet, OWL)
    scores[OWL].append(finish(app))
    tablet.wait_for_python()
    expect(app.locator("html")).to_have_attribute("data-outbox", "sent", timeout=PYTHON_MS)

    tablet.go("/bluff")
    button(app, "Play with robots").tap()
    app.wait_for_url("**/bluff/tables/*")
    tablet.go("/family")
    audit(tablet.page, "unlock", app)
    tablet.give_pin()
    days = [app.locator(".child-card", has_text=name).locator("td.played") for name in scores]
    expect(days[0]).to_have_count(3)
    expect(days[1]).to_have_count(2)
    with tablet.page.expect_download() as copy:
        link(app, "Save a copy").tap()
    assert len(ZipFile(copy.value.path()).namelist()) == 2
    expect(app.locator("#copy-age")).to_have_text("You saved a copy today.")
    assert {name: scores_in_report(tablet, name) for name in scores} == scores
    with tablet.page.expect_download() as sheet:
        link(app, "Spreadsheet (Excel)").tap()
    assert "xl/workbook.xml" in ZipFile(sheet.value.path()).namelist()
    tablet.go("/family/restore")
    expect(button(app, "Restore a copy")).to_be_visible()
    audit(tablet.page, "restore", app)


def test_a_guests_game_outlasts_full_storage_a_second_tab_and_a_new_version(
    site, new_tablet, audit, tmp_path
):
    folder = shutil.copytree(site, tmp_path / "host")
    with serving(folder) as host:
        tablet = new_tablet(host.address, is_installed=False)
        app, first_tab = tablet.open(), tablet.page
        button(app, "Play").tap()
        stock(app).click()
        tablet.wait_for_python()
        expect(app.locator("html")).to_have_attribute("data-outbox", "sent", timeout=PYTHON_MS)

        (python,) = first_tab.workers
        python.evaluate(FILL_THE_DISK)
        finish(app)
        expect(first_tab.get_by_text("storage is full")).to_be_visible()
        expect(app.locator("html")).to_have_attribute("data-outbox", "waiting")

        # A tab that is asleep answers nothing.
        first_tab.evaluate("navigator.serviceWorker.onmessage = null")
        app = tablet.open("#/family")
        expect(button(first_tab, "Play here")).to_be_visible()
        tablet.wait_for_python()
        expect(app.locator("html")).to_have_attribute("data-outbox", "sent", timeout=PYTHON_MS)
        first_tab.close()

        worker = folder / SUB_PATH / "worker.js"
        worker.write_text(f"{worker.read_text()}// A later version.")
        tablet.page.evaluate("async () => { (await navigator.serviceWorker.ready).update(); }")
        wait_for(lambda: tablet.page.evaluate(IS_WAITING))
        tablet.page.close()
        app = tablet.open()
        tablet.wait_for_python()
        tablet.go("/family")
        expect(app.get_by_text("1 game was played on this device as a guest.")).to_be_visible()
        link(app, "Add a child").tap()
        expect(app.get_by_role("heading", level=1)).to_have_text(
            "First, put it on your home screen"
        )
        audit(tablet.page, "install", app)
        assert not tablet.page.evaluate(IS_WAITING)


@pytest.mark.parametrize(
    ("lack", "word"),
    [
        ("delete Navigator.prototype.serviceWorker", "not a private one"),
        ("delete self.WebAssembly", "too old"),
    ],
)
def test_a_browser_that_cannot_run_it_is_told_why(site, new_tablet, lack, word):
    with serving(site) as host:
        tablet = new_tablet(host.address)
        tablet.context.add_init_script(lack)
        page = tablet.context.new_page()
        page.goto(host.address)
        expect(page.get_by_text(word)).to_be_visible()
