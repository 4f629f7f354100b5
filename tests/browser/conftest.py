import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from edu_pyramid.web import create_app
from tests.browser.chromium import HOST, launch
from tests.support import static_host
from tests.support.cast import cheap_hashes
from tests.support.servers import Server
from tests.support.snapshots import Snapshot

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        browser = launch(playwright)
        if browser is None:
            pytest.skip(
                "These need a browser. Install Chrome or Chromium, "
                "or run: .venv/bin/playwright install chromium"
            )
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def shared_server(browser, migrated_folder, tmp_path_factory):
    folder = shutil.copytree(migrated_folder, tmp_path_factory.mktemp("server") / "data")
    app = create_app(folder, "")
    app.testing = True
    empty = Snapshot(app)
    with Server(folder) as server:
        yield server, app, empty
    empty.engine.dispose()


@pytest.fixture
def app(shared_server):
    """The cast's app. It is on the server's database, so that the browser shares their records."""
    _server, app, empty = shared_server
    empty.restore()
    with cheap_hashes():
        yield app


@pytest.fixture
def server(shared_server, app):
    """A real server with an empty database. Starting one for each test would take seconds."""
    server = shared_server[0]
    # The last test may have failed between a kill and a start.
    if server.process.poll() is not None:
        server.start()
    return server


@pytest.fixture
def new_page(browser, server):
    """Opens a device of its own. A script error or a broken CSP on it fails the test."""
    contexts, faults = [], []

    def note_violation(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_device(width=1024, height=768, **options):
        context = browser.new_context(
            base_url=f"http://{HOST}:{server.port}",
            viewport={"width": width, "height": height},
            has_touch=True,
            **{"reduced_motion": "reduce", "timezone_id": "UTC", **options},
        )
        context.on("weberror", lambda failure: faults.append(failure.error.stack))
        context.on("console", note_violation)
        context.set_default_timeout(20_000)
        contexts.append(context)
        return context.new_page()

    yield open_device
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """A folder with the home edition in it, under a sub-path."""
    if not shutil.which("npm"):
        pytest.skip("The home edition is built with Node.js.")
    own = tmp_path_factory.getbasetemp()
    return static_host.build((own if worker_id == "master" else own.parent) / "site")
