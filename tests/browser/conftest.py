import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import HOST, launch
from tests.support.servers import Server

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


@pytest.fixture
def server(browser, migrated_folder, tmp_path):
    server = Server(shutil.copytree(migrated_folder, tmp_path / "data"))
    yield server
    server.kill()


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
            **{"reduced_motion": "reduce", **options},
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
