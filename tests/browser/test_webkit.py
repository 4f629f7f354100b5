"""A whole game in WebKitGTK, which shares its engine with Safari and so with every iPad."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium.webdriver import Proxy, WebKitGTK, WebKitGTKOptions, WebKitGTKService

from tests.browser.other_engines import play_a_whole_game
from tests.support.cast import PIN
from tests.support.servers import Server
from tests.support.static_host import serving

#: GTK's own way to ask for reduced motion, so that no click meets a card in flight.
NO_ANIMATIONS = "[Settings]\ngtk-enable-animations=false\n"
WELCOME = "9H+AS turn 5C+5D turn turn 7D+3H turn turn 8C+2D turn turn 4H+6H"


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


@contextmanager
def started(display, tmp_path, options):
    for toolkit in ("gtk-3.0", "gtk-4.0"):
        (tmp_path / toolkit).mkdir()
        (tmp_path / toolkit / "settings.ini").write_text(NO_ANIMATIONS)
    folders = {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("CONFIG", "CACHE", "DATA")}
    environment = os.environ | folders | {"DISPLAY": display, "GDK_BACKEND": "x11"}
    service = WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    with WebKitGTK(options, service) as webkit:
        yield webkit


@pytest.fixture
def webkit(display, server, tmp_path):
    options = WebKitGTKOptions()
    # WebKit cannot map a host name to this machine, so the server stands in as its own proxy.
    options.proxy = Proxy({"httpProxy": f"127.0.0.1:{server.port}"})
    with started(display, tmp_path, options) as webkit:
        yield webkit


def test_a_whole_game_is_played_and_stored(webkit, server):
    def run_script(script, arguments):
        return webkit.execute_async_script(script, *arguments)

    play_a_whole_game(webkit, server.port, webkit.get, run_script)


def test_the_home_edition_plays_a_game_and_reports_it(display, site, tmp_path):
    with serving(site) as host, started(display, tmp_path, WebKitGTKOptions()) as webkit:
        webkit.implicitly_wait(120)

        def find(selector):
            return webkit.find_element("css selector", selector)

        webkit.get(f"{host.address}#/family/add-child")
        # This is how a page knows that it was opened from an iPad's home screen.
        webkit.execute_script("navigator.standalone = true")
        find("[data-python=ready]")
        webkit.switch_to.frame(find("iframe"))
        find("[name=name]").send_keys("Sample Fox\n")
        find("[data-child] form button").click()
        find("#play").click()
        for move in WELCOME.split():
            for target in ["stock"] if move == "turn" else move.split("+"):
                find(f"button[data-target='{target}']:enabled").click()
        find("[data-outbox=sent] #ending:not([hidden])")
        webkit.execute_script("location.assign(arguments[0])", f"{host.address}app/family")
        first, second = map(int, re.findall(r"\d+", find("[for=product]").text))
        find("#product").send_keys(f"{first * second}\n")
        find("[name=pin]").send_keys(f"{PIN}\n")
        find("[data-child] h2 a").click()
        assert find("tr[data-game]").get_attribute("data-score") == "0"
