"""A whole game in WebKitGTK, which shares its engine with Safari and so with every iPad."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium.webdriver import Proxy, WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.other_engines import play_a_whole_game
from tests.browser.welcome import WELCOME_TAPS
from tests.support.cast import PIN
from tests.support.servers import Server
from tests.support.static_host import serving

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

        def act(selector, script="node.click()"):
            """WebKit's driver loses a frame whose page changes, so this works from the shell."""
            found = f"""const node = frames[0]?.document.querySelector(arguments[0]);
                return node && frames[0].document.readyState === "complete" && [{script}];"""
            wait = WebDriverWait(webkit, 120, 0.05)
            return wait.until(lambda _: webkit.execute_script(found, selector), selector)[0]

        def send(selector, text):
            act(selector, f"node.value = '{text}', node.form.requestSubmit()")

        webkit.get(f"{host.address}#/family/add-child")
        # This is how a page knows that it was opened from an iPad's home screen.
        webkit.execute_script("navigator.standalone = true")
        send("[name=name]", "Sample Fox")
        act("[data-child] form button")
        act("[data-shell=open][data-offline=ready] #play")
        for target in WELCOME_TAPS:
            act(f"button[data-target='{target}']:enabled")
        go_on = f"frames[0].location.assign('{host.address}app/family')"
        act("[data-outbox=sent] #ending:not([hidden])", go_on)
        first, second = map(int, re.findall(r"\d+", act("[for=product]", "node.textContent")))
        send("#product", first * second)
        send("[name=pin]", PIN)
        act("[data-child] h2 a")
        assert act("tr[data-game]", "node.dataset.score") == "0"
