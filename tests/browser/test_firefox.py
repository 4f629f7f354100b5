"""A whole game in the machine's own Firefox, through its Marionette protocol."""

import shutil

import pytest
from marionette_driver import By, Wait
from marionette_driver.marionette import Marionette

from tests.browser.chromium import HOST
from tests.support.deals import whole_game
from tests.support.servers import Server

START_GAME = """const [deal, done] = arguments;
fetch("/api/games", {
    method: "POST", body: JSON.stringify(deal),
    headers: {"X-CSRFToken": document.querySelector("[name=csrf-token]").content},
}).then((reply) => reply.json()).then(done);"""
STORED_GAME = """const [id, done] = arguments;
fetch(`/api/games/${id}`).then((reply) => reply.json()).then(done);"""


@pytest.fixture
def firefox(tmp_path):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if program is None:
        pytest.skip("This needs Firefox. Install it, and put it on the PATH.")
    firefox = Marionette(
        app="fxdesktop",
        bin=program,
        port=0,
        headless=True,
        workspace=str(tmp_path),
        gecko_log=str(tmp_path / "firefox.log"),
        prefs={"network.dns.localDomains": HOST, "ui.prefersReducedMotion": 1},
    )
    try:
        firefox.start_session()
        yield firefox
    finally:
        firefox.instance.close(clean=True)
        firefox.cleanup()


def test_a_whole_game_is_played_and_stored(firefox, migrated_folder, tmp_path):
    def click(target):
        firefox.find_element(By.CSS_SELECTOR, f"[data-target='{target}']").click()

    def wait_for(selector):
        Wait(firefox, 30).until(lambda _: firefox.find_elements(By.CSS_SELECTOR, selector))

    deal, events, _ = whole_game(piles=3)
    with Server(shutil.copytree(migrated_folder, tmp_path / "data")) as server:
        firefox.navigate(f"http://{HOST}:{server.port}/play")
        wait_for("[data-outbox=sent]")
        game = firefox.execute_async_script(START_GAME, [deal])
        firefox.refresh()
        wait_for(f"[data-game='{game['id']}'] .stock")
        for move in (event["move"] for event in events):
            for target in ["stock"] if move.startswith("turn") else move.split("+"):
                click(target)
            if firefox.find_elements(By.CSS_SELECTOR, ".drop:not([hidden])"):
                click(f"pile:{move.partition(':')[2] or 1}")
        wait_for("[data-outbox=sent] #ending:not([hidden])")
        assert firefox.find_element(By.ID, "ending-title").text == "You cleared the pyramid!"
        stored = firefox.execute_async_script(STORED_GAME, [game["id"]])
    assert (stored["score"], len(stored["events"])) == (0, len(events))
