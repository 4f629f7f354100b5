"""A whole game in WebKitGTK, which shares its engine with Safari and so with every iPad."""

import os
import shutil
import subprocess

import pytest
from selenium.webdriver import Proxy, WebKitGTK, WebKitGTKOptions, WebKitGTKService

from tests.browser.other_engines import play_a_whole_game
from tests.support.servers import Server

#: GTK's own way to ask for reduced motion, so that no click meets a card in flight.
NO_ANIMATIONS = "[Settings]\ngtk-enable-animations=false\n"


@pytest.fixture
def display():
    """An X server with no screen, since WebKit has no headless mode."""
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        pytest.skip("This needs WebKit. On Debian, install webkit2gtk-driver and xvfb.")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        yield f":{xvfb.stdout.readline().strip()}"
        xvfb.terminate()


@pytest.fixture
def server(display, migrated_folder, tmp_path):
    with Server(shutil.copytree(migrated_folder, tmp_path / "data")) as server:
        yield server


@pytest.fixture
def webkit(display, server, tmp_path):
    for toolkit in ("gtk-3.0", "gtk-4.0"):
        (tmp_path / toolkit).mkdir()
        (tmp_path / toolkit / "settings.ini").write_text(NO_ANIMATIONS)
    folders = {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("CONFIG", "CACHE", "DATA")}
    environment = os.environ | folders | {"DISPLAY": display, "GDK_BACKEND": "x11"}
    options = WebKitGTKOptions()
    # WebKit cannot map a host name to this machine, so the server stands in as its own proxy.
    options.proxy = Proxy({"httpProxy": f"127.0.0.1:{server.port}"})
    service = WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    with WebKitGTK(options, service) as webkit:
        yield webkit


def test_a_whole_game_is_played_and_stored(webkit, server):
    def run_script(script, arguments):
        return webkit.execute_async_script(script, *arguments)

    play_a_whole_game(webkit, server.port, webkit.get, run_script)
