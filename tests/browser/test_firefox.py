"""A whole game in the machine's own Firefox, through its Marionette protocol."""

import shutil

import pytest
from marionette_driver.marionette import Marionette

from tests.browser.chromium import HOST
from tests.browser.other_engines import play_a_whole_game
from tests.support.servers import Server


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
    with Server(shutil.copytree(migrated_folder, tmp_path / "data")) as server:
        play_a_whole_game(firefox, server.port, firefox.navigate, firefox.execute_async_script)
